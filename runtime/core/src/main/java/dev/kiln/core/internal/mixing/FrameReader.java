package dev.kiln.core.internal.mixing;

import static dev.kiln.pack.internal.layout.SoundLayout.SEAM_FRAMES;

import dev.kiln.pack.sound.Sound;
import dev.kiln.pack.sound.SoundStream;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads a sound's frames in the order in which they are heard. It repeats the loop, and gives silence after the end. */
final class FrameReader {
    /** A float whose last bit is worth one step of a 16-bit sample, with room for any sample on either side. */
    private static final float BIAS = 384;

    private static final int BIAS_BITS = Float.floatToRawIntBits(BIAS);

    private @Nullable Sound sound;
    private @Nullable SoundStream stream;
    private int cursor;
    private boolean wrapped;

    /** The silent frames given since the end. */
    private int overrun;

    /**
     * What the decoder gives beyond the loop's end. Opus codes the two ends of a loop with different errors, so a cut
     * would leave a step; the start of the loop fades in over this instead.
     */
    private final float[][] seam = new float[2][SEAM_FRAMES];

    private int seamPlayed;

    void load(@Nullable Sound sound, @Nullable SoundStream stream) {
        this.sound = sound;
        this.stream = stream;
    }

    Sound sound() {
        return Objects.requireNonNull(sound);
    }

    void seek(int frame) {
        cursor = frame;
        wrapped = false;
        overrun = 0;
        seamPlayed = SEAM_FRAMES;
    }

    /** Returns the frame that was read {@code count} frames ago. Past the sound's end, the numbers go on counting. */
    int frameBefore(int count) {
        Sound from = sound();
        int frame = cursor + overrun - count;
        return wrapped && frame < from.loopStart()
                ? from.loopStart() + Math.floorMod(frame - from.loopStart(), from.loopEnd() - from.loopStart())
                : frame;
    }

    /** Puts the next {@code count} frames into {@code bus.source} or {@code bus.packed}, from {@code offset} on. */
    void read(int offset, int count, boolean looping, Bus bus) {
        Sound from = sound();
        for (int at = offset, end = offset + count; at < end; ) {
            if (looping && overrun == 0 && (cursor == from.loopEnd() || cursor == from.frames())) {
                wrap(from);
            }
            int limit = looping && cursor < from.loopEnd() ? from.loopEnd() : from.frames();
            int piece = Math.min(end - at, limit - cursor);
            if (piece == 0) {
                Arrays.fill(bus.source[0], at, end, 0);
                Arrays.fill(bus.source[1], at, end, 0);
                Arrays.fill(bus.packed, at, end, 0);
                overrun += end - at;
                return;
            }
            if (stream == null) {
                from.copySamples(cursor, piece, bus.samples);
                blendSeam(from.channels(), bus.samples, piece);
                if (PackedStereo.suits(from)) {
                    PackedStereo.pack(bus.samples, bus.packed, at, piece);
                } else {
                    widen(bus.samples, bus.source[0], at, piece);
                }
            } else {
                stream.read(cursor, piece, bus.source, at);
                blendSeam(from.channels(), bus.source, at, piece);
            }
            cursor += piece;
            at += piece;
        }
    }

    private void wrap(Sound from) {
        if (stream != null && from.format() == Sound.Format.OPUS && cursor == from.loopEnd()) {
            stream.read(cursor, SEAM_FRAMES, seam, 0);
            seamPlayed = 0;
        } else if (cursor == from.loopEnd() && from.copySeam(seam)) {
            seamPlayed = 0;
        }
        cursor = from.loopStart();
        wrapped = true;
    }

    private void blendSeam(int channels, float[][] source, int offset, int count) {
        for (int at = offset; at < offset + count && seamPlayed < SEAM_FRAMES; at++, seamPlayed++) {
            float old = 1 - (float) seamPlayed / SEAM_FRAMES;
            for (int channel = 0; channel < channels; channel++) {
                source[channel][at] += (seam[channel][seamPlayed] - source[channel][at]) * old;
            }
        }
    }

    /** Fades across the loop's seam in 16-bit samples, for a sound that was decoded from Opus as it was loaded. */
    private void blendSeam(int channels, short[] samples, int count) {
        for (int frame = 0; frame < count && seamPlayed < SEAM_FRAMES; frame++, seamPlayed++) {
            float old = 1 - (float) seamPlayed / SEAM_FRAMES;
            for (int channel = 0; channel < channels; channel++) {
                int at = frame * channels + channel;
                int blended = Math.round(samples[at] + (seam[channel][seamPlayed] * 32_768 - samples[at]) * old);
                samples[at] = (short) Math.max(Short.MIN_VALUE, Math.min(Short.MAX_VALUE, blended));
            }
        }
    }

    private static void widen(short[] samples, float[] into, int offset, int count) {
        for (int i = 0; i < count; i++) {
            into[offset + i] = toFloat(samples[i]);
        }
    }

    /**
     * Returns exactly the sample divided by 32,768. On x64 a plain conversion waits for whatever last wrote its
     * register, which chains all the samples together and takes several times as long.
     */
    private static float toFloat(short sample) {
        return Float.intBitsToFloat(BIAS_BITS + sample) - BIAS;
    }
}
