package dev.kiln.pack.shader;

import dev.kiln.pack.Internal;

/**
 * Where GLSL expects a binding. An image that is sampled with two samplers is two resources.
 *
 * @param name what the program is asked for; an array's elements are {@code name[0]}, {@code name[1]} and so on
 * @param samplerSet with {@code samplerBinding}, the binding whose sampler a {@link Kind#TEXTURE} is read through: its
 *     own if it is a combined image sampler, and -1 if it needs none
 * @param samplerElement which of an array of separate samplers that is; otherwise 0
 * @param slot the first of {@code count} slots; see {@link Kind} for what it counts
 */
public record GlResource(
        Kind kind,
        String name,
        int set,
        int binding,
        int samplerSet,
        int samplerBinding,
        int samplerElement,
        int slot,
        int count) {
    @Internal
    public GlResource {}

    /** The texels in one row of a {@link Kind#STORAGE_TEXTURE}. Each holds 16 bytes. */
    public static final int STORAGE_TEXTURE_WIDTH = 1024;

    /** Added to the name of a {@link Kind#STORAGE_TEXTURE}, this names its {@code ivec2} of offset and size in bytes. */
    public static final String RANGE_SUFFIX = "_range";

    /** What GL object a resource is. */
    public enum Kind {
        /** A uniform block. Slots count from 0 in each stage, and the renderer assigns the binding points. */
        UNIFORM_BLOCK,
        /** A sampler uniform. Slots count from 0 in each stage, and the renderer assigns the texture units. */
        TEXTURE,
        /** A storage buffer as an {@code RGBA32UI} texture. Its slot is counted with those of {@link #TEXTURE}. */
        STORAGE_TEXTURE,
        /** A shader storage block. The slot is its binding point, which the code states. */
        STORAGE_BLOCK,
        /** An image uniform. The slot is its image unit, which the code states. */
        IMAGE
    }
}
