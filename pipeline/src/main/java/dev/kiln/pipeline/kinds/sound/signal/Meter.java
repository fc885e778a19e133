package dev.kiln.pipeline.kinds.sound.signal;

/** Finds a sound's peak, and the stretch outside which it is silent. */
public final class Meter implements Sink {
    private final float silence;
    private float peak;
    private long seen;
    private long start;
    private long end;

    /** @param silence the greatest magnitude that counts as silent */
    public Meter(float silence) {
        this.silence = silence;
    }

    @Override
    public void accept(float[][] channels, int offset, int count) {
        for (int i = offset; i < offset + count; i++, seen++) {
            for (float[] channel : channels) {
                float magnitude = Math.abs(channel[i]);
                peak = Math.max(peak, magnitude);
                if (magnitude > silence) {
                    start = end == 0 ? seen : start;
                    end = seen + 1;
                }
            }
        }
    }

    public float peak() {
        return peak;
    }

    /** The first frame that is not silent, or 0. */
    public long start() {
        return start;
    }

    /** The frame after the last that is not silent, or 0. */
    public long end() {
        return end;
    }
}
