package dev.kiln.core.gpu;

/** Shaders and the fixed state around them; see {@link PipelineDesc}. */
public record Pipeline(long id) implements Handle {}
