package dev.kiln.core.gpu;

import dev.kiln.pack.Internal;

/** A lasting set of {@link Resources}, which is cheaper to bind again and again. */
public record Bindings(long id) implements Handle {
    @Internal
    public Bindings {}
}
