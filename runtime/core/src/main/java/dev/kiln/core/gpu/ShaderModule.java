package dev.kiln.core.gpu;

/** One baked shader stage, ready for pipelines. */
public record ShaderModule(long id) implements Handle {}
