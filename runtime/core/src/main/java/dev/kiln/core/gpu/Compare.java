package dev.kiln.core.gpu;

/** When a new depth or stencil value passes against the stored one. */
public enum Compare {
    NEVER,
    LESS,
    EQUAL,
    LESS_OR_EQUAL,
    GREATER,
    NOT_EQUAL,
    GREATER_OR_EQUAL,
    ALWAYS
}
