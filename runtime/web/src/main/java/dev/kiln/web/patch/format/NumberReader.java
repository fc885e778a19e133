package dev.kiln.web.patch.format;

import java.math.BigDecimal;
import java.text.ParsePosition;
import org.jspecify.annotations.Nullable;

/** Reads one number for {@link DecimalFormat#parse}. */
final class NumberReader {
    /** A double from here on is outside the range of a long. */
    private static final double PAST_LONGS = 0x1p63;

    private final DecimalFormat format;
    private final DecimalFormatSymbols symbols;
    private final String text;
    private int at;
    private boolean mayBePositive = true;
    private boolean mayBeNegative = true;

    NumberReader(DecimalFormat format, DecimalFormatSymbols symbols, String text) {
        this.format = format;
        this.symbols = symbols;
        this.text = text;
    }

    /** Gives a {@code Long} where that holds the number, else a {@code Double}, and null if there is no number. */
    @Nullable
    Number read(ParsePosition position) {
        at = position.getIndex();
        if (skip(symbols.getNaN())) {
            position.setIndex(at);
            return Double.NaN;
        }
        skipAffix(format.getPositivePrefix(), format.getNegativePrefix());
        String size = skip(symbols.getInfinity()) ? "Infinity" : readSize();
        skipAffix(format.getPositiveSuffix(), format.getNegativeSuffix());
        if (size.isEmpty() || mayBePositive == mayBeNegative) {
            position.setErrorIndex(position.getIndex());
            return null;
        }
        position.setIndex(at);
        return valueOf((mayBeNegative ? "-" : "") + size);
    }

    /** Rules out the sign whose affix is not there, or is the shorter of the two. */
    private void skipAffix(String positive, String negative) {
        int positiveLength = mayBePositive && text.startsWith(positive, at) ? positive.length() : -1;
        int negativeLength = mayBeNegative && text.startsWith(negative, at) ? negative.length() : -1;
        int length = Math.max(0, Math.max(positiveLength, negativeLength));
        mayBePositive = positiveLength == length;
        mayBeNegative = negativeLength == length;
        at += length;
    }

    /** The number without its sign, as Java's source would have it, or nothing if there is no digit. */
    private String readSize() {
        String whole = readDigits(format.isGroupingUsed());
        String point = String.valueOf(symbols.getDecimalSeparator());
        boolean hasPoint = !format.isParseIntegerOnly()
                && (skip(point) || format.isGroupingUsed() && skip(symbols.getGroupingSeparator() + point));
        String fraction = hasPoint ? readDigits(false) : "";
        return whole.isEmpty() && fraction.isEmpty() ? "" : "0" + whole + "." + fraction + "0" + readExponent();
    }

    private String readExponent() {
        int start = at;
        if (skip(symbols.getExponentSeparator())) {
            String sign = skip(symbols.minusText) ? "-" : "";
            String digits = readDigits(false);
            if (!digits.isEmpty()) {
                return "E" + sign + digits;
            }
        }
        at = start;
        return "";
    }

    /** Reads the digits of any script, and stops after the last one. */
    private String readDigits(boolean inGroups) {
        StringBuilder digits = new StringBuilder();
        for (int next = at; next < text.length(); next++) {
            int own = text.charAt(next) - symbols.getZeroDigit();
            int digit = own >= 0 && own <= 9 ? own : Character.digit(text.charAt(next), 10);
            if (digit >= 0) {
                digits.append(digit);
                at = next + 1;
            } else if (!inGroups || text.charAt(next) != symbols.getGroupingSeparator()) {
                break;
            }
        }
        return digits.toString();
    }

    private boolean skip(String wanted) {
        boolean isThere = text.startsWith(wanted, at);
        at += isThere ? wanted.length() : 0;
        return isThere;
    }

    private Number valueOf(String number) {
        double value = Double.parseDouble(number) / format.getMultiplier();
        boolean isMinusZero = value == 0 && 1 / value < 0 && !format.isParseIntegerOnly();
        if (value != Math.rint(value) || Math.abs(value) > PAST_LONGS || isMinusZero) {
            return value;
        } else if (value == 0 || format.getMultiplier() != 1) {
            return (long) value;
        }
        // A long has more digits than a double.
        BigDecimal exact = new BigDecimal(number);
        if (exact.compareTo(BigDecimal.valueOf(exact.longValue())) == 0) {
            return exact.longValue();
        }
        return value;
    }
}
