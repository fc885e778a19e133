package dev.kiln.core.internal.mixing;

/**
 * Turns a mix down as far as it must to stay within -1 and 1, and leaves any other mix exactly as it is. It looks ahead
 * within a block only, so it adds no delay.
 */
public final class Limiter {
    /** The most that the gain falls in one frame, provided that the peak is seen early enough. */
    private static final float ATTACK = 1f / 128;

    /** The gain is held for one cycle of 20 Hz, so that it does not follow the waveform. */
    private static final double HOLD_SECONDS = 0.05;

    private static final double RELEASE_SECONDS = 0.25;

    private final int holdFrames;
    private final float release;
    private final float[] allowed = new float[Bus.BLOCK];
    private float gain = 1;
    private int holding;

    public Limiter(int rate) {
        holdFrames = (int) (HOLD_SECONDS * rate);
        release = (float) (1 / (RELEASE_SECONDS * rate));
    }

    public void apply(float[] left, float[] right) {
        float next = 1;
        for (int i = Bus.BLOCK - 1; i >= 0; i--) {
            float peak = Math.max(Math.abs(left[i]), Math.abs(right[i]));
            if (!Float.isFinite(peak)) {
                // Only a forged stream decodes to infinity or NaN, and it is silenced.
                left[i] = 0;
                right[i] = 0;
                peak = 0;
            }
            next = Math.min(next + ATTACK, peak > 1 ? Math.nextDown(1 / peak) : 1);
            allowed[i] = next;
        }
        for (int i = 0; i < Bus.BLOCK; i++) {
            if (holding > 0) {
                holding--;
            } else {
                gain = Math.min(1, gain + release);
            }
            if (allowed[i] < gain) {
                gain = allowed[i];
                holding = holdFrames;
            }
            left[i] *= gain;
            right[i] *= gain;
        }
    }
}
