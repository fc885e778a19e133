package dev.kiln.core.gpu;

/** The shape of an image. */
public enum ImageType {
    /** For {@code sampler2D}. */
    FLAT,
    /** For {@code samplerCube}: six layers, in the order +X, -X, +Y, -Y, +Z, -Z. */
    CUBE,
    /** For {@code sampler2DArray}. */
    ARRAY,
    /** For {@code sampler3D}; its layers are the slices. */
    VOLUME
}
