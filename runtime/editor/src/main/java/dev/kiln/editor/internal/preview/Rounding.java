package dev.kiln.editor.internal.preview;

import dev.kiln.world.FloatField;

/** Keeps the numbers that an edit writes short, and within their fields' ranges. */
public final class Rounding {
    /** What a handle gives is rounded to this many in a unit, so that files stay readable. */
    private static final double FINEST = 10_000;

    private Rounding() {}

    /** A number that has not really changed keeps all its digits. */
    public static float tidy(float old, double value) {
        return Math.abs(value - old) < 0.1 / FINEST ? old : rounded(value);
    }

    public static float rounded(double value) {
        double rounded = Math.rint(value * FINEST) / FINEST;
        return (float) Math.max(-Float.MAX_VALUE, Math.min(rounded, Float.MAX_VALUE));
    }

    public static float within(FloatField field, float value) {
        return Math.max(field.least(), Math.min(value, field.most()));
    }
}
