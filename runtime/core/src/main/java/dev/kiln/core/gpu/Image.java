package dev.kiln.core.gpu;

/** Pixels to sample, draw into or write from compute; see {@link ImageDesc}. */
public record Image(long id) implements Handle {}
