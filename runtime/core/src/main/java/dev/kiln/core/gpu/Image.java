package dev.kiln.core.gpu;

import dev.kiln.pack.Internal;

/** Pixels to sample, draw into or write from compute; see {@link ImageDesc}. */
public record Image(long id) implements Handle {
    @Internal
    public Image {}
}
