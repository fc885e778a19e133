package dev.kiln.pipeline.kinds.sound.signal;

import java.util.Arrays;
import java.util.List;

/** Mixes surround down to stereo, or anything down to mono, at a level at which it cannot clip. */
public final class Downmix implements Sink {
    private static final int PIECE = 4096;

    /** By output, then by input. */
    private final float[][] weights;

    private final float[][] mixed;
    private final Sink next;

    private Downmix(List<Speaker> speakers, int channels, Sink next) {
        this.weights = new float[channels][speakers.size()];
        this.mixed = new float[channels][PIECE];
        this.next = next;
        float[] sums = new float[channels];
        for (int input = 0; input < speakers.size(); input++) {
            Speaker speaker = speakers.get(input);
            weights[0][input] += speaker.left;
            weights[channels - 1][input] += speaker.right;
            sums[0] += speaker.left;
            sums[channels - 1] += speaker.right;
        }
        float loudest = Math.max(1, Math.max(sums[0], sums[channels - 1]));
        for (float[] output : weights) {
            for (int input = 0; input < output.length; input++) {
                output[input] /= loudest;
            }
        }
    }

    /** A sink for the channels of {@code speakers} that gives {@code next} 1 or 2 {@code channels}. */
    public static Sink of(List<Speaker> speakers, int channels, Sink next) {
        return speakers.size() == channels ? next : new Downmix(speakers, channels, next);
    }

    @Override
    public void accept(float[][] channels, int offset, int count) {
        for (int done = 0; done < count; done += PIECE) {
            int piece = Math.min(PIECE, count - done);
            for (int output = 0; output < mixed.length; output++) {
                Arrays.fill(mixed[output], 0, piece, 0);
                for (int input = 0; input < channels.length; input++) {
                    for (int i = 0; i < piece; i++) {
                        mixed[output][i] += channels[input][offset + done + i] * weights[output][input];
                    }
                }
            }
            next.accept(mixed, 0, piece);
        }
    }
}
