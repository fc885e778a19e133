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

    // The weight of each frame at each step. With a table for each, the compiler sees that no index can be too large.
    private static final float[] FIRST = new float[1 << STEP_BITS];
    private static final float[] SECOND = new float[1 << STEP_BITS];
    private static final float[] THIRD = new float[1 << STEP_BITS];
    private static final float[] FOURTH = new float[1 << STEP_BITS];

    static {
        for (int step = 0; step < 1 << STEP_BITS; step++) {
            float t = (float) step / (1 << STEP_BITS);
            FIRST[step] = t * (t * (2 - t) - 1) / 2;
            SECOND[step] = (t * t * (3 * t - 5) + 2) / 2;
            THIRD[step] = t * (t * (4 - 3 * t) + 1) / 2;
            FOURTH[step] = t * t * (t - 1) / 2;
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
        int frame = (int) (position >>> Integer.SIZE);
        int step = (int) position >>> Integer.SIZE - STEP_BITS;
        return (source[frame] * FIRST[step] + source[frame + 3] * FOURTH[step])
                + (source[frame + 1] * SECOND[step] + source[frame + 2] * THIRD[step]);
    }
}
