package dev.kiln.web.gl;

import static dev.kiln.core.internal.gl.GlConstants.*;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;

/**
 * The backend's calls on WebGL. A context can be lost at any call. From then on all calls seem to succeed, so that the
 * frame runs to its end and the runner can rebuild the device before the next.
 */
final class WebGl extends AbsentCalls {
    private static final int VECTOR_BYTES = 16;

    private final RenderingContext gl;
    private final ObjectNames names = new ObjectNames();

    /** The names of each program's uniform locations, which go with it. */
    private final Map<Integer, List<Integer>> uniforms = new HashMap<>();

    WebGl(RenderingContext gl) {
        this.gl = gl;
    }

    @Override
    public int generate(ObjectType type) {
        return names.add(
                switch (type) {
                    case BUFFER -> gl.createBuffer();
                    case TEXTURE -> gl.createTexture();
                    case SAMPLER -> gl.createSampler();
                    case FRAMEBUFFER -> gl.createFramebuffer();
                    case RENDERBUFFER -> gl.createRenderbuffer();
                    case VERTEX_ARRAY -> gl.createVertexArray();
                });
    }

    @Override
    public void delete(ObjectType type, int name) {
        JSObject object = names.remove(name);
        switch (type) {
            case BUFFER -> gl.deleteBuffer(object);
            case TEXTURE -> gl.deleteTexture(object);
            case SAMPLER -> gl.deleteSampler(object);
            case FRAMEBUFFER -> gl.deleteFramebuffer(object);
            case RENDERBUFFER -> gl.deleteRenderbuffer(object);
            case VERTEX_ARRAY -> gl.deleteVertexArray(object);
        }
    }

    @Override
    public int getInteger(int name) {
        // Some limits need more than 32 bits, and the cast holds them at the most that fits.
        return (int) gl.getNumber(name);
    }

    @Override
    public String getString(int name) {
        return Objects.requireNonNullElse(gl.getText(name), "");
    }

    @Override
    public Set<String> extensions() {
        String[] supported = gl.getSupportedExtensions();
        return supported == null ? Set.of() : new HashSet<>(Arrays.asList(supported));
    }

    @Override
    public void shaderSource(int shader, String source) {
        if (!gl.isContextLost()) {
            gl.shaderSource(names.get(shader), source);
        }
    }

    @Override
    public @Nullable String compileFailure(int shader) {
        JSObject object = names.get(shader);
        return gl.isContextLost() || gl.getShaderParameter(object, GL_COMPILE_STATUS) || gl.isContextLost()
                ? null
                : gl.getShaderInfoLog(object);
    }

    @Override
    public @Nullable String linkFailure(int program) {
        JSObject object = names.get(program);
        return gl.isContextLost() || gl.getProgramParameter(object, GL_LINK_STATUS) || gl.isContextLost()
                ? null
                : gl.getProgramInfoLog(object);
    }

    @Override
    public void uniform4fv(int location, int vectors, ByteBuffer bytes) {
        gl.uniform4fv(names.get(location), Views.of(GL_FLOAT, bytes, vectors * VECTOR_BYTES));
    }

    @Override
    public void uniform4uiv(int location, int vectors, ByteBuffer bytes) {
        gl.uniform4uiv(names.get(location), Views.of(GL_UNSIGNED_INT, bytes, vectors * VECTOR_BYTES));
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
        gl.getBufferSubData(target, 0, Views.bytes(into, into.remaining()));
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
    public int getError() {
        int error = gl.getError();
        return gl.isContextLost() ? GL_NO_ERROR : error;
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
    public void bufferData(int target, long size, @Nullable ByteBuffer data, int usage) {
        if (data == null) {
            gl.bufferData(target, (double) size, usage);
        } else {
            gl.bufferData(target, Views.bytes(data, (int) size), usage);
        }
    }

    @Override
    public void bufferSubData(int target, long offset, long size, ByteBuffer data) {
        gl.bufferSubData(target, (int) offset, Views.bytes(data, (int) size));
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
        gl.texImage2D(target, level, internalFormat, width, height, border, format, type, Views.of(type, pixels));
    }

    @Override
    public void texSubImage2D(
            int target, int level, int x, int y, int width, int height, int format, int type, ByteBuffer pixels) {
        gl.texSubImage2D(target, level, x, y, width, height, format, type, Views.of(type, pixels));
    }

    @Override
    public void compressedTexImage2D(
            int target, int level, int internalFormat, int width, int height, int border, int size, ByteBuffer blocks) {
        gl.compressedTexImage2D(target, level, internalFormat, width, height, border, Views.bytes(blocks, size));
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
                target, level, internalFormat, width, height, depth, border, format, type, Views.of(type, pixels));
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
        gl.texSubImage3D(target, level, x, y, z, width, height, depth, format, type, Views.of(type, pixels));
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
        gl.compressedTexImage3D(target, level, internalFormat, width, height, depth, border, Views.bytes(blocks, size));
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
    public void samplerParameteri(int sampler, int name, int value) {
        if (!gl.isContextLost()) {
            gl.samplerParameteri(names.get(sampler), name, value);
        }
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
    public int checkFramebufferStatus(int target) {
        int status = gl.checkFramebufferStatus(target);
        return gl.isContextLost() ? GL_FRAMEBUFFER_COMPLETE : status;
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
    public void drawBuffers(int count, ByteBuffer attachments) {
        gl.drawBuffers(Views.of(GL_UNSIGNED_INT, attachments, count * Integer.BYTES));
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
        gl.readPixels(x, y, width, height, format, type, Views.of(type, pixels));
    }

    @Override
    public int createShader(int type) {
        return names.add(gl.createShader(type));
    }

    @Override
    public void compileShader(int shader) {
        if (!gl.isContextLost()) {
            gl.compileShader(names.get(shader));
        }
    }

    @Override
    public void deleteShader(int shader) {
        gl.deleteShader(names.remove(shader));
    }

    @Override
    public int createProgram() {
        return names.add(gl.createProgram());
    }

    @Override
    public void attachShader(int program, int shader) {
        if (!gl.isContextLost()) {
            gl.attachShader(names.get(program), names.get(shader));
        }
    }

    @Override
    public void bindAttribLocation(int program, int location, String name) {
        if (!gl.isContextLost()) {
            gl.bindAttribLocation(names.get(program), location, name);
        }
    }

    @Override
    public void linkProgram(int program) {
        if (!gl.isContextLost()) {
            gl.linkProgram(names.get(program));
        }
    }

    @Override
    public void useProgram(int program) {
        gl.useProgram(names.get(program));
    }

    @Override
    public void deleteProgram(int program) {
        Objects.requireNonNullElse(uniforms.remove(program), List.<Integer>of()).forEach(names::remove);
        gl.deleteProgram(names.remove(program));
    }

    @Override
    public int getUniformLocation(int program, String name) {
        JSObject location = gl.isContextLost() ? null : gl.getUniformLocation(names.get(program), name);
        if (location == null) {
            return -1;
        }
        int number = names.add(location);
        uniforms.computeIfAbsent(program, each -> new ArrayList<>()).add(number);
        return number;
    }

    @Override
    public int getUniformBlockIndex(int program, String name) {
        return gl.isContextLost() ? GL_INVALID_INDEX : gl.getUniformBlockIndex(names.get(program), name);
    }

    @Override
    public void uniformBlockBinding(int program, int block, int slot) {
        if (!gl.isContextLost()) {
            gl.uniformBlockBinding(names.get(program), block, slot);
        }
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
