package dev.kiln.web.gl;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSMethod;
import org.teavm.jso.JSObject;

/** The calls of a WebGL context that Kiln makes. A WebGL 1 context lacks those that ES 2.0 lacks. */
interface RenderingContext extends JSObject {
    boolean isContextLost();

    int getError();

    @JSMethod("getParameter")
    double getNumber(int name);

    @JSMethod("getParameter")
    @Nullable
    String getText(int name);

    String @Nullable [] getSupportedExtensions();

    @Nullable
    JSObject createBuffer();

    void deleteBuffer(@Nullable JSObject object);

    @Nullable
    JSObject createTexture();

    void deleteTexture(@Nullable JSObject object);

    @Nullable
    JSObject createSampler();

    void deleteSampler(@Nullable JSObject object);

    @Nullable
    JSObject createFramebuffer();

    void deleteFramebuffer(@Nullable JSObject object);

    @Nullable
    JSObject createRenderbuffer();

    void deleteRenderbuffer(@Nullable JSObject object);

    @Nullable
    JSObject createVertexArray();

    void deleteVertexArray(@Nullable JSObject object);

    @Nullable
    JSObject createProgram();

    void deleteProgram(@Nullable JSObject object);

    @Nullable
    JSObject createShader(int type);

    void deleteShader(@Nullable JSObject shader);

    boolean getShaderParameter(@Nullable JSObject shader, int name);

    String getShaderInfoLog(@Nullable JSObject shader);

    boolean getProgramParameter(@Nullable JSObject program, int name);

    String getProgramInfoLog(@Nullable JSObject program);

    @Nullable
    JSObject getUniformLocation(@Nullable JSObject program, String name);

    int getUniformBlockIndex(@Nullable JSObject program, String name);

    void uniform1i(@Nullable JSObject location, int value);

    void uniform2i(@Nullable JSObject location, int x, int y);

    void uniform4fv(@Nullable JSObject location, JSObject values);

    void uniform4uiv(@Nullable JSObject location, JSObject values);

    void bufferData(int target, double size, int usage);

    void bufferData(int target, JSObject data, int usage);

    void bufferSubData(int target, int offset, JSObject data);

    void getBufferSubData(int target, int offset, JSObject into);

    void texSubImage2D(int target, int level, int x, int y, int width, int height, int format, int type, int offset);

    void compressedTexImage2D(
            int target, int level, int internalFormat, int width, int height, int border, JSObject blocks);

    void compressedTexImage3D(
            int target, int level, int internalFormat, int width, int height, int depth, int border, JSObject blocks);

    void drawBuffers(JSObject attachments);

    int checkFramebufferStatus(int target);

    void shaderSource(@Nullable JSObject shader, String source);

    void clearDepth(float depth);

    void enable(int capability);

    void disable(int capability);

    void viewport(int x, int y, int width, int height);

    void scissor(int x, int y, int width, int height);

    void blendFuncSeparate(int sourceColor, int destinationColor, int sourceAlpha, int destinationAlpha);

    void blendEquation(int mode);

    void colorMask(boolean red, boolean green, boolean blue, boolean alpha);

    void depthFunc(int function);

    void depthMask(boolean write);

    void stencilFuncSeparate(int face, int function, int reference, int mask);

    void stencilOpSeparate(int face, int fail, int depthFail, int pass);

    void stencilMaskSeparate(int face, int mask);

    void cullFace(int face);

    void frontFace(int winding);

    void polygonOffset(float factor, float units);

    void pixelStorei(int name, int value);

    void flush();

    void bindBuffer(int target, @Nullable JSObject buffer);

    void bindBufferRange(int target, int index, @Nullable JSObject buffer, int offset, int size);

    void activeTexture(int unit);

    void bindTexture(int target, @Nullable JSObject texture);

    void texParameteri(int target, int name, int value);

    void texImage2D(
            int target,
            int level,
            int internalFormat,
            int width,
            int height,
            int border,
            int format,
            int type,
            @Nullable JSObject pixels);

    void texSubImage2D(
            int target,
            int level,
            int x,
            int y,
            int width,
            int height,
            int format,
            int type,
            @Nullable JSObject pixels);

    void texImage3D(
            int target,
            int level,
            int internalFormat,
            int width,
            int height,
            int depth,
            int border,
            int format,
            int type,
            @Nullable JSObject pixels);

    void texSubImage3D(
            int target,
            int level,
            int x,
            int y,
            int z,
            int width,
            int height,
            int depth,
            int format,
            int type,
            @Nullable JSObject pixels);

    void texStorage2D(int target, int levels, int internalFormat, int width, int height);

    void bindSampler(int unit, @Nullable JSObject sampler);

    void samplerParameteri(@Nullable JSObject sampler, int name, int value);

    void bindFramebuffer(int target, @Nullable JSObject framebuffer);

    void framebufferTexture2D(int target, int attachment, int textureTarget, @Nullable JSObject texture, int level);

    void framebufferRenderbuffer(int target, int attachment, int renderbufferTarget, @Nullable JSObject renderbuffer);

    void bindRenderbuffer(int target, @Nullable JSObject renderbuffer);

    void renderbufferStorage(int target, int internalFormat, int width, int height);

    void renderbufferStorageMultisample(int target, int samples, int internalFormat, int width, int height);

    void readBuffer(int attachment);

    void blitFramebuffer(
            int fromX0,
            int fromY0,
            int fromX1,
            int fromY1,
            int toX0,
            int toY0,
            int toX1,
            int toY1,
            int mask,
            int filter);

    void clearColor(float red, float green, float blue, float alpha);

    void clearStencil(int value);

    void clear(int mask);

    void readPixels(int x, int y, int width, int height, int format, int type, @Nullable JSObject pixels);

    void compileShader(@Nullable JSObject shader);

    void attachShader(@Nullable JSObject program, @Nullable JSObject shader);

    void bindAttribLocation(@Nullable JSObject program, int location, String name);

    void linkProgram(@Nullable JSObject program);

    void useProgram(@Nullable JSObject program);

    void uniformBlockBinding(@Nullable JSObject program, int block, int slot);

    void bindVertexArray(@Nullable JSObject array);

    void enableVertexAttribArray(int location);

    void disableVertexAttribArray(int location);

    void vertexAttribPointer(int location, int components, int type, boolean normalized, int stride, int offset);

    void vertexAttribIPointer(int location, int components, int type, int stride, int offset);

    void vertexAttribDivisor(int location, int divisor);

    void drawArrays(int mode, int first, int count);

    void drawElements(int mode, int count, int type, int offset);

    void drawArraysInstanced(int mode, int first, int count, int instances);

    void drawElementsInstanced(int mode, int count, int type, int offset, int instances);
}
