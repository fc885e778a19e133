package dev.kiln.core.internal.mixing;

import static dev.kiln.pack.internal.layout.SoundLayout.MAX_RATE;

import java.util.Arrays;

/** The block being mixed, and the working memory that each voice uses in turn. Only the audio thread touches it. */
public final class Bus {
    /** Frames in a block. Settings are read once a block, and a change of gain is spread over one. */
    public static final int BLOCK = 256;

    /** The fastest that a voice may play. */
    public static final int MAX_PITCH = 8;

    private static final float[] RAMP = new float[BLOCK];

    static {
        for (int i = 0; i < BLOCK; i++) {
            RAMP[i] = (float) i / BLOCK;
        }
    }

    public final int rate;
    public final double blockSeconds;

    // A voice's frames at each stage: as stored, then as floats or as PackedStereo, and then resampled to the mixer's
    // rate.
    final short[] samples;
    public final float[][] source;
    final long[] packed;
    final float[][] voice = new float[2][BLOCK];

    public final float[] left = new float[BLOCK];
    public final float[] right = new float[BLOCK];

    public Bus(int rate) {
        this.rate = rate;
        this.blockSeconds = (double) BLOCK / rate;
        int mostFrames = Spline.TAPS + (MAX_RATE * MAX_PITCH / rate + 1) * BLOCK;
        this.samples = new short[2 * mostFrames];
        this.source = new float[2][mostFrames];
        this.packed = new long[mostFrames];
    }

    public void clear() {
        Arrays.fill(left, 0);
        Arrays.fill(right, 0);
    }

    /** Adds {@link #voice}, with each side's gain moving evenly across the block. */
    public void add(int channels, float startLeft, float endLeft, float startRight, float endRight) {
        add(voice[0], startLeft, endLeft - startLeft, left);
        add(voice[channels - 1], startRight, endRight - startRight, right);
    }

    private static void add(float[] samples, float gain, float change, float[] sum) {
        if (change == 0) {
            for (int i = 0; i < BLOCK; i++) {
                sum[i] += samples[i] * gain;
            }
        } else {
            for (int i = 0; i < BLOCK; i++) {
                sum[i] += samples[i] * (gain + change * RAMP[i]);
            }
        }
    }
}
