package dev.kiln.net;

/** Where a game puts what a local player does. A value holds until it is set again. */
public final class PlayerInput {
    private final ControlSet controls;
    private long value;
    /** Buttons that went down since the last step, so that a tap between two steps is not lost. */
    private long presses;

    PlayerInput(ControlSet controls) {
        this.controls = controls;
    }

    /** Sets a button. Even a press that ends before the next step is seen by that step. */
    public PlayerInput set(ButtonControl button, boolean down) {
        long before = value;
        put(button, down ? 1 : 0);
        presses |= value & ~before;
        return this;
    }

    /** Sets an axis. What is beyond -1 or 1 counts as that. */
    public PlayerInput set(AxisControl axis, float amount) {
        return put(axis, axis.encode(amount));
    }

    /** Sets a number, or refuses one outside its range. */
    public PlayerInput set(IntControl number, int amount) {
        return put(number, number.encode(amount));
    }

    private PlayerInput put(Control control, long bits) {
        control.requireIn(controls);
        value = control.with(value, bits);
        return this;
    }

    /** The input for the next step. */
    long take() {
        long input = value | presses;
        presses = 0;
        return input;
    }
}
