package dev.kiln.pipeline.sound.signal;

/** Takes a sound piece by piece, as one array of samples for each channel. Full scale is -1 to 1. */
@FunctionalInterface
public interface Sink {
    /** Takes {@code count} frames from {@code offset} on. It may change them, and must not keep the arrays. */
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

    /** A sink that multiplies the samples before it passes them on to this one. */
    default Sink amplified(float gain) {
        return (channels, offset, count) -> {
            for (float[] channel : channels) {
                for (int i = offset; i < offset + count; i++) {
                    channel[i] *= gain;
                }
            }
            accept(channels, offset, count);
        };
    }
}
