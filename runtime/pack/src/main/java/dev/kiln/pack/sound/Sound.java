package dev.kiln.pack.sound;

import static dev.kiln.pack.internal.layout.SoundLayout.*;

import dev.kiln.pack.Entry;
import dev.kiln.pack.Kind;
import dev.kiln.pack.internal.cursor.Struct;
import java.nio.ShortBuffer;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * A baked sound, mono or stereo. It holds no state of playback, so any number of tracks may share it. A frame is one
 * sample of each channel.
 */
public final class Sound {
    /** The kind of audio files. */
    public static final Kind<Sound> KIND = new Kind<>("sound", 1, Sound.class, Sound::new);

    /** How the samples are stored. */
    public enum Format {
        /** Signed 16-bit samples, which play where they lie. */
        PCM16,
        /** Opus packets at 48 kHz. */
        OPUS,
        /** The Vorbis packets of the source file. */
        VORBIS
    }

    private final Struct root;
    private final Format format;
    private final int channels;
    private final int rate;
    private final int frames;
    private final boolean hasLoop;
    private final int loopStart;
    private final int loopEnd;
    private final ShortBuffer data;

    /** Android reads in bulk only from a buffer's position, so each reader borrows a buffer of its own. */
    private final AtomicReference<@Nullable ShortBuffer> spareCursor = new AtomicReference<>();

    private Sound(Entry entry) {
        root = Struct.root(entry, SIZE);
        format = root.choice(FORMAT, Format.values());
        channels = root.i32(CHANNELS, "the channel count", 1, 2);
        rate = format == Format.OPUS
                ? root.i32(RATE, "the rate", OPUS_RATE, OPUS_RATE)
                : root.i32(RATE, "the rate", MIN_RATE, MAX_RATE);
        int shortest = format == Format.PCM16 ? 1 : MIN_STREAMED_FRAMES;
        frames = root.i32(FRAMES, "the length", shortest, MAX_FRAMES);
        hasLoop = root.i32(LOOP_END) != 0;
        loopEnd = hasLoop ? root.i32(LOOP_END, "the loop's end", shortest, frames) : frames;
        loopStart = hasLoop ? root.i32(LOOP_START, "the loop's start", 0, loopEnd - shortest) : 0;
        data = root.bytes(DATA).asShortBuffer();
        if (format != Format.PCM16) {
            Packets.checkExtents(root);
        } else if (data.capacity() != (long) frames * channels) {
            throw root.damaged(data.capacity() + " samples are not " + frames + " frames of " + channels + " channels");
        } else {
            spareCursor.set(samples());
        }
    }

    /** The asset's name. */
    public String name() {
        return root.entry().name();
    }

    /** How the samples are stored. */
    public Format format() {
        return format;
    }

    /** 1 or 2. */
    public int channels() {
        return channels;
    }

    /** Frames a second. */
    public int rate() {
        return rate;
    }

    /** The exact length in frames; at least 1. */
    public int frames() {
        return frames;
    }

    /** The length in seconds. */
    public double duration() {
        return (double) frames / rate;
    }

    /** Whether the file or the settings gave loop points. Without them a looping track repeats the whole sound. */
    public boolean hasLoop() {
        return hasLoop;
    }

    /** The first frame of the loop, or 0. */
    public int loopStart() {
        return loopStart;
    }

    /** The frame after the loop's last, or the length. */
    public int loopEnd() {
        return loopEnd;
    }

    /**
     * The interleaved samples of a {@link Format#PCM16} sound, as a direct, read-only slice of the pack. A
     * {@link SoundStream} decodes the other formats.
     */
    public ShortBuffer samples() {
        return pcm().duplicate();
    }

    /** Copies {@code count} frames of {@link #samples} to the start of {@code into}. Allocates nothing. */
    public void copySamples(int firstFrame, int count, short[] into) {
        Objects.checkFromIndexSize(firstFrame, count, frames);
        ShortBuffer spare = spareCursor.getAndSet(null);
        ShortBuffer cursor = spare != null ? spare : samples();
        cursor.position(firstFrame * channels).get(into, 0, count * channels);
        spareCursor.set(cursor);
    }

    private ShortBuffer pcm() {
        if (format != Format.PCM16) {
            throw new IllegalStateException(name() + " is stored as " + format + "; decode it with a SoundStream");
        }
        return data;
    }

    Struct root() {
        return root;
    }

    @Override
    public String toString() {
        return root.entry().toString();
    }
}
