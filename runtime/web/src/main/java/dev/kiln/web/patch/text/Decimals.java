package dev.kiln.web.patch.text;

import dev.kiln.web.patch.Overrides;
import dev.kiln.web.patch.Replaces;
import java.math.BigDecimal;
import org.teavm.jso.JSBody;

/**
 * Converts numbers to text and back. With TeaVM's own code, a number that is saved as text may be read back as its
 * neighbour.
 */
public final class Decimals {
    private Decimals() {}

    /**
     * Lets TeaVM's version check the syntax, and then takes the browser's result, which is always the nearest double.
     */
    @Replaces("java.lang.Double")
    public static double parseDouble(String text) {
        Double.parseDouble(text);
        return nearest(text.trim());
    }

    @JSBody(params = "text", script = "return parseFloat(text);")
    private static native double nearest(String text);

    /** TeaVM's version is off by one bit for about 4 values in 10,000. */
    @Replaces("java.lang.Float")
    public static float parseFloat(String text) {
        return (float) parseDouble(text);
    }

    @Replaces("java.lang.Float")
    public static Float valueOf(String text) {
        return parseFloat(text);
    }

    /** Prints a float. All other ways to print one end in this method, so only it needs replacing. */
    @Replaces("java.lang.StringBuilder")
    public static StringBuilder append(StringBuilder text, float value) {
        return value == 0 || !Float.isFinite(value) ? text.append(value) : layOut(text, shortest(value, true));
    }

    @Replaces("java.lang.StringBuilder")
    public static StringBuilder append(StringBuilder text, double value) {
        return value == 0 || !Double.isFinite(value) ? text.append(value) : layOut(text, shortest(value, false));
    }

    /** TeaVM's version counts the digits of the nearest double, which may have one more. */
    @Overrides("java.math.BigDecimal")
    public static int precision(BigDecimal number) {
        return number.unscaledValue().abs().toString().length();
    }

    /** TeaVM's estimate may be too low, and then a {@code MathContext} does not round. */
    @Overrides("java.math.BigDecimal")
    public static int aproxPrecision(BigDecimal number) {
        return precision(number);
    }

    /** The fewest digits that give the number back, as in {@code -1.25e+3}. */
    public static String scientific(double value) {
        return shortest(value, false);
    }

    @JSBody(
            params = {"value", "isFloat"},
            script = """
            for (var decimals = 0; isFloat && decimals < 9; decimals++) {
              var text = value.toExponential(decimals);
              if (Math.fround(parseFloat(text)) === value) {
                return text;
              }
            }
            return value.toExponential();
            """)
    private static native String shortest(double value, boolean isFloat);

    /** Java writes numbers from 0.001 to under 10,000,000 without an exponent, and always has a digit after the point. */
    private static StringBuilder layOut(StringBuilder text, String scientific) {
        int end = scientific.indexOf('e');
        int exponent = Integer.parseInt(scientific.substring(end + 1).replace("+", ""));
        String digits = scientific.substring(0, end).replace("-", "").replace(".", "");
        boolean isPlain = exponent >= -3 && exponent < 7;
        int whole = isPlain ? Math.max(exponent, 0) + 1 : 1;
        String padded = "0".repeat(isPlain ? Math.max(-exponent, 0) : 0) + digits;
        padded += "0".repeat(Math.max(whole + 1 - padded.length(), 0));
        text.append(scientific.startsWith("-") ? "-" : "")
                .append(padded, 0, whole)
                .append('.')
                .append(padded, whole, padded.length());
        return isPlain ? text : text.append('E').append(exponent);
    }
}
