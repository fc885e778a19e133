package dev.kiln.core.internal.mixing;

import static dev.kiln.core.internal.mixing.Spline.ONE;
import static dev.kiln.core.internal.mixing.Spline.TAPS;

import dev.kiln.pack.sound.Sound;
import dev.kiln.pack.sound.SoundStream;
import org.jspecify.annotations.Nullable;

/** Moves through a sound at any speed, a block at a time. */
public final class Playhead {
    /** How many frames the reader is ahead of the one being heard. */
    private static final int AHEAD = TAPS - 1;

    /** A step of a 16-bit sample, where full scale is 1. */
    private static final float PCM_STEP = 1f / 32_768;

    private final FrameReader reader = new FrameReader();

    // The last frames that were read, with which the next block begins, in whichever form the sound is mixed in.
    private final float[][] history = new float[2][TAPS];
    private final long[] packedHistory = new long[TAPS];

    private long fraction;

    public void load(Sound sound, @Nullable SoundStream stream) {
        reader.load(sound, stream);
    }

    public void unload() {
        reader.load(null, null);
    }

    public Sound sound() {
        return reader.sound();
    }

    public int frame() {
        return reader.frameBefore(AHEAD);
    }

    public boolean hasEnded() {
        return frame() >= sound().frames();
    }

    public void seek(int target, boolean looping, Bus bus) {
        fraction = 0;
        reader.seek(target);
        reader.read(1, AHEAD, looping, bus);
        bus.packed[0] = 0;
        System.arraycopy(bus.packed, 0, packedHistory, 0, TAPS);
        for (int channel = 0; channel < sound().channels(); channel++) {
            bus.source[channel][0] = 0;
            System.arraycopy(bus.source[channel], 0, history[channel], 0, TAPS);
        }
    }

    /** Puts the next block into {@code bus.voice}, and returns the factor that scales it to a range of -1 to 1. */
    public float play(float pitch, boolean looping, Bus bus) {
        long stride = Math.round((double) pitch * sound().rate() / bus.rate * ONE);
        long end = fraction + stride * Bus.BLOCK;
        int passed = (int) (end / ONE);
        reader.read(TAPS, passed, looping, bus);
        float scale = PackedStereo.suits(sound()) ? resamplePacked(stride, passed, bus) : resample(stride, passed, bus);
        fraction = end % ONE;
        return scale;
    }

    private float resample(long stride, int passed, Bus bus) {
        int channels = sound().channels();
        for (int channel = 0; channel < channels; channel++) {
            System.arraycopy(history[channel], 0, bus.source[channel], 0, TAPS);
            System.arraycopy(bus.source[channel], passed, history[channel], 0, TAPS);
        }
        Spline.floats(bus.source, channels, fraction, stride, bus.voice);
        return 1;
    }

    private float resamplePacked(long stride, int passed, Bus bus) {
        System.arraycopy(packedHistory, 0, bus.packed, 0, TAPS);
        System.arraycopy(bus.packed, passed, packedHistory, 0, TAPS);
        if (stride == ONE && fraction == 0) {
            PackedStereo.unpack(bus.packed, 1, bus.voice[0], bus.voice[1]);
            return PCM_STEP;
        }
        Spline.packed(bus.packed, fraction, stride, bus.voice[0], bus.voice[1]);
        return PCM_STEP / Spline.WEIGHT_ONE;
    }
}
