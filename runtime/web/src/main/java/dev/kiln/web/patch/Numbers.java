package dev.kiln.web.patch;

/** Rounding and division as Java defines them. */
public final class Numbers {
    /** From here on, every double is a whole number. */
    private static final double ALL_WHOLE = 0x1p52;

    private Numbers() {}

    /** TeaVM's version rounds -0.5 to -1, and 0.49999997 to 1. */
    @Replaces("java.lang.Math")
    public static int round(float value) {
        // A double holds this sum exactly wherever its floor depends on it.
        return (int) Math.floor(value + 0.5);
    }

    @Replaces("java.lang.Math")
    public static long round(double value) {
        double below = Math.floor(value);
        return (long) (value - below >= 0.5 ? below + 1 : below);
    }

    /**
     * TeaVM's version rounds halves away from zero. Adding 2^52 leaves no room for a fraction, so the addition rounds
     * to even.
     */
    @Replaces("java.lang.Math")
    public static double rint(double value) {
        double size = Math.abs(value);
        return size < ALL_WHOLE ? Math.copySign(size + ALL_WHOLE - ALL_WHOLE, value) : value;
    }

    /** TeaVM's version divides and then multiplies, which changes the last bit. */
    @Replaces("java.lang.Math")
    public static double toRadians(double degrees) {
        return degrees * (Math.PI / 180);
    }

    @Replaces("java.lang.Math")
    public static double toDegrees(double radians) {
        return radians * (180 / Math.PI);
    }

    /** TeaVM's version loses a bit of the exponent. */
    @Replaces("java.lang.Math")
    public static double ulp(double value) {
        double size = Math.abs(value);
        if (size < Double.MAX_VALUE) {
            return Math.nextUp(size) - size;
        }
        return size == Double.MAX_VALUE ? size - Math.nextDown(size) : size;
    }

    /** TeaVM's version is the operator {@code %}, so an angle that is wrapped with it can be a whole turn off. */
    @Replaces(value = "java.lang.Math", method = "IEEEremainder")
    public static double nearestRemainder(double dividend, double divisor) {
        double unit = Math.abs(divisor);
        double rest = remainder(Math.abs(dividend), 2 * unit);
        // A tie goes to the even multiple: none at the first step, and two at the second.
        if (2 * rest > unit) {
            rest -= unit;
            rest -= 2 * rest >= unit ? unit : 0;
        }
        return Math.copySign(1, dividend) * rest;
    }

    /** The build calls this for {@code /}. WebAssembly's own division traps, past any catch, on 0 and on overflow. */
    public static int divide(int dividend, int divisor) {
        return divisor == -1 ? -dividend : dividend / nonZero(divisor);
    }

    public static long divide(long dividend, long divisor) {
        return divisor == -1 ? -dividend : dividend / nonZero(divisor);
    }

    /** The build calls this for {@code %}. */
    public static int remainder(int dividend, int divisor) {
        return dividend % nonZero(divisor);
    }

    public static long remainder(long dividend, long divisor) {
        return dividend % nonZero(divisor);
    }

    /** TeaVM's operator rounds an intermediate result, and is far off for large quotients. Each step here is exact. */
    public static double remainder(double dividend, double divisor) {
        double rest = Math.abs(dividend);
        double unit = Math.abs(divisor);
        if (!(rest < Double.POSITIVE_INFINITY && unit > 0)) {
            return Double.NaN;
        }
        double step = unit;
        while (step * 2 <= rest) {
            step *= 2;
        }
        for (; rest >= unit; step /= 2) {
            rest -= rest >= step ? step : 0;
        }
        return Math.copySign(rest, dividend);
    }

    public static float remainder(float dividend, float divisor) {
        return (float) remainder((double) dividend, (double) divisor);
    }

    private static int nonZero(int divisor) {
        if (divisor == 0) {
            throw byZero();
        }
        return divisor;
    }

    private static long nonZero(long divisor) {
        if (divisor == 0) {
            throw byZero();
        }
        return divisor;
    }

    private static ArithmeticException byZero() {
        return new ArithmeticException("/ by zero");
    }
}
