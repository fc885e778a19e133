package dev.kiln.core.gpu;

/** A quantity that a device bounds. */
public enum Limit {
    /** The longest side of a flat image or a render target, in pixels. */
    IMAGE_SIZE,
    /** The side of a cube image. */
    CUBE_SIZE,
    /** The longest side of a volume. */
    VOLUME_SIZE,
    /** The layers of an array image. */
    IMAGE_LAYERS,
    /** The images that a fragment or compute stage samples, and its samplers. A lowered storage buffer counts as one. */
    FRAGMENT_TEXTURES,
    /** The same for a vertex shader. */
    VERTEX_TEXTURES,
    /** The locations of a vertex shader's inputs. */
    VERTEX_ATTRIBUTES,
    /** The colour images of one target. */
    COLOR_ATTACHMENTS,
    /** The samples per pixel of a target. */
    SAMPLES,
    /** The anisotropy beyond which a sampler gains nothing. */
    ANISOTROPY,
    /** The sets of a pipeline: one more than the highest set number. */
    DESCRIPTOR_SETS,
    /** The uniform blocks of one stage. */
    UNIFORM_BLOCKS,
    /** The storage buffers of one stage. */
    STORAGE_BUFFERS,
    /** The storage images of one stage. */
    STORAGE_IMAGES,
    /** The 16-byte vectors that GL holds for a vertex stage's push constants and, on {@code gles20}, its blocks. */
    VERTEX_UNIFORM_VECTORS,
    /** The same for a fragment stage. */
    FRAGMENT_UNIFORM_VECTORS,
    /** The invocations in one workgroup. */
    WORKGROUP_INVOCATIONS,
    /** The size of a uniform block. */
    UNIFORM_BLOCK_BYTES,
    /** The size of a storage buffer. */
    STORAGE_BUFFER_BYTES,
    /** The size of a pipeline's push constants. */
    PUSH_CONSTANT_BYTES,
    /** The workgroups of a dispatch, along each axis. */
    WORKGROUPS
}
