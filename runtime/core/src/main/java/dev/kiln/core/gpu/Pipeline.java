package dev.kiln.core.gpu;

import dev.kiln.pack.Internal;

/** Shaders and the fixed state around them; see {@link PipelineDesc}. */
public record Pipeline(long id) implements Handle {
    @Internal
    public Pipeline {}
}
