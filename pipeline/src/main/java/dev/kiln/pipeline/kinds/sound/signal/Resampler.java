package dev.kiln.pipeline.kinds.sound.signal;

/**
 * Changes a sound's rate without delaying it. Each end is extended with its inverted mirror image, which keeps value
 * and slope continuous. Extending with silence would ring at the seam of a sound that loops as a whole.
 */
public final class Resampler implements Sink {
    private static final int PIECE = 4096;
    private static final int OVERSHOOT_FRAMES = 2;
    private static final float MOST_OVERSHOOT = 1.25f;

    private final TimeMap timeline;
    private final SincFilter filter;
    private final Sink next;
    private final float[][] output;
    private final float[] blended;

    /** Holds {@link #held} frames of the source, from {@link #first} on. */
    private final float[][] input;

    private long first;
    private int held;
    private long received;
    private long produced;
    private TimeMap.Stretch stretch;

    public Resampler(TimeMap timeline, SincFilter filter, int channels, Sink next) {
        this.timeline = timeline;
        this.filter = filter;
        this.next = next;
        this.output = new float[channels][PIECE];
        this.blended = new float[2 * filter.reach];
        this.input = new float[channels][PIECE + 5 * filter.reach];
        this.first = -filter.reach;
        this.held = filter.reach;
        this.stretch = timeline.stretchAt(0);
    }

    @Override
    public void accept(float[][] channels, int offset, int count) {
        for (int done = 0; done < count; done += PIECE) {
            int piece = Math.min(PIECE, count - done);
            for (int channel = 0; channel < input.length; channel++) {
                System.arraycopy(channels[channel], offset + done, input[channel], held, piece);
            }
            held += piece;
            received += piece;
            boolean isLast = received == timeline.sourceFrames();
            if (produced == 0) {
                mirror(filter.reach, -1, filter.reach);
            }
            if (isLast) {
                mirror(held - 1, 1, 2 * filter.reach);
                held += 2 * filter.reach;
            }
            produce();
        }
    }

    /**
     * Extends the sound by {@code count} frames beyond {@code edge}. In a noisy sound the inverted image could reach
     * three times the sound's level, so there the image is not inverted.
     */
    private void mirror(int edge, int direction, int count) {
        int inside = (int) Math.min(received, held) - 1;
        for (float[] channel : input) {
            float level = 0;
            float overshoot = 0;
            for (int i = 0; i <= Math.min(count, inside); i++) {
                float sample = channel[edge - direction * i];
                level = Math.max(level, Math.abs(sample));
                overshoot =
                        i <= OVERSHOOT_FRAMES ? Math.max(overshoot, Math.abs(2 * channel[edge] - sample)) : overshoot;
            }
            for (int i = 1; i <= count; i++) {
                float image = channel[edge - direction * Math.min(i, inside)];
                channel[edge + direction * i] = overshoot > MOST_OVERSHOOT * level ? image : 2 * channel[edge] - image;
            }
        }
    }

    /** Gives every frame whose taps have all arrived, and drops the input that no later frame needs. */
    private void produce() {
        int count = 0;
        for (long frames = timeline.frames(); produced < frames; produced++) {
            if (produced == stretch.endFrame()) {
                stretch = timeline.stretchAt(produced);
            }
            long way = (produced - stretch.firstFrame()) * stretch.sourceFrames();
            int start = (int) (stretch.firstSourceFrame() + way / stretch.frames() + 1 - filter.reach - first);
            if (start + blended.length > held) {
                break;
            }
            float[] weights = weights(way % stretch.frames(), stretch.frames());
            for (int channel = 0; channel < input.length; channel++) {
                output[channel][count] = dot(weights, input[channel], start);
            }
            if (++count == PIECE) {
                next.accept(output, 0, count);
                count = 0;
            }
        }
        next.accept(output, 0, count);
        int dropped = Math.max(0, held - blended.length);
        for (float[] channel : input) {
            System.arraycopy(channel, dropped, channel, 0, held - dropped);
        }
        first += dropped;
        held -= dropped;
    }

    private float[] weights(long numerator, long denominator) {
        int step = (int) (numerator * filter.steps / denominator);
        float beyond = (float) (numerator * filter.steps % denominator) / denominator;
        float[] before = filter.weights[step];
        if (beyond == 0) {
            return before;
        }
        float[] after = filter.weights[step + 1];
        for (int tap = 0; tap < blended.length; tap++) {
            blended[tap] = before[tap] + (after[tap] - before[tap]) * beyond;
        }
        return blended;
    }

    /** Keeps four partial sums, so that each addition need not wait for the previous one. */
    private static float dot(float[] weights, float[] samples, int start) {
        float a = 0;
        float b = 0;
        float c = 0;
        float d = 0;
        for (int tap = 0; tap < weights.length; tap += 4) {
            a += weights[tap] * samples[start + tap];
            b += weights[tap + 1] * samples[start + tap + 1];
            c += weights[tap + 2] * samples[start + tap + 2];
            d += weights[tap + 3] * samples[start + tap + 3];
        }
        return a + b + c + d;
    }
}
