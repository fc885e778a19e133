package dev.kiln.core.mixer;

import dev.kiln.pack.sound.Sound;
import dev.kiln.pack.sound.SoundStream;
import org.jspecify.annotations.Nullable;

/**
 * Moves through a sound at any speed, and reads between its frames along a Catmull-Rom spline. Positions are fixed-point
 * numbers with 32 bits of fraction, so they never drift.
 */
final class Playhead {
    /** The spline passes from the second of this many frames to the third. */
    static final int TAPS = 4;

    private static final int AHEAD = TAPS - 1;
    private static final long ONE = 1L << 32;

    private final Feed feed = new Feed();
    private final float[][] around = new float[2][TAPS];
    private long fraction;

    void load(Sound sound, @Nullable SoundStream stream) {
        feed.load(sound, stream);
    }

    void unload() {
        feed.load(null, null);
    }

    Sound sound() {
        return feed.sound();
    }

    int frame() {
        return feed.frameBefore(AHEAD);
    }

    boolean hasEnded() {
        return frame() >= sound().frames();
    }

    void seek(int target, boolean looping, Bus bus) {
        fraction = 0;
        feed.seek(target);
        feed.read(1, AHEAD, looping, bus);
        for (int channel = 0; channel < sound().channels(); channel++) {
            bus.source[channel][0] = 0;
            System.arraycopy(bus.source[channel], 0, around[channel], 0, TAPS);
        }
    }

    /** Puts the next block into {@code bus.voice}. */
    void play(float pitch, boolean looping, Bus bus) {
        Sound sound = sound();
        long step = Math.round((double) pitch * sound.rate() / bus.rate * ONE);
        long end = fraction + step * Bus.BLOCK;
        int passed = (int) (end / ONE);
        feed.read(TAPS, passed, looping, bus);
        for (int channel = 0; channel < sound.channels(); channel++) {
            float[] source = bus.source[channel];
            System.arraycopy(around[channel], 0, source, 0, TAPS);
            if (step == ONE && fraction == 0) {
                System.arraycopy(source, 1, bus.voice[channel], 0, Bus.BLOCK);
            } else {
                interpolate(source, fraction, step, bus.voice[channel]);
            }
            System.arraycopy(source, passed, around[channel], 0, TAPS);
        }
        fraction = end % ONE;
    }

    private static void interpolate(float[] source, long start, long step, float[] into) {
        long position = start;
        for (int i = 0; i < Bus.BLOCK; i++, position += step) {
            int at = (int) (position >>> 32);
            float t = ((int) position >>> 8) * 0x1p-24f;
            float before = source[at];
            float from = source[at + 1];
            float to = source[at + 2];
            float after = source[at + 3];
            float cubic = 3 * (from - to) + after - before;
            float square = before + to - 2 * from - cubic;
            into[i] = from + 0.5f * t * (to - before + t * (square + t * cubic));
        }
    }
}
