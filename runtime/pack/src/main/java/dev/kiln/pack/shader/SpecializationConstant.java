package dev.kiln.pack.shader;

import dev.kiln.pack.Internal;

/**
 * A constant that may be given another value when a pipeline is made.
 *
 * @param id its {@code constant_id}
 * @param defaultBits the bits of its value in the source; a {@code bool} is 0 or 1
 */
public record SpecializationConstant(String name, int id, Scalar type, long defaultBits) {
    @Internal
    public SpecializationConstant {}
}
