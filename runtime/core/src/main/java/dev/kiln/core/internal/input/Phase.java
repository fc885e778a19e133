package dev.kiln.core.internal.input;

/** The two places where a game reads input. They run at different rates, so each keeps its own list of news. */
public enum Phase {
    UPDATE,
    DRAW
}
