package dev.kiln.pipeline.kinds.texture;

/**
 * The sRGB curve of IEC 61966-2-1, for values from 0 to 1. Both directions interpolate in a table, closely enough that
 * a 16-bit value comes back unchanged, and give the same bits on every JVM.
 */
final class Srgb {
    private static final int STEPS = 1 << 14;
    private static final double[] LIGHT_OF_VALUE = new double[STEPS + 2];

    /** By the square root of the light, in which the curve is nearly straight. */
    private static final double[] VALUE_OF_ROOT = new double[STEPS + 2];

    static {
        for (int step = 0; step < LIGHT_OF_VALUE.length; step++) {
            double at = (double) step / STEPS;
            double light = at * at;
            LIGHT_OF_VALUE[step] = Downsampler.decodeSrgb(at);
            VALUE_OF_ROOT[step] = light <= 0.0031308 ? light * 12.92 : 1.055 * StrictMath.pow(light, 1 / 2.4) - 0.055;
        }
    }

    private Srgb() {}

    static float decode(float value) {
        return lookUp(LIGHT_OF_VALUE, value);
    }

    static float encode(float light) {
        return lookUp(VALUE_OF_ROOT, Math.sqrt(light));
    }

    private static float lookUp(double[] table, double at) {
        double place = at > 0 ? Math.min(at, 1) * STEPS : 0;
        int step = (int) place;
        return (float) (table[step] + (table[step + 1] - table[step]) * (place - step));
    }
}
