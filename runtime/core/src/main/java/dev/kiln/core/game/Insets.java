package dev.kiln.core.game;

/** How far in from each edge of the window something reaches, in the window's units. */
public record Insets(float left, float top, float right, float bottom) {
    /** Nothing at any edge. */
    public static final Insets NONE = new Insets(0, 0, 0, 0);
}
