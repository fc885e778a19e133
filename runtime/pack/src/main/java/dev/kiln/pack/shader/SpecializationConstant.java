package dev.kiln.pack.shader;

import dev.kiln.pack.Internal;

/**
 * A constant that may be given another value when a pipeline is made.
 *
 * @param id its {@code constant_id}
 * @param defaultBits the bits of its value in the source; a {@code bool} is 0 or 1
 * @param sizesBlock whether it is known to give the length of an array in a block, and so may not exceed its default
 */
public record SpecializationConstant(String name, int id, Scalar type, long defaultBits, boolean sizesBlock) {
    @Internal
    public SpecializationConstant {}
}
