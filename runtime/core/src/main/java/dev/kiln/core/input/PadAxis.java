package dev.kiln.core.input;

/** A stick's axis, from -1 (left, up) to 1 (right, down), or a trigger, from 0 to 1. */
public enum PadAxis {
    LEFT_X,
    LEFT_Y,
    RIGHT_X,
    RIGHT_Y,
    LEFT_TRIGGER,
    RIGHT_TRIGGER
}
