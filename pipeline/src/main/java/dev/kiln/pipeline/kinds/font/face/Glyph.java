package dev.kiln.pipeline.kinds.font.face;

/** A glyph of a face. Several characters may share one. */
public record Glyph(Face face, int index) {}
