package dev.kiln.core.gpu;

/**
 * Names a resource of one device. A handle is a value that holds a slot and that slot's generation, so one that
 * outlives its resource is refused and never reaches another.
 */
public sealed interface Handle permits Buffer, Image, Sampler, ShaderModule, Pipeline, RenderTarget, Bindings {
    /**
     * A number that differs from that of every other resource of this type. It has no other meaning, and a device
     * refuses a handle whose id it did not give out.
     */
    long id();
}
