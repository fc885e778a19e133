package dev.kiln.core.widget;

import dev.kiln.core.canvas.Canvas;

/** Draws something of the game's own among the widgets. Keep it in a field, since a capturing lambda allocates. */
@FunctionalInterface
public interface Drawing {
    /** Draws into the rectangle that the layout gave it. The canvas's state is restored afterwards. */
    void draw(Canvas canvas, float x, float y, float width, float height);
}
