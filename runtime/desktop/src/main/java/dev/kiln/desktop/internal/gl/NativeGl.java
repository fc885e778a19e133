package dev.kiln.desktop.internal.gl;

import static dev.kiln.core.internal.gl.binding.GlConstants.*;
import static org.lwjgl.system.JNI.*;
import static org.lwjgl.system.MemoryUtil.*;

import dev.kiln.core.gpu.DeviceOptions;
import dev.kiln.core.gpu.GpuException;
import dev.kiln.core.internal.backend.Backend;
import dev.kiln.core.internal.device.BackendSelector;
import dev.kiln.core.internal.gl.GlBackend;
import dev.kiln.core.internal.gl.binding.Gl;
import dev.kiln.desktop.internal.natives.StackText;
import dev.kiln.desktop.internal.surface.GlSurface;
import dev.kiln.pack.Target;
import java.nio.ByteBuffer;
import java.util.Collections;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryStack;

/**
 * Binds {@link Gl} to OpenGL or to OpenGL ES. The two give these functions the same names and signatures, so one table
 * of addresses serves both, and nothing here is global: devices of either API can follow each other in one process.
 */
public final class NativeGl extends DirectCalls {
    private static final int LOG_BYTES = 8192;

    NativeGl(GlFunctions gl) {
        super(gl);
    }

    /** Starts the GL-family backend on {@code surface}, and closes the surface with it or on failure. */
    public static Backend open(GlSurface surface, Target backend, DeviceOptions options) {
        try {
            NativeGl gl = new NativeGl(new GlFunctions(surface, backend));
            // GL cannot choose a GPU, so the one that the system gives is refused if it is not the one that was asked
            // for.
            String adapter = surface.renderer();
            if (!BackendSelector.allowsAdapter(options, adapter)) {
                throw new GpuException(adapter + " is not '" + options.adapter() + "'");
            }
            return new GlBackend(gl, new NativeContext(surface, backend, gl.extensions()), backend, options);
        } catch (RuntimeException e) {
            surface.close();
            throw e;
        }
    }

    @Override
    public int generate(ObjectType type) {
        long function =
                switch (type) {
                    case BUFFER -> gl.genBuffers;
                    case TEXTURE -> gl.genTextures;
                    case SAMPLER -> gl.genSamplers;
                    case FRAMEBUFFER -> gl.genFramebuffers;
                    case RENDERBUFFER -> gl.genRenderbuffers;
                    case VERTEX_ARRAY -> gl.genVertexArrays;
                };
        try (MemoryStack stack = MemoryStack.stackPush()) {
            long name = integer(stack, 0);
            callPV(1, name, function);
            return memGetInt(name);
        }
    }

    @Override
    public void delete(ObjectType type, int name) {
        long function =
                switch (type) {
                    case BUFFER -> gl.deleteBuffers;
                    case TEXTURE -> gl.deleteTextures;
                    case SAMPLER -> gl.deleteSamplers;
                    case FRAMEBUFFER -> gl.deleteFramebuffers;
                    case RENDERBUFFER -> gl.deleteRenderbuffers;
                    case VERTEX_ARRAY -> gl.deleteVertexArrays;
                };
        try (MemoryStack stack = MemoryStack.stackPush()) {
            callPV(1, integer(stack, name), function);
        }
    }

    @Override
    public int getInteger(int name) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            long value = integer(stack, 0);
            callPV(name, value, gl.getIntegerv);
            return memGetInt(value);
        }
    }

    @Override
    public String getString(int name) {
        return Objects.requireNonNullElse(memUTF8Safe(callP(name, gl.getString)), "");
    }

    @Override
    public Set<String> extensions() {
        Set<String> names = new HashSet<>();
        if (gl.getStringi == NULL) {
            Collections.addAll(names, getString(GL_EXTENSIONS).split(" "));
        } else {
            for (int i = getInteger(GL_NUM_EXTENSIONS) - 1; i >= 0; i--) {
                names.add(memUTF8(callP(GL_EXTENSIONS, i, gl.getStringi)));
            }
        }
        return names;
    }

    @Override
    public void shaderSource(int shader, String source) {
        // The source goes on the heap, because a shader can be larger than the whole of LWJGL's stack.
        ByteBuffer text = memUTF8(source);
        try (MemoryStack stack = MemoryStack.stackPush()) {
            callPPV(shader, 1, stack.pointers(text).address(), NULL, gl.shaderSource);
        } finally {
            memFree(text);
        }
    }

    @Override
    public @Nullable String compileFailure(int shader) {
        return failure(shader, GL_COMPILE_STATUS, gl.getShaderiv, gl.getShaderInfoLog);
    }

    @Override
    public @Nullable String linkFailure(int program) {
        return failure(program, GL_LINK_STATUS, gl.getProgramiv, gl.getProgramInfoLog);
    }

    private static @Nullable String failure(int object, int status, long getStatus, long getLog) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            long succeeded = integer(stack, 0);
            callPV(object, status, succeeded, getStatus);
            if (memGetInt(succeeded) != 0) {
                return null;
            }
            long log = stack.ncalloc(1, LOG_BYTES, 1);
            callPPV(object, LOG_BYTES, NULL, log, getLog);
            return memUTF8(log).strip();
        }
    }

    @Override
    public void uniform4fv(int location, int vectors, ByteBuffer bytes) {
        callPV(location, vectors, address(bytes), gl.uniform4fv);
    }

    @Override
    public void uniform4uiv(int location, int vectors, ByteBuffer bytes) {
        callPV(location, vectors, address(bytes), gl.uniform4uiv);
    }

    @Override
    public void uniform2i(int location, int x, int y) {
        callV(location, x, y, gl.uniform2i);
    }

    @Override
    public void texRowsFromBuffer(int target, int y, int width, int height, int format, int type, long offset) {
        callPV(target, 0, 0, y, width, height, format, type, offset, gl.texSubImage2D);
    }

    @Override
    public void readBufferData(int target, ByteBuffer into) {
        long mapped = callPPP(target, 0L, (long) into.remaining(), GL_MAP_READ_BIT, gl.mapBufferRange);
        if (mapped == NULL) {
            throw new GpuException("the driver cannot map a buffer of " + into.remaining() + " bytes");
        }
        memCopy(mapped, address(into), into.remaining());
        callZ(target, gl.unmapBuffer);
    }

    @Override
    public void clearDepth(float depth) {
        if (gl.clearDepthf != NULL) {
            callV(depth, gl.clearDepthf);
        } else {
            callV((double) depth, gl.clearDepth);
        }
    }

    @Override
    public void provokingVertex(int convention) {
        callV(convention, gl.provokingVertex);
    }

    @Override
    public void pushDebugGroup(String label) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            callPV(GL_DEBUG_SOURCE_APPLICATION, 0, -1, StackText.of(stack, label), gl.pushDebugGroup);
        }
    }

    @Override
    public void objectLabel(int identifier, int name, String label) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            callPV(identifier, name, -1, StackText.of(stack, label), gl.objectLabel);
        }
    }

    private static long integer(MemoryStack stack, int value) {
        long address = stack.nmalloc(Integer.BYTES, Integer.BYTES);
        memPutInt(address, value);
        return address;
    }
}
