package dev.kiln.core.gpu;

/** A way to filter and wrap images; see {@link SamplerDesc}. */
public record Sampler(long id) implements Handle {}
