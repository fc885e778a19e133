package dev.kiln.core.internal.gl;

import dev.kiln.core.internal.gl.binding.Gl;
import dev.kiln.pack.internal.portable.Buffers;
import dev.kiln.pack.shader.PlainUniforms;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** One stage's push constants, or a uniform block on ES 2.0, as the array uniform that the baked GLSL reads. */
final class PlainBlock {
    private static final int VECTOR_BYTES = 16;

    private final Gl gl;
    private final boolean asFloats;
    private final int location;
    private final int offset;
    private final int vectors;
    private final int[] integers;

    /** The values that the program has now, which start as zeros, and the values that it is about to be given. */
    private ByteBuffer held;

    private ByteBuffer next;

    PlainBlock(GlState state, int location, PlainUniforms uniforms) {
        gl = state.gl;
        asFloats = state.driver.es2;
        this.location = location;
        offset = uniforms.offset();
        vectors = uniforms.vectors();
        integers = uniforms.integerOffsets().stream()
                .mapToInt(integer -> integer - offset)
                .toArray();
        held = ByteBuffer.allocateDirect(vectors * VECTOR_BYTES).order(ByteOrder.LITTLE_ENDIAN);
        next = ByteBuffer.allocateDirect(vectors * VECTOR_BYTES).order(ByteOrder.LITTLE_ENDIAN);
    }

    /**
     * Sets the uniform from the block that starts at {@code start} in {@code bytes}, unless the program has those
     * values already.
     */
    void set(ByteBuffer bytes, int start) {
        Buffers.copy(bytes, start + offset, next, 0, Math.min(next.capacity(), bytes.limit() - start - offset));
        for (int integer : integers) {
            next.putFloat(integer, next.getInt(integer));
        }
        if (!next.equals(held)) {
            if (asFloats) {
                gl.uniform4fv(location, vectors, next);
            } else {
                gl.uniform4uiv(location, vectors, next);
            }
            ByteBuffer given = next;
            next = held;
            held = given;
        }
    }
}
