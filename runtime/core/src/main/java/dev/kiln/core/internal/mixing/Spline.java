package dev.kiln.core.internal.mixing;

/**
 * Resamples a block along a Catmull-Rom spline through a sound's frames. This is the mixer's inner loop. Positions are
 * fixed-point numbers with 32 bits of fraction, so they never drift.
 */
final class Spline {
    /** How many frames each sample is made from. The curve runs from the second of them to the third. */
    static final int TAPS = 4;

    /** A weight of 1 in fixed point. The weights' sizes add up to 1.25 at most, so a sum of 16-bit samples fits an int. */
    static final int WEIGHT_ONE = 1 << 15;

    /**
     * The base-2 logarithm of the steps between two frames. There are enough steps to add less error than the curve
     * has, and few enough to fit the first-level cache.
     */
    private static final int STEP_BITS = 10;

    // The weight of each frame at each step. With a table for each, the compiler sees that no index can be too large.
    private static final float[] FIRST = new float[1 << STEP_BITS];
    private static final float[] SECOND = new float[1 << STEP_BITS];
    private static final float[] THIRD = new float[1 << STEP_BITS];
    private static final float[] FOURTH = new float[1 << STEP_BITS];

    // The same weights for PackedStereo. Those of each step add up to exactly WEIGHT_ONE.
    private static final long[] FIRST_FIXED = new long[1 << STEP_BITS];
    private static final long[] SECOND_FIXED = new long[1 << STEP_BITS];
    private static final long[] THIRD_FIXED = new long[1 << STEP_BITS];
    private static final long[] FOURTH_FIXED = new long[1 << STEP_BITS];

    static {
        for (int step = 0; step < 1 << STEP_BITS; step++) {
            float t = (float) step / (1 << STEP_BITS);
            FIRST[step] = t * (t * (2 - t) - 1) / 2;
            SECOND[step] = (t * t * (3 * t - 5) + 2) / 2;
            THIRD[step] = t * (t * (4 - 3 * t) + 1) / 2;
            FOURTH[step] = t * t * (t - 1) / 2;
            FIRST_FIXED[step] = Math.round(FIRST[step] * WEIGHT_ONE);
            THIRD_FIXED[step] = Math.round(THIRD[step] * WEIGHT_ONE);
            FOURTH_FIXED[step] = Math.round(FOURTH[step] * WEIGHT_ONE);
            SECOND_FIXED[step] = WEIGHT_ONE - FIRST_FIXED[step] - THIRD_FIXED[step] - FOURTH_FIXED[step];
        }
    }

    private Spline() {}

    static void mono(float[] source, long start, long stride, float[] into) {
        long position = start;
        for (int i = 0; i < Bus.BLOCK; i++, position += stride) {
            into[i] = at(source, position);
        }
    }

    /** Resamples both sides in one loop, so that they share the loads of their weights. */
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

    /** Resamples {@link PackedStereo} frames. The results are 16-bit samples times {@link #WEIGHT_ONE}. */
    static void packed(long[] source, long start, long stride, float[] intoLeft, float[] intoRight) {
        long position = start;
        for (int i = 0; i < Bus.BLOCK; i++, position += stride) {
            int frame = (int) (position >>> Integer.SIZE);
            int step = (int) position >>> Integer.SIZE - STEP_BITS;
            long sum = source[frame + 3] * FOURTH_FIXED[step]
                    + source[frame] * FIRST_FIXED[step]
                    + source[frame + 1] * SECOND_FIXED[step]
                    + source[frame + 2] * THIRD_FIXED[step];
            intoLeft[i] = PackedStereo.left(sum);
            intoRight[i] = PackedStereo.right(sum);
        }
    }

    private static float at(float[] source, long position) {
        int frame = (int) (position >>> Integer.SIZE);
        int step = (int) position >>> Integer.SIZE - STEP_BITS;
        return (source[frame] * FIRST[step] + source[frame + 3] * FOURTH[step])
                + (source[frame + 1] * SECOND[step] + source[frame + 2] * THIRD[step]);
    }
}
