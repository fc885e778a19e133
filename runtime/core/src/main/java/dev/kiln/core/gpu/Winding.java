package dev.kiln.core.gpu;

/** The order of a triangle's corners as the picture shows them. */
public enum Winding {
    COUNTER_CLOCKWISE,
    CLOCKWISE
}
