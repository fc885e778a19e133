package dev.kiln.pipeline.kinds.sound.source.file;

import dev.kiln.pipeline.kinds.sound.signal.Loop;
import dev.kiln.pipeline.kinds.sound.signal.Sink;
import dev.kiln.pipeline.kinds.sound.signal.Speaker;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * An audio file whose headers have been read.
 *
 * @param frames the exact length, with an encoder's delay and padding left out
 * @param loop as the file gives it, which may be nonsense
 * @param samples gives a sink all frames, as often as it is asked
 * @param vorbis the packets, if the file is one Vorbis stream
 */
public record SourceAudio(
        int rate,
        List<Speaker> speakers,
        long frames,
        @Nullable Loop loop,
        Consumer<Sink> samples,
        @Nullable VorbisPackets vorbis) {

    public SourceAudio(int rate, List<Speaker> speakers, long frames, @Nullable Loop loop, Consumer<Sink> samples) {
        this(rate, speakers, frames, loop, samples, null);
    }
}
