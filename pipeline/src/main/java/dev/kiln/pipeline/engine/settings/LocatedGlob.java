package dev.kiln.pipeline.engine.settings;

/** A pattern, and the place in the settings where it stands. */
public record LocatedGlob(Glob glob, Origin origin) {}
