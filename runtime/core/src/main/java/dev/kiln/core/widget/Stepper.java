package dev.kiln.core.widget;

import dev.kiln.core.input.Input;
import dev.kiln.core.input.KeyCode;
import dev.kiln.core.input.PadAxis;
import dev.kiln.core.input.PadButton;

/** Turns one axis of the arrows, the direction pad and the left stick into steps, which repeat while it is held. */
final class Stepper {
    private static final float FIRST_REPEAT_SECONDS = 0.4f;
    private static final float REPEAT_SECONDS = 0.12f;

    // A stick lets go later than it takes hold, so that one resting on the edge does not chatter.
    private static final float STICK_TAKES_HOLD = 0.6f;
    private static final float STICK_LETS_GO = 0.4f;

    private record Way(KeyCode key, PadButton pad) {
        int down(Input input) {
            return input.down(key) || input.down(pad) ? 1 : 0;
        }

        int pressed(Input input) {
            return input.pressed(key) || input.pressed(pad) ? 1 : 0;
        }
    }

    private final Way back;
    private final Way forth;
    private final PadAxis stick;
    private int held;
    private float untilRepeat;

    private Stepper(Way back, Way forth, PadAxis stick) {
        this.back = back;
        this.forth = forth;
        this.stick = stick;
    }

    static Stepper vertical() {
        return new Stepper(new Way(KeyCode.UP, PadButton.UP), new Way(KeyCode.DOWN, PadButton.DOWN), PadAxis.LEFT_Y);
    }

    static Stepper horizontal() {
        return new Stepper(
                new Way(KeyCode.LEFT, PadButton.LEFT), new Way(KeyCode.RIGHT, PadButton.RIGHT), PadAxis.LEFT_X);
    }

    /** This frame's step: -1, 0 or 1. */
    int step(Input input, float seconds) {
        int before = held;
        held = direction(input);
        int pressed = forth.pressed(input) - back.pressed(input);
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

    /** Has whatever is held now count for nothing until it is let go. */
    void ignoreHeld(Input input) {
        held = direction(input);
        untilRepeat = Float.POSITIVE_INFINITY;
    }

    private int direction(Input input) {
        float tilt = input.axis(stick);
        boolean tilted = Math.abs(tilt) > (held == 0 ? STICK_TAKES_HOLD : STICK_LETS_GO);
        return Integer.signum(forth.down(input) - back.down(input) + (tilted ? (int) Math.signum(tilt) : 0));
    }
}
