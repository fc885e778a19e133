package dev.kiln.core.input;

import org.jspecify.annotations.Nullable;

/**
 * A button of a gamepad. The four face buttons are named by place, since makers label them differently. The triggers and
 * each direction of a stick count as buttons too, which are down while they are pushed more than about half way.
 */
public enum PadButton implements Button {
    SOUTH,
    EAST,
    WEST,
    NORTH,
    BACK,
    GUIDE,
    START,
    LEFT_STICK,
    RIGHT_STICK,
    LEFT_SHOULDER,
    RIGHT_SHOULDER,
    UP,
    DOWN,
    LEFT,
    RIGHT,
    LEFT_TRIGGER(PadAxis.LEFT_TRIGGER, 1),
    RIGHT_TRIGGER(PadAxis.RIGHT_TRIGGER, 1),
    LEFT_STICK_UP(PadAxis.LEFT_Y, -1),
    LEFT_STICK_DOWN(PadAxis.LEFT_Y, 1),
    LEFT_STICK_LEFT(PadAxis.LEFT_X, -1),
    LEFT_STICK_RIGHT(PadAxis.LEFT_X, 1),
    RIGHT_STICK_UP(PadAxis.RIGHT_Y, -1),
    RIGHT_STICK_DOWN(PadAxis.RIGHT_Y, 1),
    RIGHT_STICK_LEFT(PadAxis.RIGHT_X, -1),
    RIGHT_STICK_RIGHT(PadAxis.RIGHT_X, 1);

    private final @Nullable PadAxis axis;
    private final int sign;

    PadButton() {
        this(null, 0);
    }

    PadButton(@Nullable PadAxis axis, int sign) {
        this.axis = axis;
        this.sign = sign;
    }

    /** The axis that presses this button, or null if it is an ordinary button. */
    public @Nullable PadAxis axis() {
        return axis;
    }

    /** The direction in which its {@link #axis} presses it, which is -1 or 1. It is 0 for an ordinary button. */
    public int sign() {
        return sign;
    }
}
