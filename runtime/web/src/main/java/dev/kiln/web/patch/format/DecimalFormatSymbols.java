package dev.kiln.web.patch.format;

import dev.kiln.web.patch.text.LocaleTable;
import java.util.Locale;

/** Stands in for {@link java.text.DecimalFormatSymbols}. The build refuses a call of any method that is not here. */
public final class DecimalFormatSymbols implements Cloneable {
    private static final LocaleTable TABLE = new LocaleTable(table());

    private char zeroDigit;
    private char groupingSeparator;
    private char decimalSeparator;
    private char minusSign;

    /** These three are what a pattern's signs become. Some have a mark for the direction of writing. */
    String minusText;

    String percentText;
    String perMilleText;

    private String exponentSeparator;
    private String notANumber;
    private String infinity;

    final String numberPattern;
    final String percentPattern;

    /** That of the number pattern, or 0 where the locale has no groups. */
    final int groupingSize;

    public DecimalFormatSymbols() {
        this(Locale.getDefault());
    }

    public DecimalFormatSymbols(Locale locale) {
        String[] cells = TABLE.cells(locale);
        int next = 0;
        zeroDigit = cells[next++].charAt(0);
        groupingSeparator = cells[next++].charAt(0);
        decimalSeparator = cells[next++].charAt(0);
        minusSign = cells[next++].charAt(0);
        minusText = cells[next++];
        percentText = cells[next++];
        perMilleText = cells[next++];
        exponentSeparator = cells[next++];
        notANumber = cells[next++];
        infinity = cells[next++];
        numberPattern = cells[next++];
        percentPattern = cells[next++];
        groupingSize = Integer.parseInt(cells[next]);
    }

    /** The build writes this method's body. */
    private static native String table();

    public static DecimalFormatSymbols getInstance() {
        return new DecimalFormatSymbols();
    }

    public static DecimalFormatSymbols getInstance(Locale locale) {
        return new DecimalFormatSymbols(locale);
    }

    /** Rewrites a number that has the digits 0 to 9 and a point, and puts a separator between its groups. */
    String localize(String number, int groupSize) {
        int whole = 0;
        while (whole < number.length() && isDigit(number.charAt(whole))) {
            whole++;
        }
        StringBuilder text = new StringBuilder();
        for (int at = 0; at < number.length(); at++) {
            if (groupSize > 0 && at > 0 && at < whole && (whole - at) % groupSize == 0) {
                text.append(groupingSeparator);
            }
            char next = number.charAt(at);
            text.append(next == '.' ? decimalSeparator : isDigit(next) ? (char) (next - '0' + zeroDigit) : next);
        }
        return text.toString();
    }

    private static boolean isDigit(char character) {
        return character >= '0' && character <= '9';
    }

    public char getZeroDigit() {
        return zeroDigit;
    }

    public void setZeroDigit(char digit) {
        zeroDigit = digit;
    }

    public char getGroupingSeparator() {
        return groupingSeparator;
    }

    public void setGroupingSeparator(char separator) {
        groupingSeparator = separator;
    }

    public char getDecimalSeparator() {
        return decimalSeparator;
    }

    public void setDecimalSeparator(char separator) {
        decimalSeparator = separator;
    }

    public char getMinusSign() {
        return minusSign;
    }

    public void setMinusSign(char sign) {
        minusSign = sign;
        minusText = String.valueOf(sign);
    }

    public String getExponentSeparator() {
        return exponentSeparator;
    }

    public void setExponentSeparator(String separator) {
        exponentSeparator = separator;
    }

    public String getNaN() {
        return notANumber;
    }

    public void setNaN(String text) {
        notANumber = text;
    }

    public String getInfinity() {
        return infinity;
    }

    public void setInfinity(String text) {
        infinity = text;
    }

    @Override
    public Object clone() {
        try {
            return super.clone();
        } catch (CloneNotSupportedException e) {
            throw new AssertionError(e);
        }
    }
}
