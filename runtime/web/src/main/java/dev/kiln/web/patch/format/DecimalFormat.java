package dev.kiln.web.patch.format;

import dev.kiln.web.patch.text.Decimals;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.text.FieldPosition;
import java.text.NumberFormat;
import java.text.ParsePosition;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Stands in for {@link java.text.DecimalFormat}. TeaVM's knows only English, rounds exact numbers up, and cannot read
 * {@code .5}. The build refuses a call of any method that is not here.
 */
@SuppressWarnings("serial") // A browser has no serialization.
public class DecimalFormat extends NumberFormat {
    private static final String AFFIX = "(?:'[^']*'|[^'#0,.;])*";
    private static final Pattern PATTERN = Pattern.compile("(" + AFFIX + ")([#,]*[0,]*)(\\.0*#*|)(E0+|)(" + AFFIX
            + ")(?:;(" + AFFIX + ")[#0,.]*(?:E0+)?(" + AFFIX + "))?");

    private DecimalFormatSymbols symbols;
    private Affix positivePrefix = Affix.NONE;
    private Affix positiveSuffix = Affix.NONE;
    private Affix negativePrefix = Affix.NONE;
    private Affix negativeSuffix = Affix.NONE;
    private int multiplier;
    private int groupingSize;
    private boolean alwaysShowsPoint;

    /** Is 0 for a pattern without an exponent. */
    private int exponentDigits;

    public DecimalFormat() {
        this(new DecimalFormatSymbols().numberPattern);
    }

    public DecimalFormat(String pattern) {
        this(pattern, new DecimalFormatSymbols());
    }

    public DecimalFormat(String pattern, DecimalFormatSymbols symbols) {
        this.symbols = (DecimalFormatSymbols) symbols.clone();
        applyPattern(pattern);
    }

    public final void applyPattern(String pattern) {
        Matcher parts = PATTERN.matcher(pattern);
        if (!parts.matches() || parts.group(2).isEmpty() && parts.group(3).isEmpty()) {
            throw new IllegalArgumentException("the pattern '" + pattern + "' is malformed; write the digits as in"
                    + " #,##0.0#, and put text that has any of # 0 , . ; between single quotes");
        }
        applyDigits(parts.group(2), parts.group(3), parts.group(4));
        positivePrefix = new Affix(parts.group(1));
        positiveSuffix = new Affix(parts.group(5));
        multiplier = positivePrefix.multiplier() * positiveSuffix.multiplier();
        negativePrefix = parts.group(6) == null ? positivePrefix : new Affix(parts.group(6));
        negativeSuffix = parts.group(7) == null ? positiveSuffix : new Affix(parts.group(7));
        if (pattern.endsWith(";") || negativePrefix.equals(positivePrefix) && negativeSuffix.equals(positiveSuffix)) {
            negativePrefix = new Affix("-" + positivePrefix.pattern());
            negativeSuffix = positiveSuffix;
        }
    }

    private void applyDigits(String grouped, String fraction, String exponent) {
        String whole = grouped.replace(",", "");
        int leastWhole = whole.replace("#", "").length();
        int leastFraction = fraction.lastIndexOf('0') < 0 ? 0 : fraction.lastIndexOf('0');
        // With a point but no 0, the digit nearest to the point counts as one.
        if (leastWhole + leastFraction == 0 && !fraction.isEmpty()) {
            leastWhole = Math.min(whole.length(), 1);
            leastFraction = Math.min(fraction.length() - 1, 1 - leastWhole);
        }
        exponentDigits = Math.max(exponent.length() - 1, 0);
        setMaximumIntegerDigits(exponentDigits > 0 ? whole.length() : Integer.MAX_VALUE);
        setMinimumIntegerDigits(leastWhole);
        setMaximumFractionDigits(fraction.length() - 1);
        setMinimumFractionDigits(leastFraction);
        alwaysShowsPoint = whole.isEmpty() || fraction.length() == 1;
        groupingSize = grouped.contains(",") ? grouped.length() - 1 - grouped.lastIndexOf(',') : 0;
        setGroupingUsed(groupingSize > 0);
    }

    @Override
    public final StringBuffer format(Object number, StringBuffer text, FieldPosition field) {
        if (number instanceof BigDecimal exact) {
            return format(exact, text);
        } else if (number instanceof BigInteger whole) {
            return format(new BigDecimal(whole), text);
        } else if (number instanceof Number other) {
            boolean isFraction = other instanceof Double || other instanceof Float;
            return isFraction ? format(other.doubleValue(), text, field) : format(other.longValue(), text, field);
        }
        throw new IllegalArgumentException("only a number can be formatted as one, and this is " + number);
    }

    @Override
    public StringBuffer format(long number, StringBuffer text, FieldPosition field) {
        return format(BigDecimal.valueOf(number), text);
    }

    @Override
    public StringBuffer format(double number, StringBuffer text, FieldPosition field) {
        if (Double.isNaN(number)) {
            return text.append(symbols.getNaN());
        }
        double scaled = number * multiplier;
        boolean isNegative = Math.copySign(1, scaled) < 0;
        if (Double.isInfinite(scaled)) {
            return enclose(isNegative, symbols.getInfinity(), text);
        }
        // The shortest digits that give the double back are shown if they fit. If not, its exact value is rounded.
        BigDecimal shortest = new BigDecimal(Decimals.scientific(scaled));
        boolean fits = exponentDigits > 0
                ? shortest.precision() <= significantDigits()
                : shortest.scale() <= getMaximumFractionDigits();
        return enclose(isNegative, digitsOf(fits ? shortest : new BigDecimal(scaled)), text);
    }

    private StringBuffer format(BigDecimal number, StringBuffer text) {
        BigDecimal scaled = number.multiply(BigDecimal.valueOf(multiplier));
        return enclose(scaled.signum() < 0, digitsOf(scaled), text);
    }

    private StringBuffer enclose(boolean isNegative, String digits, StringBuffer text) {
        return text.append(isNegative ? getNegativePrefix() : getPositivePrefix())
                .append(digits)
                .append(isNegative ? getNegativeSuffix() : getPositiveSuffix());
    }

    private int significantDigits() {
        return (int) Math.min((long) getMaximumIntegerDigits() + getMaximumFractionDigits(), Integer.MAX_VALUE);
    }

    private String digitsOf(BigDecimal number) {
        if (exponentDigits > 0) {
            return withExponent(number.round(new MathContext(significantDigits(), getRoundingMode())));
        }
        BigDecimal rounded = number.setScale(Math.min(number.scale(), getMaximumFractionDigits()), getRoundingMode());
        String digits = padded(rounded, getMinimumIntegerDigits(), getMinimumFractionDigits());
        return symbols.localize(digits, isGroupingUsed() ? groupingSize : 0);
    }

    /** Where the whole part may have several lengths, as in {@code ##0.0E0}, the exponent is a multiple of the longest. */
    private String withExponent(BigDecimal number) {
        int step = getMaximumIntegerDigits();
        boolean isEngineering = step > 1 && step > getMinimumIntegerDigits();
        int magnitude = number.precision() - number.scale();
        int exponent =
                isEngineering ? Math.floorDiv(magnitude - 1, step) * step : magnitude - getMinimumIntegerDigits();
        int whole = number.signum() != 0 ? magnitude - exponent : isEngineering ? 1 : getMinimumIntegerDigits();
        exponent = number.signum() == 0 ? 0 : exponent;
        String mantissa = padded(
                number.scaleByPowerOfTen(-exponent),
                whole,
                getMinimumIntegerDigits() + getMinimumFractionDigits() - whole);
        String power = Integer.toString(Math.abs(exponent));
        return symbols.localize(mantissa, 0)
                + symbols.getExponentSeparator()
                + (exponent < 0 ? symbols.minusText : "")
                + symbols.localize(NumberFields.zeros(exponentDigits - power.length()) + power, 0);
    }

    /** The digits and the point, with no more zeros at either end than are asked for. */
    private String padded(BigDecimal number, int leastWhole, int leastFraction) {
        String plain =
                number.signum() == 0 ? "0" : number.abs().stripTrailingZeros().toPlainString();
        int point = plain.contains(".") ? plain.indexOf('.') : plain.length();
        String whole = plain.startsWith("0") ? "" : plain.substring(0, point);
        String fraction = plain.substring(Math.min(point + 1, plain.length()));
        whole = whole.substring(Math.max(whole.length() - getMaximumIntegerDigits(), 0));
        whole = NumberFields.zeros(leastWhole - whole.length()) + whole;
        fraction += NumberFields.zeros(leastFraction - fraction.length());
        if (fraction.isEmpty()) {
            return (whole.isEmpty() ? "0" : whole) + (alwaysShowsPoint ? "." : "");
        }
        return whole + "." + fraction;
    }

    @Override
    public @Nullable Number parse(String text, ParsePosition position) {
        return new NumberReader(this, symbols, text).read(position);
    }

    public DecimalFormatSymbols getDecimalFormatSymbols() {
        return (DecimalFormatSymbols) symbols.clone();
    }

    public void setDecimalFormatSymbols(DecimalFormatSymbols others) {
        symbols = (DecimalFormatSymbols) others.clone();
    }

    public String getPositivePrefix() {
        return positivePrefix.text(symbols);
    }

    public void setPositivePrefix(String text) {
        positivePrefix = Affix.literal(text);
    }

    public String getPositiveSuffix() {
        return positiveSuffix.text(symbols);
    }

    public void setPositiveSuffix(String text) {
        positiveSuffix = Affix.literal(text);
    }

    public String getNegativePrefix() {
        return negativePrefix.text(symbols);
    }

    public void setNegativePrefix(String text) {
        negativePrefix = Affix.literal(text);
    }

    public String getNegativeSuffix() {
        return negativeSuffix.text(symbols);
    }

    public void setNegativeSuffix(String text) {
        negativeSuffix = Affix.literal(text);
    }

    public int getMultiplier() {
        return multiplier;
    }

    public void setMultiplier(int factor) {
        multiplier = factor;
    }

    public int getGroupingSize() {
        return groupingSize;
    }

    public void setGroupingSize(int digits) {
        groupingSize = digits;
    }

    public boolean isDecimalSeparatorAlwaysShown() {
        return alwaysShowsPoint;
    }

    public void setDecimalSeparatorAlwaysShown(boolean always) {
        alwaysShowsPoint = always;
    }
}
