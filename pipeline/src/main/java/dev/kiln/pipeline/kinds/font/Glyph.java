package dev.kiln.pipeline.kinds.font;

/** A glyph of a face. Several characters may share one. */
record Glyph(Face face, int index) {}
