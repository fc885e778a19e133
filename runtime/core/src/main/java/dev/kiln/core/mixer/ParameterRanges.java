package dev.kiln.core.mixer;

import dev.kiln.core.internal.mixing.Bus;

/**
 * Clamps the values that a game gives to the mixer, since games compute them from distances and speeds. A NaN is
 * refused, because it is a mistake and would silence the whole mix.
 */
final class ParameterRanges {
    private ParameterRanges() {}

    static float gain(float gain) {
        return clamp("gain", gain, 0, 64);
    }

    static float pan(float pan) {
        return clamp("pan", pan, -1, 1);
    }

    static float pitch(float pitch) {
        return clamp("pitch", pitch, 1f / 64, Bus.MAX_PITCH);
    }

    static float duration(double seconds) {
        return clamp("time", (float) seconds, 0, Float.MAX_VALUE);
    }

    static double position(double seconds) {
        return duration(seconds) > 0 ? seconds : 0;
    }

    private static float clamp(String what, float value, float least, float most) {
        if (Float.isNaN(value)) {
            throw new IllegalArgumentException("the " + what + " is NaN; look for a division of zero by zero");
        }
        return Math.max(least, Math.min(most, value));
    }
}
