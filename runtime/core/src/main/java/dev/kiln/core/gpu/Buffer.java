package dev.kiln.core.gpu;

import dev.kiln.pack.Internal;

/** Vertices, indices, a uniform block or a storage block; see {@link BufferDesc}. */
public record Buffer(long id) implements Handle {
    @Internal
    public Buffer {}
}
