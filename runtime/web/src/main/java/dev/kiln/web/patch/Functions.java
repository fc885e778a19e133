package dev.kiln.web.patch;

import org.teavm.jso.JSBody;

/**
 * The maths functions that TeaVM derives from others, although a browser has them. With TeaVM's versions, the logarithm
 * of 1000 is less than 3, the cube root of 64 is less than 4, and the hyperbolic tangent of 800 is NaN.
 */
public final class Functions {
    private static final String MATH = "java.lang.Math";

    private Functions() {}

    @Replaces(MATH)
    public static double log10(double value) {
        return apply("log10", value);
    }

    @Replaces(MATH)
    public static double log1p(double value) {
        return apply("log1p", value);
    }

    @Replaces(MATH)
    public static double expm1(double value) {
        return apply("expm1", value);
    }

    @Replaces(MATH)
    public static double cbrt(double value) {
        return apply("cbrt", value);
    }

    @Replaces(MATH)
    public static double sinh(double value) {
        return apply("sinh", value);
    }

    @Replaces(MATH)
    public static double cosh(double value) {
        return apply("cosh", value);
    }

    /** TeaVM's version squares its arguments, which overflows and underflows. A browser's is slower, and less exact. */
    @Replaces(MATH)
    public static double hypot(double x, double y) {
        if (Double.isInfinite(x) || Double.isInfinite(y)) {
            return Double.POSITIVE_INFINITY;
        }
        double longer = Math.max(Math.abs(x), Math.abs(y));
        double scale = longer > 0x1p500 ? 0x1p-600 : longer < 0x1p-500 ? 0x1p600 : 1;
        return Math.hypot(x * scale, y * scale) / scale;
    }

    @Replaces(MATH)
    public static double tanh(double value) {
        return apply("tanh", value);
    }

    @JSBody(
            params = {"name", "value"},
            script = "return Math[name](value);")
    private static native double apply(String name, double value);
}
