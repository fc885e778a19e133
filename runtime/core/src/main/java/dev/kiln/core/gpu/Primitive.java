package dev.kiln.core.gpu;

/** What vertices are joined into. */
public enum Primitive {
    POINTS,
    LINES,
    LINE_STRIP,
    TRIANGLES,
    TRIANGLE_STRIP
}
