package dev.kiln.core.gpu;

/** Vertices, indices, a uniform block or a storage block; see {@link BufferDesc}. */
public record Buffer(long id) implements Handle {}
