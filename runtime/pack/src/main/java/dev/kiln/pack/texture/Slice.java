package dev.kiln.pack.texture;

import dev.kiln.pack.Internal;

/**
 * A named rectangle that the artist marked in a sprite, such as a hit box. All is in the sprite's pixels.
 *
 * @param firstFrame the slice lies here from this frame on, until another of its name takes over
 * @param pivotX the slice's pivot, or its left edge if it has none
 * @param pivotY the slice's pivot, or its top edge if it has none
 */
public record Slice(String name, int firstFrame, int x, int y, int width, int height, int pivotX, int pivotY) {
    @Internal
    public Slice {}
}
