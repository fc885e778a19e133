package dev.kiln.android.internal.gl;

import static android.opengl.GLES32.*;

import dev.kiln.core.gpu.GpuException;
import dev.kiln.core.internal.gl.binding.Gl;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.jspecify.annotations.Nullable;

/** The calls of {@link Gl} that Android has under the same name. Its sizes and offsets are of 32 bits. */
abstract class DirectCalls implements Gl {
    // State.

    @Override
    public void enable(int capability) {
        glEnable(capability);
    }

    @Override
    public void disable(int capability) {
        glDisable(capability);
    }

    @Override
    public void viewport(int x, int y, int width, int height) {
        glViewport(x, y, width, height);
    }

    @Override
    public void scissor(int x, int y, int width, int height) {
        glScissor(x, y, width, height);
    }

    @Override
    public void blendFuncSeparate(int sourceColor, int destinationColor, int sourceAlpha, int destinationAlpha) {
        glBlendFuncSeparate(sourceColor, destinationColor, sourceAlpha, destinationAlpha);
    }

    @Override
    public void blendEquation(int mode) {
        glBlendEquation(mode);
    }

    @Override
    public void colorMask(boolean red, boolean green, boolean blue, boolean alpha) {
        glColorMask(red, green, blue, alpha);
    }

    @Override
    public void depthFunc(int function) {
        glDepthFunc(function);
    }

    @Override
    public void depthMask(boolean write) {
        glDepthMask(write);
    }

    @Override
    public void stencilFuncSeparate(int face, int function, int reference, int mask) {
        glStencilFuncSeparate(face, function, reference, mask);
    }

    @Override
    public void stencilOpSeparate(int face, int fail, int depthFail, int pass) {
        glStencilOpSeparate(face, fail, depthFail, pass);
    }

    @Override
    public void stencilMaskSeparate(int face, int mask) {
        glStencilMaskSeparate(face, mask);
    }

    @Override
    public void cullFace(int face) {
        glCullFace(face);
    }

    @Override
    public void frontFace(int winding) {
        glFrontFace(winding);
    }

    @Override
    public void polygonOffset(float factor, float units) {
        glPolygonOffset(factor, units);
    }

    @Override
    public void pixelStorei(int name, int value) {
        glPixelStorei(name, value);
    }

    @Override
    public int getError() {
        return glGetError();
    }

    @Override
    public void flush() {
        glFlush();
    }

    // Buffers.

    @Override
    public void bindBuffer(int target, int buffer) {
        glBindBuffer(target, buffer);
    }

    @Override
    public void bindBufferRange(int target, int index, int buffer, long offset, long size) {
        glBindBufferRange(target, index, buffer, (int) offset, (int) size);
    }

    @Override
    public void bufferData(int target, long size, @Nullable ByteBuffer data, int usage) {
        if (size > Integer.MAX_VALUE) {
            throw new GpuException("Android cannot make a buffer of " + size + " bytes; keep it under 2 GB");
        }
        glBufferData(target, (int) size, data, usage);
    }

    @Override
    public void bufferSubData(int target, long offset, long size, ByteBuffer data) {
        glBufferSubData(target, (int) offset, (int) size, data);
    }

    // Textures.

    @Override
    public void activeTexture(int unit) {
        glActiveTexture(unit);
    }

    @Override
    public void bindTexture(int target, int texture) {
        glBindTexture(target, texture);
    }

    @Override
    public void texParameteri(int target, int name, int value) {
        glTexParameteri(target, name, value);
    }

    @Override
    public void texImage2D(
            int target,
            int level,
            int internalFormat,
            int width,
            int height,
            int border,
            int format,
            int type,
            @Nullable ByteBuffer pixels) {
        glTexImage2D(target, level, internalFormat, width, height, border, format, type, pixels);
    }

    @Override
    public void texSubImage2D(
            int target, int level, int x, int y, int width, int height, int format, int type, ByteBuffer pixels) {
        glTexSubImage2D(target, level, x, y, width, height, format, type, pixels);
    }

    @Override
    public void compressedTexImage2D(
            int target, int level, int internalFormat, int width, int height, int border, int size, ByteBuffer blocks) {
        glCompressedTexImage2D(target, level, internalFormat, width, height, border, size, blocks);
    }

    @Override
    public void texImage3D(
            int target,
            int level,
            int internalFormat,
            int width,
            int height,
            int depth,
            int border,
            int format,
            int type,
            @Nullable ByteBuffer pixels) {
        // Not every Android takes a null buffer here. With no buffer bound, an offset of 0 says the same.
        if (pixels == null) {
            glTexImage3D(target, level, internalFormat, width, height, depth, border, format, type, 0);
        } else {
            glTexImage3D(target, level, internalFormat, width, height, depth, border, format, type, pixels);
        }
    }

    @Override
    public void texSubImage3D(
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
            ByteBuffer pixels) {
        glTexSubImage3D(target, level, x, y, z, width, height, depth, format, type, pixels);
    }

    @Override
    public void compressedTexImage3D(
            int target,
            int level,
            int internalFormat,
            int width,
            int height,
            int depth,
            int border,
            int size,
            ByteBuffer blocks) {
        glCompressedTexImage3D(target, level, internalFormat, width, height, depth, border, size, blocks);
    }

    @Override
    public void texStorage2D(int target, int levels, int internalFormat, int width, int height) {
        glTexStorage2D(target, levels, internalFormat, width, height);
    }

    @Override
    public void bindImageTexture(int unit, int texture, int level, boolean layered, int layer, int access, int format) {
        glBindImageTexture(unit, texture, level, layered, layer, access, format);
    }

    @Override
    public void bindSampler(int unit, int sampler) {
        glBindSampler(unit, sampler);
    }

    @Override
    public void samplerParameteri(int sampler, int name, int value) {
        glSamplerParameteri(sampler, name, value);
    }

    // Framebuffers.

    @Override
    public void bindFramebuffer(int target, int framebuffer) {
        glBindFramebuffer(target, framebuffer);
    }

    @Override
    public void framebufferTexture2D(int target, int attachment, int textureTarget, int texture, int level) {
        glFramebufferTexture2D(target, attachment, textureTarget, texture, level);
    }

    @Override
    public void framebufferRenderbuffer(int target, int attachment, int renderbufferTarget, int renderbuffer) {
        glFramebufferRenderbuffer(target, attachment, renderbufferTarget, renderbuffer);
    }

    @Override
    public int checkFramebufferStatus(int target) {
        return glCheckFramebufferStatus(target);
    }

    @Override
    public void bindRenderbuffer(int target, int renderbuffer) {
        glBindRenderbuffer(target, renderbuffer);
    }

    @Override
    public void renderbufferStorage(int target, int internalFormat, int width, int height) {
        glRenderbufferStorage(target, internalFormat, width, height);
    }

    @Override
    public void renderbufferStorageMultisample(int target, int samples, int internalFormat, int width, int height) {
        glRenderbufferStorageMultisample(target, samples, internalFormat, width, height);
    }

    @Override
    public void drawBuffers(int count, ByteBuffer attachments) {
        glDrawBuffers(
                count, attachments.duplicate().order(ByteOrder.nativeOrder()).asIntBuffer());
    }

    @Override
    public void readBuffer(int attachment) {
        glReadBuffer(attachment);
    }

    @Override
    public void blitFramebuffer(
            int fromX0,
            int fromY0,
            int fromX1,
            int fromY1,
            int toX0,
            int toY0,
            int toX1,
            int toY1,
            int mask,
            int filter) {
        glBlitFramebuffer(fromX0, fromY0, fromX1, fromY1, toX0, toY0, toX1, toY1, mask, filter);
    }

    @Override
    public void clearColor(float red, float green, float blue, float alpha) {
        glClearColor(red, green, blue, alpha);
    }

    @Override
    public void clearStencil(int value) {
        glClearStencil(value);
    }

    @Override
    public void clear(int mask) {
        glClear(mask);
    }

    @Override
    public void readPixels(int x, int y, int width, int height, int format, int type, ByteBuffer pixels) {
        glReadPixels(x, y, width, height, format, type, pixels);
    }

    // Programs.

    @Override
    public int createShader(int type) {
        return glCreateShader(type);
    }

    @Override
    public void compileShader(int shader) {
        glCompileShader(shader);
    }

    @Override
    public void deleteShader(int shader) {
        glDeleteShader(shader);
    }

    @Override
    public int createProgram() {
        return glCreateProgram();
    }

    @Override
    public void attachShader(int program, int shader) {
        glAttachShader(program, shader);
    }

    @Override
    public void bindAttribLocation(int program, int location, String name) {
        glBindAttribLocation(program, location, name);
    }

    @Override
    public void linkProgram(int program) {
        glLinkProgram(program);
    }

    @Override
    public void useProgram(int program) {
        glUseProgram(program);
    }

    @Override
    public void deleteProgram(int program) {
        glDeleteProgram(program);
    }

    @Override
    public int getUniformLocation(int program, String name) {
        return glGetUniformLocation(program, name);
    }

    @Override
    public int getUniformBlockIndex(int program, String name) {
        return glGetUniformBlockIndex(program, name);
    }

    @Override
    public void uniformBlockBinding(int program, int block, int slot) {
        glUniformBlockBinding(program, block, slot);
    }

    @Override
    public void uniform1i(int location, int value) {
        glUniform1i(location, value);
    }

    // Drawing.

    @Override
    public void bindVertexArray(int array) {
        glBindVertexArray(array);
    }

    @Override
    public void enableVertexAttribArray(int location) {
        glEnableVertexAttribArray(location);
    }

    @Override
    public void disableVertexAttribArray(int location) {
        glDisableVertexAttribArray(location);
    }

    @Override
    public void vertexAttribPointer(
            int location, int components, int type, boolean normalized, int stride, long offset) {
        glVertexAttribPointer(location, components, type, normalized, stride, (int) offset);
    }

    @Override
    public void vertexAttribIPointer(int location, int components, int type, int stride, long offset) {
        glVertexAttribIPointer(location, components, type, stride, (int) offset);
    }

    @Override
    public void vertexAttribDivisor(int location, int divisor) {
        glVertexAttribDivisor(location, divisor);
    }

    @Override
    public void drawArrays(int mode, int first, int count) {
        glDrawArrays(mode, first, count);
    }

    @Override
    public void drawElements(int mode, int count, int type, long offset) {
        glDrawElements(mode, count, type, (int) offset);
    }

    @Override
    public void drawArraysInstanced(int mode, int first, int count, int instances) {
        glDrawArraysInstanced(mode, first, count, instances);
    }

    @Override
    public void drawElementsInstanced(int mode, int count, int type, long offset, int instances) {
        glDrawElementsInstanced(mode, count, type, (int) offset, instances);
    }

    @Override
    public void dispatchCompute(int x, int y, int z) {
        glDispatchCompute(x, y, z);
    }

    @Override
    public void memoryBarrier(int barriers) {
        glMemoryBarrier(barriers);
    }

    @Override
    public void popDebugGroup() {
        glPopDebugGroup();
    }
}
