package dev.kiln.core.mixer;

/**
 * Reads a block from between a sound's frames, along a Catmull-Rom spline. This is the mixer's inner loop. Positions are
 * fixed-point numbers with 32 bits of fraction, so they never drift.
 */
final class Spline {
    /** The curve passes from the second of this many frames to the third. */
    static final int TAPS = 4;

    /** Fine enough to err less than the curve itself does, and small enough to stay in the nearest cache. */
    private static final int STEP_BITS = 10;

    private static final float[] WEIGHTS = new float[TAPS << STEP_BITS];

    static {
        for (int step = 0; step < 1 << STEP_BITS; step++) {
            float t = (float) step / (1 << STEP_BITS);
            WEIGHTS[TAPS * step] = t * (t * (2 - t) - 1) / 2;
            WEIGHTS[TAPS * step + 1] = (t * t * (3 * t - 5) + 2) / 2;
            WEIGHTS[TAPS * step + 2] = t * (t * (4 - 3 * t) + 1) / 2;
            WEIGHTS[TAPS * step + 3] = t * t * (t - 1) / 2;
        }
    }

    private Spline() {}

    static void mono(float[] source, long start, long stride, float[] into) {
        long position = start;
        for (int i = 0; i < Bus.BLOCK; i++, position += stride) {
            into[i] = at(source, position);
        }
    }

    /** Both sides in one loop share their weights. */
    static void stereo(float[][] source, long start, long stride, float[][] into) {
        float[] left = source[0];
        float[] right = source[1];
        float[] intoLeft = into[0];
        float[] intoRight = into[1];
        long position = start;
        for (int i = 0; i < Bus.BLOCK; i++, position += stride) {
            float leftSample = at(left, position);
            intoRight[i] = at(right, position);
            intoLeft[i] = leftSample;
        }
    }

    private static float at(float[] source, long position) {
        int first = (int) (position >>> Integer.SIZE);
        int weights = (int) position >>> Integer.SIZE - STEP_BITS << 2;
        return (source[first] * WEIGHTS[weights] + source[first + 1] * WEIGHTS[weights + 1])
                + (source[first + 2] * WEIGHTS[weights + 2] + source[first + 3] * WEIGHTS[weights + 3]);
    }
}
