package dev.kiln.core.input;

/** A button of a gamepad. The four face buttons are named by place, since makers label them differently. */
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
    RIGHT
}
