package dev.kiln.pipeline.kinds.image;

/** A rectangle of pixels. */
public record Area(int x, int y, int width, int height) {}
