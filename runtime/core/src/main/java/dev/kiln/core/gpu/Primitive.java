package dev.kiln.core.gpu;

/** What vertices are joined into. */
public enum Primitive {
    /** The vertex stage must write {@code gl_PointSize}. */
    POINTS,
    LINES,
    LINE_STRIP,
    TRIANGLES,
    TRIANGLE_STRIP
}
