package dev.kiln.pack.texture;

/** What lies beyond a texture's edges. */
public enum Wrap {
    /** The edge texels go on. */
    CLAMP,
    /** The picture is tiled. */
    REPEAT,
    /** The picture is tiled, and every other tile is mirrored. */
    MIRROR
}
