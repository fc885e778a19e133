package dev.kiln.pack.shader;

/** The format that a shader states for a storage image, as in {@code layout(rgba8)}. */
public enum StorageFormat {
    /** It states none, or the binding is no storage image. Packs from 0.1.0 have only this. */
    UNSTATED,
    RGBA8,
    RGBA16F,
    R32F,
    RGBA32F,
    /** Any of GLSL's other formats. */
    OTHER
}
