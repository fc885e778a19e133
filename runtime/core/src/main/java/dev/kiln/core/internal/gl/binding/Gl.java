package dev.kiln.core.internal.gl.binding;

import dev.kiln.pack.shader.GlResource;
import java.nio.ByteBuffer;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The GL calls that the backend makes, on a context that is current. Most are the call of the same name. Buffers are
 * direct and are read or written from their position on. No call is made that the backend's version lacks.
 */
public interface Gl {
    /** The bytes in one row of the texture that stands in for a storage buffer. A texel has four 32-bit words. */
    int STORAGE_ROW_BYTES = GlResource.STORAGE_TEXTURE_WIDTH * 4 * Integer.BYTES;

    /** A type of object that is made by {@code glGen*} and freed by {@code glDelete*}. */
    enum ObjectType {
        BUFFER,
        TEXTURE,
        SAMPLER,
        FRAMEBUFFER,
        RENDERBUFFER,
        VERTEX_ARRAY
    }

    int generate(ObjectType type);

    void delete(ObjectType type, int name);

    int getInteger(int name);

    String getString(int name);

    Set<String> extensions();

    void shaderSource(int shader, String source);

    /** Why the shader did not compile, or null if it did. */
    @Nullable
    String compileFailure(int shader);

    /** Why the program did not link, or null if it did. */
    @Nullable
    String linkFailure(int program);

    void uniform4fv(int location, int vectors, ByteBuffer bytes);

    void uniform4uiv(int location, int vectors, ByteBuffer bytes);

    void uniform2i(int location, int x, int y);

    /** {@code glTexSubImage2D} at column 0 of level 0, from the bound pixel unpack buffer. */
    void texRowsFromBuffer(int target, int y, int width, int height, int format, int type, long offset);

    /** Fills {@code into} from the start of the bound buffer. */
    void readBufferData(int target, ByteBuffer into);

    void clearDepth(float depth);

    /** On OpenGL only. */
    void provokingVertex(int convention);

    void pushDebugGroup(String label);

    void objectLabel(int identifier, int name, String label);

    // State.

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

    int getError();

    void flush();

    // Buffers.

    void bindBuffer(int target, int buffer);

    void bindBufferRange(int target, int index, int buffer, long offset, long size);

    void bufferData(int target, long size, @Nullable ByteBuffer data, int usage);

    void bufferSubData(int target, long offset, long size, ByteBuffer data);

    // Textures.

    void activeTexture(int unit);

    void bindTexture(int target, int texture);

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
            @Nullable ByteBuffer pixels);

    void texSubImage2D(
            int target, int level, int x, int y, int width, int height, int format, int type, ByteBuffer pixels);

    void compressedTexImage2D(
            int target, int level, int internalFormat, int width, int height, int border, int size, ByteBuffer blocks);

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
            @Nullable ByteBuffer pixels);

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
            ByteBuffer pixels);

    void compressedTexImage3D(
            int target,
            int level,
            int internalFormat,
            int width,
            int height,
            int depth,
            int border,
            int size,
            ByteBuffer blocks);

    void texStorage2D(int target, int levels, int internalFormat, int width, int height);

    void bindImageTexture(int unit, int texture, int level, boolean layered, int layer, int access, int format);

    void bindSampler(int unit, int sampler);

    void samplerParameteri(int sampler, int name, int value);

    // Framebuffers.

    void bindFramebuffer(int target, int framebuffer);

    void framebufferTexture2D(int target, int attachment, int textureTarget, int texture, int level);

    void framebufferRenderbuffer(int target, int attachment, int renderbufferTarget, int renderbuffer);

    int checkFramebufferStatus(int target);

    void bindRenderbuffer(int target, int renderbuffer);

    void renderbufferStorage(int target, int internalFormat, int width, int height);

    void renderbufferStorageMultisample(int target, int samples, int internalFormat, int width, int height);

    void drawBuffers(int count, ByteBuffer attachments);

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

    void readPixels(int x, int y, int width, int height, int format, int type, ByteBuffer pixels);

    // Programs.

    int createShader(int type);

    void compileShader(int shader);

    void deleteShader(int shader);

    int createProgram();

    void attachShader(int program, int shader);

    void bindAttribLocation(int program, int location, String name);

    void linkProgram(int program);

    void useProgram(int program);

    void deleteProgram(int program);

    int getUniformLocation(int program, String name);

    int getUniformBlockIndex(int program, String name);

    void uniformBlockBinding(int program, int block, int slot);

    void uniform1i(int location, int value);

    // Drawing.

    void bindVertexArray(int array);

    void enableVertexAttribArray(int location);

    void disableVertexAttribArray(int location);

    void vertexAttribPointer(int location, int components, int type, boolean normalized, int stride, long offset);

    void vertexAttribIPointer(int location, int components, int type, int stride, long offset);

    void vertexAttribDivisor(int location, int divisor);

    void drawArrays(int mode, int first, int count);

    void drawElements(int mode, int count, int type, long offset);

    void drawArraysInstanced(int mode, int first, int count, int instances);

    void drawElementsInstanced(int mode, int count, int type, long offset, int instances);

    void dispatchCompute(int x, int y, int z);

    void memoryBarrier(int barriers);

    void popDebugGroup();
}
