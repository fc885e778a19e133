package dev.kiln.net;

/** A control from -1 to 1, in steps of 1/127. It takes 8 bits. */
public final class AxisControl extends Control {
    private static final float STEPS = 127;

    AxisControl(ControlSet owner, String name, int shift) {
        super(owner, name, shift, Byte.SIZE);
    }

    /** Keys and a stick may add up to more than 1, so this clamps. */
    long encode(float value) {
        return Math.round(Math.max(-1, Math.min(value, 1)) * STEPS);
    }

    float decode(long input) {
        return Math.max(-1, (byte) bitsOf(input) / STEPS);
    }
}
