package dev.kiln.core.gpu;

/**
 * Names a resource of one device. A handle is a value that holds a slot and that slot's generation, so one that
 * outlives its resource is refused and never reaches another.
 */
public sealed interface Handle permits Buffer, Image, Sampler, ShaderModule, Pipeline, RenderTarget, Bindings {
    /** Differs from that of every other resource of this type. It means nothing else. */
    long id();
}
