package dev.kiln.world.math;

/**
 * Sine, cosine, arc tangent, power and exponential, with the same bits on the JVM, on Android and in a browser, which
 * neither {@link Math} nor {@link StrictMath} gives. Use them wherever a result goes into a world.
 *
 * <p>Each is within one unit in the last place for every argument, and treats zeros, infinities and NaN as {@code Math}
 * does. Each narrows its argument and sums a Taylor series in doubles, with only the four operations that IEEE 754
 * defines to the bit. None allocates. {@code Math.sqrt} is exact everywhere, and needs no stand-in.
 */
public final class PortableMath {
    private static final double LN_2 = 0.6931471805599453;
    private static final double SQRT_2 = 1.4142135623730951;
    private static final double SQRT_3 = 1.7320508075688772;
    private static final int FLOAT_FRACTION_BITS = 23;
    private static final int FLOAT_BIAS = 127;
    private static final int DOUBLE_FRACTION_BITS = 52;
    private static final int DOUBLE_BIAS = 1023;

    /** Beyond this, in either direction, an exponential is zero or infinite as a float. */
    private static final double LARGEST_EXPONENT = 110;

    /** 2/pi in binary: 64 bits before the point, and 256 after it. */
    private static final long[] TWO_OVER_PI = {
        0, 0xA2F9836E4E441529L, 0xFC2757D1F534DDC0L, 0xDB6295993C439041L, 0xFE5163ABDEBBC561L
    };

    /** A quarter turn, as an angle in fixed point whose 64 bits are one whole turn. */
    private static final long QUARTER_TURN = 1L << 62;

    private PortableMath() {}

    /** The sine of an angle in radians. */
    public static float sin(float angle) {
        if (!Float.isFinite(angle)) {
            return Float.NaN;
        }
        return angle > -1 && angle < 1 ? (float) sineSeries(angle) : sine(fixedPoint(angle));
    }

    /** The cosine of an angle in radians. */
    public static float cos(float angle) {
        if (!Float.isFinite(angle)) {
            return Float.NaN;
        }
        return angle > -1 && angle < 1
                ? (float) sineSeries(Math.PI / 2 - magnitude(angle))
                : sine(fixedPoint(angle) + QUARTER_TURN);
    }

    /** The angle from the x axis to a point, in radians from -pi to pi. */
    public static float atan2(float y, float x) {
        if (Float.isNaN(x) || Float.isNaN(y)) {
            return Float.NaN;
        }
        double rise = magnitude(y);
        double run = magnitude(x);
        double angle;
        if (rise == run) {
            angle = rise == 0 ? 0 : Math.PI / 4;
        } else {
            angle = rise < run ? arcTangent(rise / run) : Math.PI / 2 - arcTangent(run / rise);
        }
        float turned = (float) (hasSignBit(x) ? Math.PI - angle : angle);
        return hasSignBit(y) ? -turned : turned;
    }

    /** Euler's number to a power. */
    public static float exp(float exponent) {
        return exponential(exponent);
    }

    /** A number to a power. A negative base needs a whole exponent, and gives NaN for any other. */
    public static float pow(float base, float exponent) {
        if (exponent == 0) {
            return 1;
        }
        if (Float.isNaN(base)) {
            return Float.NaN;
        }
        // From 2^24 on, every float is an even number.
        boolean large = magnitude(exponent) >= 0x1p24f;
        boolean whole = large || (int) exponent == exponent;
        if (base < 0 && Float.isFinite(base) && !whole) {
            return Float.NaN;
        }
        float power = exponential(exponent * logarithm(magnitude(base)));
        boolean odd = whole && !large && ((int) exponent & 1) != 0;
        return odd && hasSignBit(base) && !Float.isNaN(power) ? -power : power;
    }

    /**
     * Payne and Hanek's reduction, for an angle of one radian or more. The angle is a 24-bit number times a power of
     * two, so only 96 bits of 2/pi matter: those before them add whole turns, and those after them are too small.
     */
    private static long fixedPoint(float angle) {
        int bits = Float.floatToRawIntBits(magnitude(angle));
        long significand = (bits & (1 << FLOAT_FRACTION_BITS) - 1) | 1 << FLOAT_FRACTION_BITS;
        int exponent = (bits >> FLOAT_FRACTION_BITS) - FLOAT_BIAS - FLOAT_FRACTION_BITS;
        int shift = exponent + Long.numberOfTrailingZeros(QUARTER_TURN);
        long turns = significand * twoOverPi(shift) + (significand * (twoOverPi(shift + 32) & 0xFFFFFFFFL) >>> 32);
        return angle < 0 ? -turns : turns;
    }

    /** The low 64 bits of the whole part of 2/pi times two to a power. */
    private static long twoOverPi(int power) {
        int word = power / Long.SIZE;
        int bit = power % Long.SIZE;
        return TWO_OVER_PI[word] << bit | TWO_OVER_PI[word + 1] >>> 1 >>> (Long.SIZE - 1 - bit);
    }

    private static float sine(long turns) {
        // sin(x) = sin(pi - x), and half a turn is Long.MIN_VALUE.
        long folded = turns > QUARTER_TURN || turns < -QUARTER_TURN ? Long.MIN_VALUE - turns : turns;
        return (float) sineSeries((double) folded * (Math.PI / 2 / QUARTER_TURN));
    }

    /** x - x^3/3! + x^5/5! - ..., for x up to a quarter turn either way. */
    private static double sineSeries(double x) {
        double square = x * x;
        double tail = 1.0 / 362_880 + square * (-1.0 / 39_916_800 + square * (1.0 / 6_227_020_800L));
        return x * (1 + square * (-1.0 / 6 + square * (1.0 / 120 + square * (-1.0 / 5040 + square * tail))));
    }

    /** For a slope from 0 to 1. One above 15 degrees is first turned back by 30. */
    private static double arcTangent(double slope) {
        return slope > 2 - SQRT_3
                ? Math.PI / 6 + oddSeries((slope * SQRT_3 - 1) / (slope + SQRT_3), -1)
                : oddSeries(slope, -1);
    }

    /** ln(m * 2^e) = e ln 2 + 2 artanh((m - 1) / (m + 1)), with m near 1. */
    private static double logarithm(double value) {
        if (value == 0 || value == Double.POSITIVE_INFINITY) {
            return value == 0 ? Double.NEGATIVE_INFINITY : value;
        }
        int exponent = (int) (Double.doubleToRawLongBits(value * SQRT_2) >> DOUBLE_FRACTION_BITS) - DOUBLE_BIAS;
        double nearOne = value * powerOfTwo(-exponent);
        return exponent * LN_2 + 2 * oddSeries((nearOne - 1) / (nearOne + 1), 1);
    }

    /** x + s x^3/3 + x^5/5 + s x^7/7 + ...: the arc tangent if s is -1, and the hyperbolic one if it is 1. */
    private static double oddSeries(double x, int sign) {
        double square = sign * x * x;
        double sum = 0;
        for (int power = 17; power > 0; power -= 2) {
            sum = 1.0 / power + sum * square;
        }
        return x * sum;
    }

    /** e^x = 2^k e^r, where r = x - k ln 2 is less than ln 2 either way. */
    private static float exponential(double x) {
        if (!(x > -LARGEST_EXPONENT && x < LARGEST_EXPONENT)) {
            return x < 0 ? 0 : x > 0 ? Float.POSITIVE_INFINITY : Float.NaN;
        }
        int doublings = (int) (x / LN_2);
        double rest = x - doublings * LN_2;
        double sum = 1;
        for (int power = 13; power > 0; power--) {
            sum = 1 + sum * (rest / power);
        }
        return (float) (sum * powerOfTwo(doublings));
    }

    private static double powerOfTwo(int exponent) {
        return Double.longBitsToDouble((long) (exponent + DOUBLE_BIAS) << DOUBLE_FRACTION_BITS);
    }

    private static float magnitude(float value) {
        return Float.intBitsToFloat(Float.floatToRawIntBits(value) & Integer.MAX_VALUE);
    }

    private static boolean hasSignBit(float value) {
        return Float.floatToRawIntBits(value) < 0;
    }
}
