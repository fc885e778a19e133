package dev.kiln.core.internal.mixing;

/**
 * Resamples a block along a Catmull-Rom spline through a sound's frames. This is the mixer's inner loop. Positions are
 * fixed-point numbers with 32 bits of fraction, so they never drift.
 */
final class Spline {
    /** How many frames each sample is made from. The curve runs from the second of them to the third. */
    static final int TAPS = 4;

    /** One frame, as a position or a stride. */
    static final long ONE = 1L << Integer.SIZE;

    /** A weight of 1 in fixed point. The weights' sizes add up to 1.25 at most, so a sum of 16-bit samples fits an int. */
    static final int WEIGHT_ONE = 1 << 15;

    /**
     * The base-2 logarithm of the steps between two frames. There are enough steps to add less error than the curve
     * has, and few enough to fit the first-level cache.
     */
    private static final int STEP_BITS = 10;

    /** The weights of the four frames, step after step. One table takes fewer registers than one for each frame. */
    private static final float[] WEIGHTS = new float[TAPS << STEP_BITS];

    // The same weights for PackedStereo, with a table for each frame. Those of each step add up to exactly WEIGHT_ONE.
    private static final long[] FIRST_FIXED = new long[1 << STEP_BITS];
    private static final long[] SECOND_FIXED = new long[1 << STEP_BITS];
    private static final long[] THIRD_FIXED = new long[1 << STEP_BITS];
    private static final long[] FOURTH_FIXED = new long[1 << STEP_BITS];

    static {
        for (int step = 0; step < 1 << STEP_BITS; step++) {
            int at = step * TAPS;
            float t = (float) step / (1 << STEP_BITS);
            WEIGHTS[at] = t * (t * (2 - t) - 1) / 2;
            WEIGHTS[at + 1] = (t * t * (3 * t - 5) + 2) / 2;
            WEIGHTS[at + 2] = t * (t * (4 - 3 * t) + 1) / 2;
            WEIGHTS[at + 3] = t * t * (t - 1) / 2;
            FIRST_FIXED[step] = Math.round(WEIGHTS[at] * WEIGHT_ONE);
            THIRD_FIXED[step] = Math.round(WEIGHTS[at + 2] * WEIGHT_ONE);
            FOURTH_FIXED[step] = Math.round(WEIGHTS[at + 3] * WEIGHT_ONE);
            SECOND_FIXED[step] = WEIGHT_ONE - FIRST_FIXED[step] - THIRD_FIXED[step] - FOURTH_FIXED[step];
        }
    }

    private Spline() {}

    /**
     * Resamples frames of one or two channels.
     *
     * <p>The three cases are written out in one method because HotSpot inlines none of over 325 bytes. Inlined into the rest of
     * the mixer, the mono loop runs short of registers, and takes up to half as long again.
     */
    static void floats(float[][] source, int channels, long start, long stride, float[][] into) {
        if (stride == ONE && start == 0) {
            for (int channel = 0; channel < channels; channel++) {
                System.arraycopy(source[channel], 1, into[channel], 0, Bus.BLOCK);
            }
            return;
        }
        float[] left = source[0];
        float[] intoLeft = into[0];
        long position = start;
        if (channels == 1) {
            for (int i = 0; i < Bus.BLOCK; i++, position += stride) {
                int frame = (int) (position >>> Integer.SIZE);
                int at = weightsAt(position);
                intoLeft[i] = (left[frame] * WEIGHTS[at] + left[frame + 3] * WEIGHTS[at + 3])
                        + (left[frame + 1] * WEIGHTS[at + 1] + left[frame + 2] * WEIGHTS[at + 2]);
            }
            return;
        }
        float[] right = source[1];
        float[] intoRight = into[1];
        for (int i = 0; i < Bus.BLOCK; i++, position += stride) {
            int frame = (int) (position >>> Integer.SIZE);
            int at = weightsAt(position);
            float first = WEIGHTS[at];
            float second = WEIGHTS[at + 1];
            float third = WEIGHTS[at + 2];
            float fourth = WEIGHTS[at + 3];
            intoLeft[i] = (left[frame] * first + left[frame + 3] * fourth)
                    + (left[frame + 1] * second + left[frame + 2] * third);
            intoRight[i] = (right[frame] * first + right[frame + 3] * fourth)
                    + (right[frame + 1] * second + right[frame + 2] * third);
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

    /** Returns where a position's {@link #WEIGHTS} begin. The mask shows the compiler that no index can be too large. */
    private static int weightsAt(long position) {
        return (int) position >>> Integer.SIZE - STEP_BITS - 2 & (TAPS << STEP_BITS) - TAPS;
    }
}
