package dev.kiln.web.patch.format;

import dev.kiln.web.patch.text.Decimals;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.IllegalFormatConversionException;
import java.util.Locale;

/** Writes a number for one specifier of {@code String.format}, with all but the spaces that fill its width. */
final class NumberFields {
    private static final int USUAL_PRECISION = 6;

    private NumberFields() {}

    /** For {@code %d}. */
    static String whole(Specifier field, Object value, Locale locale) {
        if (!(value instanceof BigInteger) && bitsOf(value) == 0) {
            throw mismatch(field, value);
        }
        String digits = value.toString();
        return signed(field, digits.startsWith("-"), digits.replace("-", ""), locale);
    }

    /** For {@code %x} and {@code %o}, which are the same in every locale. */
    static String bits(Specifier field, Object value) {
        boolean isHex = field.conversion() == 'x';
        String digits;
        if (value instanceof BigInteger large) {
            digits = large.toString(isHex ? 16 : 8);
        } else if (bitsOf(value) > 0) {
            long unsigned = ((Number) value).longValue() & -1L >>> Long.SIZE - bitsOf(value);
            digits = isHex ? Long.toHexString(unsigned) : Long.toOctalString(unsigned);
        } else {
            throw mismatch(field, value);
        }
        String radix = !field.has('#') ? "" : isHex ? "0x" : "0";
        return padded(field, digits.startsWith("-"), radix, digits.replace("-", ""), '0');
    }

    /** For {@code %f}, {@code %e} and {@code %g}. Java rounds the shortest digits that give a double back. */
    static String fraction(Specifier field, Object value, Locale locale) {
        if (value instanceof BigDecimal exact) {
            String digits = exact.unscaledValue().toString().replace("-", "");
            int exponent = exact.signum() == 0 ? 0 : digits.length() - 1 - exact.scale();
            return signed(field, exact.signum() < 0, unsigned(field, digits, exponent), locale);
        } else if (!(value instanceof Double || value instanceof Float)) {
            throw mismatch(field, value);
        }
        double number = ((Number) value).doubleValue();
        if (!Double.isFinite(number)) {
            return Double.isNaN(number) ? "NaN" : padded(field, number < 0, "", "Infinity", ' ');
        }
        String shortest = Decimals.scientific(Math.abs(number));
        int end = shortest.indexOf('e');
        int exponent = Integer.parseInt(shortest.substring(end + 1).replace("+", ""));
        String digits = unsigned(field, shortest.substring(0, end).replace(".", ""), exponent);
        return signed(field, number < 0 || 1 / number < 0, digits, locale);
    }

    /** The size of a primitive integer, or 0 for any other value. */
    private static int bitsOf(Object value) {
        if (value instanceof Long || value instanceof Integer) {
            return value instanceof Long ? Long.SIZE : Integer.SIZE;
        }
        return value instanceof Short ? Short.SIZE : value instanceof Byte ? Byte.SIZE : 0;
    }

    static IllegalFormatConversionException mismatch(Specifier field, Object value) {
        return new IllegalFormatConversionException(field.conversion(), value.getClass());
    }

    /** @param power that of the first digit */
    private static String unsigned(Specifier field, String digits, int power) {
        int places = field.precision() < 0 ? USUAL_PRECISION : field.precision();
        String barePoint = places == 0 && field.has('#') ? "." : "";
        if (field.conversion() == 'f') {
            return pointed(rounded(digits, power + 1 + places), places) + barePoint;
        }
        boolean isGeneral = field.conversion() == 'g';
        int count = isGeneral ? Math.max(places, 1) : places + 1;
        String kept = rounded(digits, count);
        int exponent = power + kept.length() - count;
        kept = kept.substring(0, count);
        if (isGeneral && exponent >= -4 && exponent < count) {
            return pointed(kept, count - 1 - exponent);
        }
        return pointed(kept, count - 1)
                + barePoint
                + (exponent < 0 ? "e-" : "e+")
                + (Math.abs(exponent) < 10 ? "0" : "")
                + Math.abs(exponent);
    }

    /** Rounds to {@code count} digits, with halves up. The result has one more if the carry runs through all of them. */
    private static String rounded(String digits, int count) {
        if (count < 0 || count >= digits.length()) {
            return count < 0 ? "" : digits + zeros(count - digits.length());
        } else if (digits.charAt(count) < '5') {
            return digits.substring(0, count);
        }
        int last = count - 1;
        while (last >= 0 && digits.charAt(last) == '9') {
            last--;
        }
        return (last < 0 ? "1" : digits.substring(0, last) + (char) (digits.charAt(last) + 1))
                + zeros(count - 1 - last);
    }

    private static String pointed(String digits, int places) {
        String padded = zeros(places + 1 - digits.length()) + digits;
        int point = padded.length() - places;
        return places == 0 ? padded : padded.substring(0, point) + '.' + padded.substring(point);
    }

    private static String signed(Specifier field, boolean isNegative, String number, Locale locale) {
        DecimalFormatSymbols symbols = new DecimalFormatSymbols(locale);
        String digits = symbols.localize(number, field.has(',') ? symbols.groupingSize : 0);
        return padded(field, isNegative, "", digits, symbols.getZeroDigit());
    }

    /** @param zero what the flag 0 fills the width with, after the sign; a space if it has no effect */
    private static String padded(Specifier field, boolean isNegative, String radix, String digits, char zero) {
        String positive = field.has('+') ? "+" : field.has(' ') ? " " : "";
        String start = (!isNegative ? positive : field.has('(') ? "(" : "-") + radix;
        String end = isNegative && field.has('(') ? digits + ")" : digits;
        int width = field.has('0') && zero != ' ' ? field.width() : 0;
        return start + zeros(width - start.length() - end.length()).replace('0', zero) + end;
    }

    static String zeros(int count) {
        return "0".repeat(Math.max(count, 0));
    }
}
