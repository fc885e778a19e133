package dev.kiln.pipeline.kinds.sound;

import dev.kiln.pipeline.kinds.sound.signal.Downmix;
import dev.kiln.pipeline.kinds.sound.signal.Loop;
import dev.kiln.pipeline.kinds.sound.signal.Meter;
import dev.kiln.pipeline.kinds.sound.signal.Sink;
import dev.kiln.pipeline.kinds.sound.source.file.SourceAudio;
import org.jspecify.annotations.Nullable;

/**
 * The part of a recording that is baked, in 1 or 2 channels and still at the recording's rate.
 *
 * @param loop counted from {@code start}
 */
record Excerpt(
        SourceAudio recording,
        int channels,
        long start,
        long frames,
        @Nullable Loop loop) {
    void play(Sink sink) {
        recording
                .samples()
                .accept(Downmix.of(recording.speakers(), channels, sink).between(start, start + frames));
    }

    /** Trims the silence at each end. A loop is never shortened, and a sound that is all silence keeps one frame. */
    Excerpt trimmed(float silence) {
        Meter meter = new Meter(silence);
        play(meter);
        long from = loop == null ? meter.start() : Math.min(meter.start(), loop.start());
        long to = Math.max(meter.end(), loop == null ? 1 : loop.end());
        Loop moved = loop == null ? null : new Loop(loop.start() - from, loop.end() - from);
        return new Excerpt(recording, channels, start + from, to - from, moved);
    }
}
