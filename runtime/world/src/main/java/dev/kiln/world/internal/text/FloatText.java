package dev.kiln.world.internal.text;

import java.math.BigDecimal;

/**
 * Floats to decimal text and back, alike on every platform. {@code Float.toString} picks other digits from one JDK to
 * the next, and TeaVM's {@code Float.parseFloat} misreads some values.
 */
public final class FloatText {
    /** Far more than a few roundings of a double can be off by, and far less than the gap between floats. */
    private static final double DOUBT = 1e-13;

    private static final int LONGEST_TEXT = 200;
    private static final int MOST_DIGITS = 9;

    private FloatText() {}

    /** The fewest digits that surely read back to a finite value, with an exponent if it is very large or small. */
    public static String format(float value) {
        if (Float.floatToRawIntBits(value) < 0) {
            return "-" + format(Float.intBitsToFloat(Float.floatToRawIntBits(value) & Integer.MAX_VALUE));
        }
        if (value == 0) {
            return "0";
        }
        int exponent = 0;
        double unit = 1;
        for (; unit > value; unit /= 10) {
            exponent--;
        }
        for (; unit * 10 <= value; unit *= 10) {
            exponent++;
        }
        for (int count = 1; ; count++, exponent--, unit /= 10) {
            long digits = (long) (value / unit + 0.5);
            double near = (double) digits * unit;
            if (count > MOST_DIGITS || (float) (near * (1 - DOUBT)) == value && (float) (near * (1 + DOUBT)) == value) {
                return layOut(digits, exponent);
            }
        }
    }

    private static String layOut(long significand, int exponent) {
        if (significand % 10 == 0) {
            return layOut(significand / 10, exponent + 1);
        }
        String digits = Long.toString(significand);
        int point = digits.length() + exponent;
        if (point > 7 || point < -2) {
            return digits.charAt(0) + "." + (digits.length() > 1 ? digits.substring(1) : "0") + "E" + (point - 1);
        }
        if (point <= 0) {
            return "0." + "0".repeat(-point) + digits;
        }
        return exponent >= 0
                ? digits + "0".repeat(exponent)
                : digits.substring(0, point) + "." + digits.substring(point);
    }

    /**
     * The nearest float. Rounding to a double first gives it, unless the number is all but halfway between two floats,
     * as 7.038531E-26 is; then exact arithmetic decides.
     */
    public static float parse(String text) {
        if (text.length() > LONGEST_TEXT) {
            throw new NumberFormatException("too many digits");
        }
        double near = Double.parseDouble(text);
        float inner = (float) (near * (1 - DOUBT));
        float outer = (float) (near * (1 + DOUBT));
        if (inner == outer || !Float.isFinite(outer)) {
            return (float) near;
        }
        double halfway = ((double) inner + outer) / 2;
        int side = new BigDecimal(text).abs().compareTo(new BigDecimal(halfway).abs());
        return side < 0 ? inner : side > 0 ? outer : (float) halfway;
    }
}
