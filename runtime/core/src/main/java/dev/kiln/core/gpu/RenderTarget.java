package dev.kiln.core.gpu;

/** What a pass draws into; see {@link TargetDesc}. */
public record RenderTarget(long id) implements Handle {}
