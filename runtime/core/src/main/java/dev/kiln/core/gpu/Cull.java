package dev.kiln.core.gpu;

/** Which triangles are dropped. */
public enum Cull {
    NONE,
    FRONT,
    BACK
}
