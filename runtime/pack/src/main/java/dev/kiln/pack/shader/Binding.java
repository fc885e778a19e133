package dev.kiln.pack.shader;

import dev.kiln.pack.Internal;
import java.util.Optional;
import java.util.Set;

/**
 * A resource that a shader declares.
 *
 * @param name the variable's name, or the block's if the block has no instance name
 * @param count the length of an array of descriptors, 1 if it is no array, or 0 if the array has no stated length
 * @param stages the stages whose code uses it; empty if it is only declared, and then nothing need be bound to it
 * @param written whether the code may store to it
 * @param block the layout of a uniform or storage buffer
 * @param texel what an image's texels are read as; {@link Scalar#FLOAT} if it is no image
 * @param shadow whether it is sampled with a depth comparison
 * @param meetsSampler whether it is an image that is known to be read through a separate sampler
 */
public record Binding(
        String name,
        int set,
        int binding,
        DescriptorKind kind,
        int count,
        Set<Stage> stages,
        boolean written,
        Optional<Block> block,
        ImageShape shape,
        Scalar texel,
        boolean shadow,
        boolean meetsSampler,
        StorageFormat format) {
    @Internal
    public Binding {}

    /** Whether any stage's code uses it. */
    public boolean used() {
        return !stages.isEmpty();
    }

    /** Whether {@code other} has the same set and binding number. */
    boolean sharesPlaceWith(Binding other) {
        return set == other.set && binding == other.binding;
    }

    @Override
    public String toString() {
        return kind + " '" + name + (count == 1 ? "" : count == 0 ? "[]" : "[" + count + "]") + "'";
    }
}
