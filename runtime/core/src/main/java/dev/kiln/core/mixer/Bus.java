package dev.kiln.core.mixer;

import static dev.kiln.pack.internal.layout.SoundLayout.MAX_RATE;

import java.util.Arrays;

/** The block being mixed, and the working memory that each voice uses in turn. Only the audio thread touches it. */
final class Bus {
    /** Frames in a block. Settings are read once a block, and a change of gain is spread over one. */
    static final int BLOCK = 256;

    private static final float[] RAMP = new float[BLOCK];

    static {
        for (int i = 0; i < BLOCK; i++) {
            RAMP[i] = (float) i / BLOCK;
        }
    }

    final int rate;
    final double blockSeconds;

    /** A voice's frames as stored, then as floats, then at the mixer's rate. */
    final short[] samples;

    final float[][] source;
    final float[][] voice = new float[2][BLOCK];

    final float[] left = new float[BLOCK];
    final float[] right = new float[BLOCK];

    Bus(int rate) {
        this.rate = rate;
        this.blockSeconds = (double) BLOCK / rate;
        int mostFrames = Spline.TAPS + (MAX_RATE * Ranges.MAX_PITCH / rate + 1) * BLOCK;
        this.samples = new short[2 * mostFrames];
        this.source = new float[2][mostFrames];
    }

    void clear() {
        Arrays.fill(left, 0);
        Arrays.fill(right, 0);
    }

    /** Adds {@link #voice}, with each side's gain moving evenly across the block. */
    void add(int channels, float startLeft, float endLeft, float startRight, float endRight) {
        add(voice[0], startLeft, endLeft - startLeft, left);
        add(voice[channels - 1], startRight, endRight - startRight, right);
    }

    private static void add(float[] samples, float gain, float change, float[] sum) {
        for (int i = 0; i < BLOCK; i++) {
            sum[i] += samples[i] * (gain + change * RAMP[i]);
        }
    }
}
