package dev.kiln.ship;

/** How a phone is held to play. */
public enum Orientation {
    LANDSCAPE,
    PORTRAIT,
    ANY
}
