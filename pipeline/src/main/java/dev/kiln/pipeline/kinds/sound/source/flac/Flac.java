package dev.kiln.pipeline.kinds.sound.source.flac;

import static dev.kiln.pack.internal.layout.SoundLayout.MAX_FRAMES;
import static java.nio.ByteOrder.BIG_ENDIAN;

import dev.kiln.pipeline.kinds.sound.signal.Sink;
import dev.kiln.pipeline.kinds.sound.signal.Speaker;
import dev.kiln.pipeline.kinds.sound.source.file.AudioFile;
import dev.kiln.pipeline.kinds.sound.source.file.SourceAudio;
import dev.kiln.pipeline.kinds.sound.source.file.Tags;

/** Reads FLAC files: blocks of metadata, then frames. */
public final class Flac {
    private static final int STREAM_INFO = 0;
    private static final int COMMENTS = 4;
    private static final int BLOCK_HEADER_SIZE = 4;

    /** Where the stream info has 20 bits of rate, 3 of channels, 5 of sample size and 36 of length. */
    private static final int FORMAT = 10;

    private final AudioFile file;
    private final long firstFrame;
    private final int channels;
    private final int bits;

    private Flac(AudioFile file, long firstFrame, int channels, int bits) {
        this.file = file;
        this.firstFrame = firstFrame;
        this.channels = channels;
        this.bits = bits;
    }

    public static SourceAudio read(AudioFile file, long start, Tags tags) {
        long at = start + 4;
        if ((file.u8(at) & 0x7F) != STREAM_INFO) {
            throw AudioFile.damaged("it does not start with its stream info");
        }
        long format = file.bytes(at + BLOCK_HEADER_SIZE + FORMAT, Long.BYTES, BIG_ENDIAN)
                .getLong();
        for (boolean isLast = false; !isLast; ) {
            int header = file.bytes(at, BLOCK_HEADER_SIZE, BIG_ENDIAN).getInt();
            int size = header & 0xFF_FFFF;
            if ((header >> 24 & 0x7F) == COMMENTS) {
                tags.addComments(file.bytes(at + BLOCK_HEADER_SIZE, size, BIG_ENDIAN));
            }
            at += BLOCK_HEADER_SIZE + size;
            isLast = header < 0;
        }
        int rate = (int) (format >>> 44);
        Flac flac = new Flac(file, at, (int) (format >> 41 & 7) + 1, (int) (format >> 36 & 31) + 1);
        long stated = format & (1L << 36) - 1;
        // An encoder that wrote to a pipe could not go back to state the length.
        long frames = stated > 0 ? stated : flac.decode(MAX_FRAMES + 1L, (channels, offset, count) -> {});
        String mask = tags.get("WAVEFORMATEXTENSIBLECHANNELMASK");
        return new SourceAudio(
                rate,
                Speaker.inWaveOrder(flac.channels, mask.matches("0[xX]\\p{XDigit}{1,7}") ? Integer.decode(mask) : 0),
                frames,
                tags.loop(rate),
                sink -> {
                    long found = flac.decode(frames, sink.between(0, frames));
                    if (found < frames) {
                        throw AudioFile.damaged("it is cut off after " + found + " of its " + frames + " frames");
                    }
                });
    }

    private long decode(long wanted, Sink sink) {
        FlacFrames frames = new FlacFrames(new FlacBits(file, firstFrame), channels, bits);
        long done = 0;
        while (done < wanted && !frames.hasEnded()) {
            done += frames.decodeNext(sink);
        }
        return done;
    }
}
