package dev.kiln.web.gl;

import static dev.kiln.core.internal.gl.binding.GlConstants.*;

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
 * Binds {@code Gl} to WebGL. This class has the calls that make and delete objects, and those that must hide a lost
 * context. A context can be lost at any call. From then on all calls seem to succeed, so that the frame runs to its end
 * and the runner can rebuild the device before the next.
 */
final class WebGl extends DirectCalls {
    private static final int VECTOR_BYTES = 16;

    /** The names of each program's uniform locations, which are freed when the program is deleted. */
    private final Map<Integer, List<Integer>> uniforms = new HashMap<>();

    WebGl(RenderingContext gl) {
        super(gl);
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
        // Some limits need more than 32 bits, and the cast clamps them to the largest int.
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
        gl.uniform4fv(names.get(location), TypedArrays.of(GL_FLOAT, bytes, vectors * VECTOR_BYTES));
    }

    @Override
    public void uniform4uiv(int location, int vectors, ByteBuffer bytes) {
        gl.uniform4uiv(names.get(location), TypedArrays.of(GL_UNSIGNED_INT, bytes, vectors * VECTOR_BYTES));
    }

    @Override
    public int getError() {
        int error = gl.getError();
        return gl.isContextLost() ? GL_NO_ERROR : error;
    }

    @Override
    public void bufferData(int target, long size, @Nullable ByteBuffer data, int usage) {
        if (data == null) {
            gl.bufferData(target, (double) size, usage);
        } else {
            gl.bufferData(target, TypedArrays.bytes(data, (int) size), usage);
        }
    }

    @Override
    public void samplerParameteri(int sampler, int name, int value) {
        if (!gl.isContextLost()) {
            gl.samplerParameteri(names.get(sampler), name, value);
        }
    }

    @Override
    public int checkFramebufferStatus(int target) {
        int status = gl.checkFramebufferStatus(target);
        return gl.isContextLost() ? GL_FRAMEBUFFER_COMPLETE : status;
    }

    @Override
    public void drawBuffers(int count, ByteBuffer attachments) {
        gl.drawBuffers(TypedArrays.of(GL_UNSIGNED_INT, attachments, count * Integer.BYTES));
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
}
