package dev.kiln.core.game;

import dev.kiln.core.canvas.Canvas;
import dev.kiln.core.input.Input;

/**
 * The frame being drawn. It is one object that is used again, so its values hold only during the call.
 *
 * <p>Only Kiln implements this interface, and later releases may add to it.
 */
public interface Frame {
    /** The canvas, ready to draw. It is drawn over whatever passes the game makes on the device in this frame. */
    Canvas canvas();

    /** The player's devices. */
    Input input();

    /** The window. */
    Window window();

    /** How many frames came before this one. */
    long number();

    /** Seconds of play since the first frame. Time stands still while the game is paused. */
    double time();

    /** Seconds of play since the previous frame. */
    float delta();

    /** How far this frame lies past the latest update, as a share of one step. It is at least 0 and less than 1. */
    float alpha();

    /** Where to draw something that the latest update moved from {@code previous} to {@code current}. */
    default float interpolate(float previous, float current) {
        return previous + (current - previous) * alpha();
    }
}
