package dev.kiln.core.mixer;

import static dev.kiln.core.mixer.Spline.TAPS;

import dev.kiln.pack.sound.Sound;
import dev.kiln.pack.sound.SoundStream;
import org.jspecify.annotations.Nullable;

/** Moves through a sound at any speed, a block at a time. */
final class Playhead {
    /** How many frames the feed is ahead of the one being heard. */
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
        int channels = sound.channels();
        long stride = Math.round((double) pitch * sound.rate() / bus.rate * ONE);
        long end = fraction + stride * Bus.BLOCK;
        int passed = (int) (end / ONE);
        feed.read(TAPS, passed, looping, bus);
        for (int channel = 0; channel < channels; channel++) {
            System.arraycopy(around[channel], 0, bus.source[channel], 0, TAPS);
            System.arraycopy(bus.source[channel], passed, around[channel], 0, TAPS);
        }
        if (stride == ONE && fraction == 0) {
            for (int channel = 0; channel < channels; channel++) {
                System.arraycopy(bus.source[channel], 1, bus.voice[channel], 0, Bus.BLOCK);
            }
        } else if (channels == 1) {
            Spline.mono(bus.source[0], fraction, stride, bus.voice[0]);
        } else {
            Spline.stereo(bus.source, fraction, stride, bus.voice);
        }
        fraction = end % ONE;
    }
}
