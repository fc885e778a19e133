package dev.kiln.core.mixer;

/** How a mixer is set up: {@code MixerOptions.defaults().voices(128)}. Each call gives a changed copy. */
public final class MixerOptions {
    private static final int MOST_VOICES = 4096;

    private final int rate;
    private final SampleType sampleType;
    private final int voices;

    /** The type of an output's samples. */
    public enum SampleType {
        /** 32-bit floats from -1 to 1. */
        FLOAT,
        /** Signed 16-bit integers. */
        INT16
    }

    private MixerOptions(int rate, SampleType sampleType, int voices) {
        this.rate = rate;
        this.sampleType = sampleType;
        this.voices = voices;
    }

    /** Floats at 48 kHz, and 64 voices. */
    public static MixerOptions defaults() {
        return new MixerOptions(48_000, SampleType.FLOAT, 64);
    }

    /** Mixes this many frames a second: 48,000 or 44,100. */
    public MixerOptions rate(int rate) {
        if (rate != 48_000 && rate != 44_100) {
            throw new IllegalArgumentException("the mixer's rate is " + rate + "; use 48000 or 44100");
        }
        return new MixerOptions(rate, sampleType, voices);
    }

    /** Hands the audio device samples of this type. */
    public MixerOptions sampleType(SampleType sampleType) {
        return new MixerOptions(rate, sampleType, voices);
    }

    /** Lets this many sounds play at once, from 1 to 4,096. */
    public MixerOptions voices(int voices) {
        if (voices < 1 || voices > MOST_VOICES) {
            throw new IllegalArgumentException("the mixer has " + voices + " voices; use 1 to " + MOST_VOICES);
        }
        return new MixerOptions(rate, sampleType, voices);
    }

    /** Frames a second. */
    public int rate() {
        return rate;
    }

    /** What the audio device is handed. */
    public SampleType sampleType() {
        return sampleType;
    }

    /** How many sounds may play at once. */
    public int voices() {
        return voices;
    }
}
