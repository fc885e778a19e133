package dev.kiln.core.gpu;

import dev.kiln.pack.Internal;

/** What a pass draws into; see {@link TargetDesc}. */
public record RenderTarget(long id) implements Handle {
    @Internal
    public RenderTarget {}
}
