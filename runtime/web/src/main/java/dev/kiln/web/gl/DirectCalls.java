package dev.kiln.web.gl;

import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** The GL calls that WebGL has under the same name, and that a lost context ignores by itself. */
abstract class DirectCalls extends AbsentCalls {
    final RenderingContext gl;
    final ObjectNames names = new ObjectNames();

    DirectCalls(RenderingContext gl) {
        this.gl = gl;
    }

    @Override
    public void uniform2i(int location, int x, int y) {
        gl.uniform2i(names.get(location), x, y);
    }

    @Override
    public void texRowsFromBuffer(int target, int y, int width, int height, int format, int type, long offset) {
        gl.texSubImage2D(target, 0, 0, y, width, height, format, type, (int) offset);
    }

    @Override
    public void readBufferData(int target, ByteBuffer into) {
        gl.getBufferSubData(target, 0, TypedArrays.bytes(into, into.remaining()));
    }

    @Override
    public void clearDepth(float depth) {
        gl.clearDepth(depth);
    }

    @Override
    public void enable(int capability) {
        gl.enable(capability);
    }

    @Override
    public void disable(int capability) {
        gl.disable(capability);
    }

    @Override
    public void viewport(int x, int y, int width, int height) {
        gl.viewport(x, y, width, height);
    }

    @Override
    public void scissor(int x, int y, int width, int height) {
        gl.scissor(x, y, width, height);
    }

    @Override
    public void blendFuncSeparate(int sourceColor, int destinationColor, int sourceAlpha, int destinationAlpha) {
        gl.blendFuncSeparate(sourceColor, destinationColor, sourceAlpha, destinationAlpha);
    }

    @Override
    public void blendEquation(int mode) {
        gl.blendEquation(mode);
    }

    @Override
    public void colorMask(boolean red, boolean green, boolean blue, boolean alpha) {
        gl.colorMask(red, green, blue, alpha);
    }

    @Override
    public void depthFunc(int function) {
        gl.depthFunc(function);
    }

    @Override
    public void depthMask(boolean write) {
        gl.depthMask(write);
    }

    @Override
    public void stencilFuncSeparate(int face, int function, int reference, int mask) {
        gl.stencilFuncSeparate(face, function, reference, mask);
    }

    @Override
    public void stencilOpSeparate(int face, int fail, int depthFail, int pass) {
        gl.stencilOpSeparate(face, fail, depthFail, pass);
    }

    @Override
    public void stencilMaskSeparate(int face, int mask) {
        gl.stencilMaskSeparate(face, mask);
    }

    @Override
    public void cullFace(int face) {
        gl.cullFace(face);
    }

    @Override
    public void frontFace(int winding) {
        gl.frontFace(winding);
    }

    @Override
    public void polygonOffset(float factor, float units) {
        gl.polygonOffset(factor, units);
    }

    @Override
    public void pixelStorei(int name, int value) {
        gl.pixelStorei(name, value);
    }

    @Override
    public void flush() {
        gl.flush();
    }

    @Override
    public void bindBuffer(int target, int buffer) {
        gl.bindBuffer(target, names.get(buffer));
    }

    @Override
    public void bindBufferRange(int target, int index, int buffer, long offset, long size) {
        gl.bindBufferRange(target, index, names.get(buffer), (int) offset, (int) size);
    }

    @Override
    public void bufferSubData(int target, long offset, long size, ByteBuffer data) {
        gl.bufferSubData(target, (int) offset, TypedArrays.bytes(data, (int) size));
    }

    @Override
    public void activeTexture(int unit) {
        gl.activeTexture(unit);
    }

    @Override
    public void bindTexture(int target, int texture) {
        gl.bindTexture(target, names.get(texture));
    }

    @Override
    public void texParameteri(int target, int name, int value) {
        gl.texParameteri(target, name, value);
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
        gl.texImage2D(target, level, internalFormat, width, height, border, format, type, TypedArrays.of(type, pixels));
    }

    @Override
    public void texSubImage2D(
            int target, int level, int x, int y, int width, int height, int format, int type, ByteBuffer pixels) {
        gl.texSubImage2D(target, level, x, y, width, height, format, type, TypedArrays.of(type, pixels));
    }

    @Override
    public void compressedTexImage2D(
            int target, int level, int internalFormat, int width, int height, int border, int size, ByteBuffer blocks) {
        gl.compressedTexImage2D(target, level, internalFormat, width, height, border, TypedArrays.bytes(blocks, size));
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
        gl.texImage3D(
                target,
                level,
                internalFormat,
                width,
                height,
                depth,
                border,
                format,
                type,
                TypedArrays.of(type, pixels));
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
        gl.texSubImage3D(target, level, x, y, z, width, height, depth, format, type, TypedArrays.of(type, pixels));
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
        gl.compressedTexImage3D(
                target, level, internalFormat, width, height, depth, border, TypedArrays.bytes(blocks, size));
    }

    @Override
    public void texStorage2D(int target, int levels, int internalFormat, int width, int height) {
        gl.texStorage2D(target, levels, internalFormat, width, height);
    }

    @Override
    public void bindSampler(int unit, int sampler) {
        gl.bindSampler(unit, names.get(sampler));
    }

    @Override
    public void bindFramebuffer(int target, int framebuffer) {
        gl.bindFramebuffer(target, names.get(framebuffer));
    }

    @Override
    public void framebufferTexture2D(int target, int attachment, int textureTarget, int texture, int level) {
        gl.framebufferTexture2D(target, attachment, textureTarget, names.get(texture), level);
    }

    @Override
    public void framebufferRenderbuffer(int target, int attachment, int renderbufferTarget, int renderbuffer) {
        gl.framebufferRenderbuffer(target, attachment, renderbufferTarget, names.get(renderbuffer));
    }

    @Override
    public void bindRenderbuffer(int target, int renderbuffer) {
        gl.bindRenderbuffer(target, names.get(renderbuffer));
    }

    @Override
    public void renderbufferStorage(int target, int internalFormat, int width, int height) {
        gl.renderbufferStorage(target, internalFormat, width, height);
    }

    @Override
    public void renderbufferStorageMultisample(int target, int samples, int internalFormat, int width, int height) {
        gl.renderbufferStorageMultisample(target, samples, internalFormat, width, height);
    }

    @Override
    public void readBuffer(int attachment) {
        gl.readBuffer(attachment);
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
        gl.blitFramebuffer(fromX0, fromY0, fromX1, fromY1, toX0, toY0, toX1, toY1, mask, filter);
    }

    @Override
    public void clearColor(float red, float green, float blue, float alpha) {
        gl.clearColor(red, green, blue, alpha);
    }

    @Override
    public void clearStencil(int value) {
        gl.clearStencil(value);
    }

    @Override
    public void clear(int mask) {
        gl.clear(mask);
    }

    @Override
    public void readPixels(int x, int y, int width, int height, int format, int type, ByteBuffer pixels) {
        gl.readPixels(x, y, width, height, format, type, TypedArrays.of(type, pixels));
    }

    @Override
    public void useProgram(int program) {
        gl.useProgram(names.get(program));
    }

    @Override
    public void uniform1i(int location, int value) {
        gl.uniform1i(names.get(location), value);
    }

    @Override
    public void bindVertexArray(int array) {
        gl.bindVertexArray(names.get(array));
    }

    @Override
    public void enableVertexAttribArray(int location) {
        gl.enableVertexAttribArray(location);
    }

    @Override
    public void disableVertexAttribArray(int location) {
        gl.disableVertexAttribArray(location);
    }

    @Override
    public void vertexAttribPointer(
            int location, int components, int type, boolean normalized, int stride, long offset) {
        gl.vertexAttribPointer(location, components, type, normalized, stride, (int) offset);
    }

    @Override
    public void vertexAttribIPointer(int location, int components, int type, int stride, long offset) {
        gl.vertexAttribIPointer(location, components, type, stride, (int) offset);
    }

    @Override
    public void vertexAttribDivisor(int location, int divisor) {
        gl.vertexAttribDivisor(location, divisor);
    }

    @Override
    public void drawArrays(int mode, int first, int count) {
        gl.drawArrays(mode, first, count);
    }

    @Override
    public void drawElements(int mode, int count, int type, long offset) {
        gl.drawElements(mode, count, type, (int) offset);
    }

    @Override
    public void drawArraysInstanced(int mode, int first, int count, int instances) {
        gl.drawArraysInstanced(mode, first, count, instances);
    }

    @Override
    public void drawElementsInstanced(int mode, int count, int type, long offset, int instances) {
        gl.drawElementsInstanced(mode, count, type, (int) offset, instances);
    }
}
