package dev.kiln.core.internal.input;

import static dev.kiln.core.input.PadButton.*;

import dev.kiln.core.input.Button;
import dev.kiln.core.input.Input;
import dev.kiln.core.input.KeyCode;

/**
 * Turns one axis of the arrow keys, the d-pad and the left stick into steps, which repeat while a direction is held.
 */
public final class DirectionRepeater {
    private static final float FIRST_REPEAT_SECONDS = 0.4f;
    private static final float REPEAT_SECONDS = 0.12f;

    private final Button[] back;
    private final Button[] forth;
    private int held;
    private float untilRepeat;

    private DirectionRepeater(Button[] back, Button[] forth) {
        this.back = back;
        this.forth = forth;
    }

    public static DirectionRepeater vertical() {
        return new DirectionRepeater(
                new Button[] {KeyCode.UP, UP, LEFT_STICK_UP}, new Button[] {KeyCode.DOWN, DOWN, LEFT_STICK_DOWN});
    }

    public static DirectionRepeater horizontal() {
        return new DirectionRepeater(
                new Button[] {KeyCode.LEFT, LEFT, LEFT_STICK_LEFT},
                new Button[] {KeyCode.RIGHT, RIGHT, LEFT_STICK_RIGHT});
    }

    /** This frame's step: -1, 0 or 1. */
    public int step(Input input, float seconds) {
        int before = held;
        held = any(input, forth, false) - any(input, back, false);
        int pressed = any(input, forth, true) - any(input, back, true);
        if (pressed != 0 || held != before) {
            untilRepeat = FIRST_REPEAT_SECONDS;
            return pressed != 0 ? pressed : held;
        }
        untilRepeat -= seconds;
        if (untilRepeat > 0) {
            return 0;
        }
        untilRepeat = REPEAT_SECONDS;
        return held;
    }

    /** Ignores whatever is held now until it is released. */
    public void ignoreHeld(Input input) {
        held = any(input, forth, false) - any(input, back, false);
        untilRepeat = Float.POSITIVE_INFINITY;
    }

    private static int any(Input input, Button[] buttons, boolean pressed) {
        for (Button button : buttons) {
            if (pressed ? input.pressed(button) : input.down(button)) {
                return 1;
            }
        }
        return 0;
    }
}
