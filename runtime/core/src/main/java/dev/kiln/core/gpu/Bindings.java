package dev.kiln.core.gpu;

/** A lasting set of {@link Resources}, which is cheaper to bind again and again. */
public record Bindings(long id) implements Handle {}
