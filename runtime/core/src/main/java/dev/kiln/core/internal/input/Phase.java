package dev.kiln.core.internal.input;

/**
 * The two places where a game reads input. They run at different rates, so each keeps its own record of what has
 * changed.
 */
public enum Phase {
    UPDATE,
    DRAW
}
