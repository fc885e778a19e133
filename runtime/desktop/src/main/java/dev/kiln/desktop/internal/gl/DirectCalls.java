package dev.kiln.desktop.internal.gl;

import static org.lwjgl.system.JNI.*;
import static org.lwjgl.system.MemoryUtil.*;

import dev.kiln.core.internal.gl.binding.Gl;
import dev.kiln.desktop.internal.natives.StackText;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryStack;

/** The calls of {@link Gl} that pass their arguments straight to the function of the same name. */
abstract sealed class DirectCalls implements Gl permits NativeGl {
    final GlFunctions gl;

    DirectCalls(GlFunctions gl) {
        this.gl = gl;
    }

    static long address(@Nullable ByteBuffer bytes) {
        return bytes == null ? NULL : memAddress(bytes);
    }

    @Override
    public void enable(int capability) {
        callV(capability, gl.enable);
    }

    @Override
    public void disable(int capability) {
        callV(capability, gl.disable);
    }

    @Override
    public void viewport(int x, int y, int width, int height) {
        callV(x, y, width, height, gl.viewport);
    }

    @Override
    public void scissor(int x, int y, int width, int height) {
        callV(x, y, width, height, gl.scissor);
    }

    @Override
    public void blendFuncSeparate(int sourceColor, int destinationColor, int sourceAlpha, int destinationAlpha) {
        callV(sourceColor, destinationColor, sourceAlpha, destinationAlpha, gl.blendFuncSeparate);
    }

    @Override
    public void blendEquation(int mode) {
        callV(mode, gl.blendEquation);
    }

    @Override
    public void colorMask(boolean red, boolean green, boolean blue, boolean alpha) {
        callV(red, green, blue, alpha, gl.colorMask);
    }

    @Override
    public void depthFunc(int function) {
        callV(function, gl.depthFunc);
    }

    @Override
    public void depthMask(boolean write) {
        callV(write, gl.depthMask);
    }

    @Override
    public void stencilFuncSeparate(int face, int function, int reference, int mask) {
        callV(face, function, reference, mask, gl.stencilFuncSeparate);
    }

    @Override
    public void stencilOpSeparate(int face, int fail, int depthFail, int pass) {
        callV(face, fail, depthFail, pass, gl.stencilOpSeparate);
    }

    @Override
    public void stencilMaskSeparate(int face, int mask) {
        callV(face, mask, gl.stencilMaskSeparate);
    }

    @Override
    public void cullFace(int face) {
        callV(face, gl.cullFace);
    }

    @Override
    public void frontFace(int winding) {
        callV(winding, gl.frontFace);
    }

    @Override
    public void polygonOffset(float factor, float units) {
        callV(factor, units, gl.polygonOffset);
    }

    @Override
    public void pixelStorei(int name, int value) {
        callV(name, value, gl.pixelStorei);
    }

    @Override
    public int getError() {
        return callI(gl.getError);
    }

    @Override
    public void flush() {
        callV(gl.flush);
    }

    @Override
    public void bindBuffer(int target, int buffer) {
        callV(target, buffer, gl.bindBuffer);
    }

    @Override
    public void bindBufferRange(int target, int index, int buffer, long offset, long size) {
        callPPV(target, index, buffer, offset, size, gl.bindBufferRange);
    }

    @Override
    public void bufferData(int target, long size, @Nullable ByteBuffer data, int usage) {
        callPPV(target, size, address(data), usage, gl.bufferData);
    }

    @Override
    public void bufferSubData(int target, long offset, long size, ByteBuffer data) {
        callPPPV(target, offset, size, address(data), gl.bufferSubData);
    }

    @Override
    public void activeTexture(int unit) {
        callV(unit, gl.activeTexture);
    }

    @Override
    public void bindTexture(int target, int texture) {
        callV(target, texture, gl.bindTexture);
    }

    @Override
    public void texParameteri(int target, int name, int value) {
        callV(target, name, value, gl.texParameteri);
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
        callPV(target, level, internalFormat, width, height, border, format, type, address(pixels), gl.texImage2D);
    }

    @Override
    public void texSubImage2D(
            int target, int level, int x, int y, int width, int height, int format, int type, ByteBuffer pixels) {
        callPV(target, level, x, y, width, height, format, type, address(pixels), gl.texSubImage2D);
    }

    @Override
    public void compressedTexImage2D(
            int target, int level, int internalFormat, int width, int height, int border, int size, ByteBuffer blocks) {
        callPV(target, level, internalFormat, width, height, border, size, address(blocks), gl.compressedTexImage2D);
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
        callPV(
                target,
                level,
                internalFormat,
                width,
                height,
                depth,
                border,
                format,
                type,
                address(pixels),
                gl.texImage3D);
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
        callPV(target, level, x, y, z, width, height, depth, format, type, address(pixels), gl.texSubImage3D);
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
        callPV(
                target,
                level,
                internalFormat,
                width,
                height,
                depth,
                border,
                size,
                address(blocks),
                gl.compressedTexImage3D);
    }

    @Override
    public void texStorage2D(int target, int levels, int internalFormat, int width, int height) {
        callV(target, levels, internalFormat, width, height, gl.texStorage2D);
    }

    @Override
    public void bindImageTexture(int unit, int texture, int level, boolean layered, int layer, int access, int format) {
        callV(unit, texture, level, layered, layer, access, format, gl.bindImageTexture);
    }

    @Override
    public void bindSampler(int unit, int sampler) {
        callV(unit, sampler, gl.bindSampler);
    }

    @Override
    public void samplerParameteri(int sampler, int name, int value) {
        callV(sampler, name, value, gl.samplerParameteri);
    }

    @Override
    public void bindFramebuffer(int target, int framebuffer) {
        callV(target, framebuffer, gl.bindFramebuffer);
    }

    @Override
    public void framebufferTexture2D(int target, int attachment, int textureTarget, int texture, int level) {
        callV(target, attachment, textureTarget, texture, level, gl.framebufferTexture2D);
    }

    @Override
    public void framebufferRenderbuffer(int target, int attachment, int renderbufferTarget, int renderbuffer) {
        callV(target, attachment, renderbufferTarget, renderbuffer, gl.framebufferRenderbuffer);
    }

    @Override
    public int checkFramebufferStatus(int target) {
        return callI(target, gl.checkFramebufferStatus);
    }

    @Override
    public void bindRenderbuffer(int target, int renderbuffer) {
        callV(target, renderbuffer, gl.bindRenderbuffer);
    }

    @Override
    public void renderbufferStorage(int target, int internalFormat, int width, int height) {
        callV(target, internalFormat, width, height, gl.renderbufferStorage);
    }

    @Override
    public void renderbufferStorageMultisample(int target, int samples, int internalFormat, int width, int height) {
        callV(target, samples, internalFormat, width, height, gl.renderbufferStorageMultisample);
    }

    @Override
    public void drawBuffers(int count, ByteBuffer attachments) {
        callPV(count, address(attachments), gl.drawBuffers);
    }

    @Override
    public void readBuffer(int attachment) {
        callV(attachment, gl.readBuffer);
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
        callV(fromX0, fromY0, fromX1, fromY1, toX0, toY0, toX1, toY1, mask, filter, gl.blitFramebuffer);
    }

    @Override
    public void clearColor(float red, float green, float blue, float alpha) {
        callV(red, green, blue, alpha, gl.clearColor);
    }

    @Override
    public void clearStencil(int value) {
        callV(value, gl.clearStencil);
    }

    @Override
    public void clear(int mask) {
        callV(mask, gl.clear);
    }

    @Override
    public void readPixels(int x, int y, int width, int height, int format, int type, ByteBuffer pixels) {
        callPV(x, y, width, height, format, type, address(pixels), gl.readPixels);
    }

    @Override
    public int createShader(int type) {
        return callI(type, gl.createShader);
    }

    @Override
    public void compileShader(int shader) {
        callV(shader, gl.compileShader);
    }

    @Override
    public void deleteShader(int shader) {
        callV(shader, gl.deleteShader);
    }

    @Override
    public int createProgram() {
        return callI(gl.createProgram);
    }

    @Override
    public void attachShader(int program, int shader) {
        callV(program, shader, gl.attachShader);
    }

    @Override
    public void bindAttribLocation(int program, int location, String name) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            callPV(program, location, StackText.of(stack, name), gl.bindAttribLocation);
        }
    }

    @Override
    public void linkProgram(int program) {
        callV(program, gl.linkProgram);
    }

    @Override
    public void useProgram(int program) {
        callV(program, gl.useProgram);
    }

    @Override
    public void deleteProgram(int program) {
        callV(program, gl.deleteProgram);
    }

    @Override
    public int getUniformLocation(int program, String name) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            return callPI(program, StackText.of(stack, name), gl.getUniformLocation);
        }
    }

    @Override
    public int getUniformBlockIndex(int program, String name) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            return callPI(program, StackText.of(stack, name), gl.getUniformBlockIndex);
        }
    }

    @Override
    public void uniformBlockBinding(int program, int block, int slot) {
        callV(program, block, slot, gl.uniformBlockBinding);
    }

    @Override
    public void uniform1i(int location, int value) {
        callV(location, value, gl.uniform1i);
    }

    @Override
    public void bindVertexArray(int array) {
        callV(array, gl.bindVertexArray);
    }

    @Override
    public void enableVertexAttribArray(int location) {
        callV(location, gl.enableVertexAttribArray);
    }

    @Override
    public void disableVertexAttribArray(int location) {
        callV(location, gl.disableVertexAttribArray);
    }

    @Override
    public void vertexAttribPointer(
            int location, int components, int type, boolean normalized, int stride, long offset) {
        callPV(location, components, type, normalized, stride, offset, gl.vertexAttribPointer);
    }

    @Override
    public void vertexAttribIPointer(int location, int components, int type, int stride, long offset) {
        callPV(location, components, type, stride, offset, gl.vertexAttribIPointer);
    }

    @Override
    public void vertexAttribDivisor(int location, int divisor) {
        callV(location, divisor, gl.vertexAttribDivisor);
    }

    @Override
    public void drawArrays(int mode, int first, int count) {
        callV(mode, first, count, gl.drawArrays);
    }

    @Override
    public void drawElements(int mode, int count, int type, long offset) {
        callPV(mode, count, type, offset, gl.drawElements);
    }

    @Override
    public void drawArraysInstanced(int mode, int first, int count, int instances) {
        callV(mode, first, count, instances, gl.drawArraysInstanced);
    }

    @Override
    public void drawElementsInstanced(int mode, int count, int type, long offset, int instances) {
        callPV(mode, count, type, offset, instances, gl.drawElementsInstanced);
    }

    @Override
    public void dispatchCompute(int x, int y, int z) {
        callV(x, y, z, gl.dispatchCompute);
    }

    @Override
    public void memoryBarrier(int barriers) {
        callV(barriers, gl.memoryBarrier);
    }

    @Override
    public void popDebugGroup() {
        callV(gl.popDebugGroup);
    }
}
