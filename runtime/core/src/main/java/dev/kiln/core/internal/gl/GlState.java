package dev.kiln.core.internal.gl;

import static dev.kiln.core.internal.gl.binding.GlConstants.*;

import dev.kiln.core.gpu.GpuException;
import dev.kiln.core.gpu.VertexFormat;
import dev.kiln.core.internal.backend.Program;
import dev.kiln.core.internal.gl.binding.Gl;
import dev.kiln.core.internal.gl.binding.Gl.ObjectType;
import dev.kiln.pack.shader.Scalar;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** Counts the context's objects and caches what is bound where, so that redundant GL calls are skipped. */
final class GlState {
    /** Enough for a row of the widest image. */
    static final int ZERO_BYTES = 1 << 20;

    private static final int UNKNOWN = -1;

    /** Every driver takes labels of 255 bytes, and a character takes three at most. */
    private static final int LABEL_LENGTH = 85;

    final Gl gl;
    final GlDriver driver;

    /** The unit on which textures are filled. It is the last one, so that filling disturbs few programs or none. */
    final int spareUnit;

    private final boolean debug;
    private int objects;
    private int program;
    private int framebuffer;
    private int arrayBuffer;
    private int indexBuffer;
    private int activeUnit;
    private final int[] textures;
    private final int[] samplers;
    private final Ranges uniformRanges = new Ranges(GL_UNIFORM_BUFFER);
    private final Ranges storageRanges = new Ranges(GL_SHADER_STORAGE_BUFFER);

    private int enabledAttributes;
    private final int[] attributeBuffers = new int[Integer.SIZE];
    private final long[] attributeOffsets = new long[Integer.SIZE];
    private final int[] attributeStrides = new int[Integer.SIZE];
    private final @Nullable VertexFormat[] attributeFormats = new VertexFormat[Integer.SIZE];
    private final boolean[] attributePerInstance = new boolean[Integer.SIZE];

    private boolean bindingsInvalid;
    private @Nullable ByteBuffer zeros;

    private final class Ranges {
        private static final int POINTS = 256;

        final int target;
        final int[] buffers = new int[POINTS];
        final int[] offsets = new int[POINTS];
        final int[] sizes = new int[POINTS];

        Ranges(int target) {
            this.target = target;
        }

        void bind(int point, int buffer, int offset, int size) {
            if (buffers[point] != buffer || offsets[point] != offset || sizes[point] != size) {
                buffers[point] = buffer;
                offsets[point] = offset;
                sizes[point] = size;
                gl.bindBufferRange(target, point, buffer, offset, size);
            }
        }
    }

    GlState(Gl gl, GlDriver driver, boolean debug) {
        this.debug = debug;
        this.gl = gl;
        this.driver = driver;
        textures = new int[driver.textureUnits];
        samplers = new int[driver.textureUnits];
        spareUnit = driver.textureUnits - 1;
    }

    int objectCount() {
        return objects;
    }

    int generate(ObjectType type) {
        objects++;
        return gl.generate(type);
    }

    /**
     * Deletes an object and forgets where it was bound. GL reuses names, and the next object must not be taken for
     * bound.
     */
    void delete(ObjectType type, int name) {
        objects--;
        gl.delete(type, name);
        if (type == ObjectType.BUFFER) {
            arrayBuffer = arrayBuffer == name ? 0 : arrayBuffer;
            indexBuffer = indexBuffer == name ? 0 : indexBuffer;
            forget(attributeBuffers, name);
            forget(uniformRanges.buffers, name);
            forget(storageRanges.buffers, name);
        } else if (type == ObjectType.TEXTURE) {
            forget(textures, name);
        } else if (type == ObjectType.FRAMEBUFFER && framebuffer == name) {
            framebuffer = 0;
        }
    }

    private static void forget(int[] names, int name) {
        for (int i = 0; i < names.length; i++) {
            names[i] = names[i] == name ? UNKNOWN : names[i];
        }
    }

    int createProgram() {
        objects++;
        return gl.createProgram();
    }

    void deleteProgram(int name) {
        if (program == name) {
            useProgram(0);
        }
        objects--;
        gl.deleteProgram(name);
    }

    void label(int identifier, int name, String label) {
        if (driver.hasCompute && !label.isEmpty()) {
            gl.objectLabel(identifier, name, label.substring(0, Math.min(label.length(), LABEL_LENGTH)));
        }
    }

    /**
     * Throws, having run {@code undo}, if the driver ran out of memory. Any other error may be an earlier call's and
     * harmless, so only a debug device throws for it.
     */
    void checkMade(String what, Runnable undo) {
        int error = gl.getError();
        if (error == GL_OUT_OF_MEMORY || debug && error != GL_NO_ERROR) {
            undo.run();
            throw new GpuException(
                    error == GL_OUT_OF_MEMORY
                            ? "the GPU has no memory for " + what
                            : "GL error 0x" + Integer.toHexString(error) + " by the time of making " + what);
        }
    }

    /**
     * Returns {@link #ZERO_BYTES} zeros to clear new buffers and images with. GL leaves new memory undefined, though
     * WebGL clears it.
     */
    ByteBuffer zeros() {
        if (zeros == null) {
            zeros = ByteBuffer.allocateDirect(ZERO_BYTES);
        }
        return zeros;
    }

    /** Notes that the next draw must bind its resources again. */
    void invalidateBindings() {
        bindingsInvalid = true;
    }

    /** Returns whether {@link #invalidateBindings} was called since the last call of this method. */
    boolean takeBindingsInvalid() {
        boolean was = bindingsInvalid;
        bindingsInvalid = false;
        return was;
    }

    int program() {
        return program;
    }

    void useProgram(int name) {
        if (program != name) {
            program = name;
            gl.useProgram(name);
        }
    }

    int framebuffer() {
        return framebuffer;
    }

    void bindFramebuffer(int name) {
        if (framebuffer != name) {
            framebuffer = name;
            gl.bindFramebuffer(GL_FRAMEBUFFER, name);
        }
    }

    void bindArrayBuffer(int name) {
        if (arrayBuffer != name) {
            arrayBuffer = name;
            gl.bindBuffer(GL_ARRAY_BUFFER, name);
        }
    }

    void bindIndexBuffer(int name) {
        if (indexBuffer != name) {
            indexBuffer = name;
            gl.bindBuffer(GL_ELEMENT_ARRAY_BUFFER, name);
        }
    }

    void bindUniformRange(int point, int buffer, int offset, int size) {
        uniformRanges.bind(point, buffer, offset, size);
    }

    void bindStorageRange(int point, int buffer, int offset, int size) {
        storageRanges.bind(point, buffer, offset, size);
    }

    void bindTexture(int unit, int target, int name) {
        if (textures[unit] != name) {
            selectTexture(unit, target, name);
        }
    }

    /** Makes a texture the one that {@code glTex*} calls change. */
    void selectTexture(int unit, int target, int name) {
        if (activeUnit != unit) {
            activeUnit = unit;
            gl.activeTexture(GL_TEXTURE0 + unit);
        }
        if (textures[unit] != name) {
            textures[unit] = name;
            gl.bindTexture(target, name);
        }
    }

    void bindSampler(int unit, int name) {
        if (samplers[unit] != name) {
            samplers[unit] = name;
            gl.bindSampler(unit, name);
        }
    }

    /** @param wanted a bit for each location */
    void enableAttributes(int wanted) {
        for (int changed = enabledAttributes ^ wanted; changed != 0; changed &= changed - 1) {
            int location = Integer.numberOfTrailingZeros(changed);
            if ((wanted >>> location & 1) != 0) {
                gl.enableVertexAttribArray(location);
            } else {
                gl.disableVertexAttribArray(location);
            }
        }
        enabledAttributes = wanted;
    }

    /** @param start where the input's first element lies in the buffer */
    void pointAttribute(Program.Input input, int buffer, long start) {
        int location = input.location();
        VertexFormat format = input.format();
        long offset = start + input.offset();
        if (attributeBuffers[location] != buffer
                || attributeOffsets[location] != offset
                || attributeStrides[location] != input.stride()
                || attributeFormats[location] != format) {
            attributeBuffers[location] = buffer;
            attributeOffsets[location] = offset;
            attributeStrides[location] = input.stride();
            attributeFormats[location] = format;
            bindArrayBuffer(buffer);
            int type = GlEnums.componentType(format);
            if (format.scalar() == Scalar.FLOAT) {
                gl.vertexAttribPointer(location, format.components(), type, type != GL_FLOAT, input.stride(), offset);
            } else {
                gl.vertexAttribIPointer(location, format.components(), type, input.stride(), offset);
            }
        }
        if (attributePerInstance[location] != input.perInstance()) {
            attributePerInstance[location] = input.perInstance();
            gl.vertexAttribDivisor(location, input.perInstance() ? 1 : 0);
        }
    }
}
