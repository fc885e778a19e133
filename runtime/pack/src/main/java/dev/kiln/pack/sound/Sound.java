package dev.kiln.pack.sound;

import static dev.kiln.pack.internal.layout.SoundLayout.*;

import dev.kiln.pack.Entry;
import dev.kiln.pack.Internal;
import dev.kiln.pack.Kind;
import dev.kiln.pack.internal.cursor.Struct;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.util.Arrays;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * A baked sound, mono or stereo. It holds no state of playback, so any number of tracks may share it. A frame is one
 * sample of each channel.
 */
public final class Sound {
    /** The kind of audio files. */
    public static final Kind<Sound> KIND = new Kind<>("sound", 2, Sound.class, Sound::new);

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

    /** In a sound that was decoded from Opus, each channel's frames beyond the loop's end. */
    private final float @Nullable [][] seam;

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
        seam = null;
        if (root.flag(PRELOAD) && duration() > SHORT_SECONDS + 1) {
            throw root.damaged(frames + " frames are too many to decode at once");
        }
        if (format != Format.PCM16) {
            Packets.checkExtents(root);
        } else if (data.capacity() != (long) frames * channels) {
            throw root.damaged(data.capacity() + " samples are not " + frames + " frames of " + channels + " channels");
        } else {
            spareCursor.set(samples());
        }
    }

    private Sound(Sound coded, ShortBuffer samples, float @Nullable [][] seam) {
        root = coded.root;
        format = Format.PCM16;
        channels = coded.channels;
        rate = coded.rate;
        frames = coded.frames;
        hasLoop = coded.hasLoop;
        loopStart = coded.loopStart;
        loopEnd = coded.loopEnd;
        data = samples;
        this.seam = seam;
        spareCursor.set(samples());
    }

    /**
     * Returns the sound in the form that a game plays. An effect that {@code sound.format = "compact"} stored in
     * packets is decoded to a new {@link Format#PCM16} sound, and any other is returned as it is. A game's assets do
     * this when they load a sound.
     *
     * @param opus asked for a decoder only if the effect is Opus
     */
    public Sound preloaded(PacketDecoder.Opus opus) {
        if (format == Format.PCM16 || !root.flag(PRELOAD)) {
            return this;
        }
        SoundStream stream = new SoundStream(this, opus);
        float[][] decoded = new float[channels][stream.readableFrames()];
        stream.read(0, stream.readableFrames(), decoded, 0);
        short[] interleaved = new short[frames * channels];
        float[][] beyond = new float[channels][];
        for (int channel = 0; channel < channels; channel++) {
            for (int frame = 0; frame < frames; frame++) {
                // Samples beyond full scale come from the codec's ringing, so clamping brings them nearer to the
                // source.
                int sample = Math.round(decoded[channel][frame] * 32768);
                interleaved[frame * channels + channel] =
                        (short) Math.max(Short.MIN_VALUE, Math.min(Short.MAX_VALUE, sample));
            }
            beyond[channel] = Arrays.copyOfRange(decoded[channel], loopEnd, loopEnd + SEAM_FRAMES);
        }
        ShortBuffer samples = ByteBuffer.allocateDirect(interleaved.length * Short.BYTES)
                .order(ByteOrder.LITTLE_ENDIAN)
                .asShortBuffer()
                .put(interleaved);
        return new Sound(this, samples.clear().asReadOnlyBuffer(), format == Format.OPUS ? beyond : null);
    }

    /**
     * Copies the frames after the loop's end, for a player to crossfade, and returns whether there are any. Only a
     * sound that was preloaded from Opus has them.
     */
    @Internal
    public boolean copySeam(float[][] into) {
        for (int channel = 0; seam != null && channel < channels; channel++) {
            System.arraycopy(seam[channel], 0, into[channel], 0, SEAM_FRAMES);
        }
        return seam != null;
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
     * The interleaved samples of a {@link Format#PCM16} sound, as a direct, read-only buffer. A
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
