package dev.kiln.core.internal.mixing;

/**
 * A gain that can fade. The game's threads set it under the mixer's lock, and the audio thread advances it a block at a
 * time with no lock.
 */
public final class Fader {
    // Each of these packs two values into one long, so that the audio thread never sees one without the other.
    private volatile long targetAndSeconds;
    private volatile long startAndSerial;

    // Only the audio thread uses these.
    private long seenTarget;
    private long seenStart;
    private double value;
    private double perSecond;

    public Fader() {
        set(1);
    }

    public void set(float gain) {
        fade(gain, gain, 0);
    }

    /**
     * Starts a fade. A fade of no length is stored as a new starting gain, so that a fade which follows within the same
     * block starts from it.
     */
    public void fade(float from, float to, float seconds) {
        targetAndSeconds = pack(to, Float.floatToRawIntBits(seconds));
        startAndSerial = pack(seconds == 0 ? to : from, (int) startAndSerial + 1);
    }

    public void fadeTo(float gain, float seconds) {
        if (seconds == 0) {
            set(gain);
        } else {
            targetAndSeconds = pack(gain, Float.floatToRawIntBits(seconds));
        }
    }

    public float target() {
        return high(targetAndSeconds);
    }

    /** Advances by {@code seconds} and returns the gain. Only the audio thread calls this. */
    public float advance(double seconds) {
        long start = startAndSerial;
        long target = targetAndSeconds;
        if (start != seenStart || target != seenTarget) {
            value = start != seenStart ? high(start) : value;
            float duration = Float.intBitsToFloat((int) target);
            value = duration == 0 ? high(target) : value;
            perSecond = duration == 0 ? 0 : Math.abs(high(target) - value) / duration;
            seenStart = start;
            seenTarget = target;
        }
        double way = high(target) - value;
        double stride = perSecond * seconds;
        value = Math.abs(way) <= stride ? high(target) : value + Math.copySign(stride, way);
        return (float) value;
    }

    private static long pack(float high, int low) {
        return (long) Float.floatToRawIntBits(high) << Integer.SIZE | Integer.toUnsignedLong(low);
    }

    private static float high(long packed) {
        return Float.intBitsToFloat((int) (packed >>> Integer.SIZE));
    }
}
