package dev.kiln.core.internal.loop;

/** The two places where a game reads input. They run at different rates, so each keeps its own list of news. */
enum Phase {
    UPDATE,
    DRAW
}
