package dev.kiln.core.internal.quad;

/**
 * Sine and cosine from a table and one correction, good to a float's last digits. {@link Math#sin} would cost more than
 * all the rest of a sprite, and a bare table makes slow turns of large sprites judder.
 */
public final class Trig {
    private static final int STEPS = 1024;
    private static final int QUARTER = STEPS / 4;
    private static final double STEP = 2 * Math.PI / STEPS;
    private static final float[] SINES = new float[STEPS];

    /** Adding this leaves the nearest whole number in a double's low bits, with no conversion to check. */
    private static final double ROUNDER = 0x1.8p52;

    static {
        for (int step = 0; step < STEPS; step++) {
            SINES[step] = step == STEPS / 2 ? 0 : (float) StrictMath.sin(step * STEP);
        }
    }

    private Trig() {}

    public static float sin(float radians) {
        return wave(radians, 0);
    }

    public static float cos(float radians) {
        return wave(radians, QUARTER);
    }

    private static float wave(float radians, int phase) {
        double steps = radians * (1 / STEP);
        double rounded = steps + ROUNDER;
        float rest = (float) ((steps - (rounded - ROUNDER)) * STEP);
        int index = (int) Double.doubleToRawLongBits(rounded) + phase;
        float value = SINES[index & STEPS - 1];
        float slope = SINES[index + QUARTER & STEPS - 1];
        return value + rest * (slope - 0.5f * rest * value);
    }
}
