package dev.kiln.pack.shader;

/** The kind of image view that a binding takes. */
public enum ImageShape {
    /** The binding takes no image. */
    NONE,
    FLAT_1D,
    ARRAY_1D,
    FLAT_2D,
    ARRAY_2D,
    MULTISAMPLED_2D,
    MULTISAMPLED_ARRAY_2D,
    VOLUME,
    CUBE,
    CUBE_ARRAY,
    BUFFER
}
