package dev.kiln.core.gpu;

/** Something that not every device can do. {@code gles20} has none of these, whatever its driver's extensions. */
public enum Feature {
    /** Draws of more than one instance, a first instance, and per-instance vertex layouts. */
    INSTANCING,
    /** {@link IndexType#UINT32}. */
    INDEX_32,
    /** Storage buffers that shaders only read. */
    STORAGE_BUFFERS,
    /** Compute pipelines, storage images, and storage buffers that shaders write. */
    COMPUTE,
    /** {@link ImageType#ARRAY} and {@link ImageType#VOLUME}. */
    LAYERED_IMAGES,
    /**
     * Mipmaps and repeating for images whose sides are not powers of two. Without it they are clamped and only their
     * first level is read.
     */
    ANY_SIZE_MIPMAPS,
    /** {@link Blend.Operation#MIN} and {@link Blend.Operation#MAX}. */
    MIN_MAX_BLEND
}
