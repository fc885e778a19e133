package dev.kiln.pack.strings;

import dev.kiln.pack.internal.layout.StringsLayout.Operand;

/**
 * A number as it is displayed, with up to three decimals, rounded half to even. It is mutable, so that it can be
 * reused.
 */
final class Decimal {
    static final int THOUSAND = 1000;

    private static final int[] SCALES = {1, 10, 100, THOUSAND};

    private boolean negative;
    private long whole;
    private int thousandths;

    Decimal set(long value) {
        negative = value < 0;
        whole = Math.abs(value);
        thousandths = 0;
        return this;
    }

    /** @param decimals how many to round to, from 0 to 3 */
    Decimal set(double value, int decimals) {
        double magnitude = Math.abs(decimals == 0 ? Math.rint(value) : value);
        int scale = SCALES[decimals];
        int fraction = (int) Math.rint((magnitude - Math.floor(magnitude)) * scale) * (THOUSAND / scale);
        whole = (long) magnitude + fraction / THOUSAND;
        thousandths = fraction % THOUSAND;
        negative = value < 0 && (whole != 0 || thousandths != 0);
        return this;
    }

    boolean isNegative() {
        return negative;
    }

    /** The magnitude of the whole part. The lowest long has none, and so keeps its sign. */
    long whole() {
        return whole;
    }

    int thousandths() {
        return thousandths;
    }

    /**
     * Whether an operand, taken modulo {@code modulus} unless that is 0, is a whole number from {@code low} to
     * {@code high}.
     */
    boolean matches(Operand operand, int modulus, int low, int high) {
        if (thousandths != 0 && (operand == Operand.VALUE || operand == Operand.MAGNITUDE)) {
            return false;
        }
        int fraction = thousandths;
        int digits = 3;
        while (digits > 0 && fraction % 10 == 0) {
            fraction /= 10;
            digits--;
        }
        long value =
                switch (operand) {
                    case VALUE -> negative ? -whole : whole;
                    case MAGNITUDE, WHOLE -> whole;
                    case FRACTION_DIGITS -> digits;
                    case FRACTION -> fraction;
                    case EXPONENT -> 0;
                };
        long reduced = modulus == 0 ? value : Math.abs(value % modulus);
        return reduced >= low && reduced <= high;
    }
}
