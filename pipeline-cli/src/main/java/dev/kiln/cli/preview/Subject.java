package dev.kiln.cli.preview;

import dev.kiln.core.canvas.Canvas;
import dev.kiln.core.input.Input;

/** An asset as the preview shows it. Its size is asked for every frame, since a reload may change it. */
interface Subject {
    int width();

    int height();

    /** Draws it 1:1 from the origin, as it is this many seconds after it was opened. */
    void draw(Canvas canvas, double seconds);

    /** Reacts to keys of its own. */
    default void update(Input input) {}
}
