package dev.kiln.core.gpu;

import dev.kiln.pack.Internal;

/** A way to filter and wrap images; see {@link SamplerDesc}. */
public record Sampler(long id) implements Handle {
    @Internal
    public Sampler {}
}
