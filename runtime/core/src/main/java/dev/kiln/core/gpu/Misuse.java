package dev.kiln.core.gpu;

/** A mistake in the use of a device; see {@link MisuseException}. */
public enum Misuse {
    /** A call from a thread other than the one that opened the device. */
    WRONG_THREAD,
    /** A call after {@link Device#close}. */
    DEVICE_CLOSED,
    /** A handle whose resource was destroyed. */
    STALE_HANDLE,
    /** A handle that this device did not make. */
    FOREIGN_HANDLE,
    /** Destroying or replacing the screen or its image. */
    OWNED_BY_DEVICE,
    /** A command outside {@link Device#beginFrame} and {@link Device#endFrame}. */
    NO_FRAME,
    /** Beginning a frame, or resizing the screen, in a frame. */
    INSIDE_FRAME,
    /** A drawing command outside a pass. */
    NO_PASS,
    /** A call that must wait until the pass has ended. */
    INSIDE_PASS,
    /** A label that is not popped in the pass or frame that pushed it. */
    UNBALANCED_LABELS,
    /** A draw, dispatch or push with no pipeline of that kind in use. */
    NO_PIPELINE,
    /** A descriptor that contradicts itself or has a value out of range. */
    BAD_DESCRIPTOR,
    /** A {@link Feature} or format that this device lacks. */
    UNSUPPORTED,
    /** More than a {@link Limit} allows. */
    OVER_LIMIT,
    /** An offset, count or rectangle that reaches outside its resource. */
    OUT_OF_RANGE,
    /** Bytes that are not as many as the image or rectangle takes. */
    WRONG_DATA_SIZE,
    /** A resource used as what it was not made for. */
    WRONG_USAGE,
    /** Shaders of the wrong stage, or whose interfaces do not fit. */
    SHADER_MISMATCH,
    /** A vertex input that no attribute of its type feeds. */
    VERTEX_LAYOUT_MISMATCH,
    /** A pipeline that needs samples, depth or stencil that the pass's target lacks. */
    TARGET_MISMATCH,
    /** A resource that the pipeline reads and nothing is bound to. */
    MISSING_RESOURCE,
    /** A bound resource of another kind or shape than the shader declares. */
    WRONG_RESOURCE,
    /** A buffer that is smaller than the block bound to it. */
    BUFFER_TOO_SMALL,
    /** A stream buffer that was not written in this frame. */
    STREAM_NOT_WRITTEN,
    /** A draw or dispatch before the pipeline's push constants were given. */
    MISSING_PUSH_CONSTANTS,
    /** Sampling an image in the pass that draws into it, or reading what a draw of the same pass stored to. */
    FEEDBACK_LOOP
}
