package dev.kiln.pack.texture;

/** How a texture is sampled between texels. */
public enum Filter {
    /** The nearest texels are blended. */
    LINEAR,
    /** The nearest texel is taken, as pixel art needs. */
    NEAREST
}
