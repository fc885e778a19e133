package dev.kiln.core.mixer;

/**
 * How a mixer is set up: {@code MixerOptions.DEFAULT.withVoices(128)}.
 *
 * @param rate frames a second: 48,000 or 44,100
 * @param samples what an output hands to its device
 * @param voices how many sounds may play at once, from 1 to 4,096
 */
public record MixerOptions(int rate, Samples samples, int voices) {
    /** Floats at 48 kHz, and 64 voices. */
    public static final MixerOptions DEFAULT = new MixerOptions(48_000, Samples.FLOAT, 64);

    /** The type of an output's samples. */
    public enum Samples {
        /** 32-bit floats from -1 to 1. */
        FLOAT,
        /** Signed 16-bit integers. */
        INT16
    }

    /** Refuses values outside the ranges above. */
    public MixerOptions {
        if (rate != 48_000 && rate != 44_100) {
            throw new IllegalArgumentException("the mixer's rate is " + rate + "; use 48000 or 44100");
        }
        if (voices < 1 || voices > 4096) {
            throw new IllegalArgumentException("the mixer has " + voices + " voices; use 1 to 4096");
        }
    }

    /** These options at another rate. */
    public MixerOptions withRate(int rate) {
        return new MixerOptions(rate, samples, voices);
    }

    /** These options with another type of sample. */
    public MixerOptions withSamples(Samples samples) {
        return new MixerOptions(rate, samples, voices);
    }

    /** These options with another voice limit. */
    public MixerOptions withVoices(int voices) {
        return new MixerOptions(rate, samples, voices);
    }
}
