package dev.kiln.pipeline.kinds.sound.signal;

/** Takes a sound piece by piece, as one array of samples for each channel. Full scale is -1 to 1. */
@FunctionalInterface
public interface Sink {
    /** Takes {@code count} frames from {@code offset} on. It must neither change nor keep the arrays. */
    void accept(float[][] channels, int offset, int count);

    /** A sink that passes on to this one only the frames from {@code start} to before {@code end}. */
    default Sink between(long start, long end) {
        Sink next = this;
        return new Sink() {
            private long seen;

            @Override
            public void accept(float[][] channels, int offset, int count) {
                long from = Math.max(start, seen);
                long to = Math.min(end, seen + count);
                if (from < to) {
                    next.accept(channels, offset + (int) (from - seen), (int) (to - from));
                }
                seen += count;
            }
        };
    }

    /** A sink that passes the samples on to this one multiplied by {@code gain}. */
    default Sink amplified(float gain) {
        if (gain == 1) {
            return this;
        }
        return (channels, offset, count) -> {
            float[][] scaled = new float[channels.length][count];
            for (int channel = 0; channel < channels.length; channel++) {
                for (int i = 0; i < count; i++) {
                    scaled[channel][i] = channels[channel][offset + i] * gain;
                }
            }
            accept(scaled, 0, count);
        };
    }
}
