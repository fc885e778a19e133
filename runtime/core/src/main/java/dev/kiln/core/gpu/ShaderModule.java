package dev.kiln.core.gpu;

import dev.kiln.pack.Internal;

/** One baked shader stage, ready for pipelines. */
public record ShaderModule(long id) implements Handle {
    @Internal
    public ShaderModule {}
}
