package dev.kiln.core.input;

/** A button of the mouse. The first finger on a touch screen also presses {@link #LEFT}. */
public enum MouseButton implements Button {
    LEFT,
    MIDDLE,
    RIGHT,
    BACK,
    FORWARD
}
