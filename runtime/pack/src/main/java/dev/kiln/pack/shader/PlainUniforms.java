package dev.kiln.pack.shader;

import dev.kiln.pack.Internal;
import java.util.List;

/**
 * A block that GLSL reads from one array uniform: push constants, or a uniform block on {@code gles20}. The array is
 * the block's own bytes, so one call uploads it: {@code glUniform4uiv}, or on {@code gles20} {@code glUniform4fv}.
 *
 * @param name the array's name
 * @param set -1 for push constants
 * @param binding -1 for push constants
 * @param offset the byte of the block at which the array starts, a multiple of 16
 * @param vectors the array's length. Its last element may reach up to 12 bytes past the block's end, which are not read
 * @param integerOffsets the offsets in the block of the 32-bit integers that must be uploaded as the {@code float} of
 *     the same value; only {@code gles20} has any
 */
public record PlainUniforms(String name, int set, int binding, int offset, int vectors, List<Integer> integerOffsets) {
    @Internal
    public PlainUniforms {}

    /** Whether the bytes are the push constants, and not a bound buffer's. */
    public boolean isPushConstants() {
        return set < 0;
    }
}
