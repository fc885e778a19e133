package dev.kiln.web.patch;

import java.text.FieldPosition;
import java.text.NumberFormat;
import java.text.ParsePosition;

/** Replaces the choices that JOML makes by reflection as it loads. They come out as on a JVM with no properties set. */
public final class Joml {
    private Joml() {}

    @Replaces("org.joml.Math")
    public static float fma(float a, float b, float c) {
        return a * b + c;
    }

    @Replaces("org.joml.Math")
    public static double fma(double a, double b, double c) {
        return a * b + c;
    }

    @Replaces("org.joml.Runtime")
    public static boolean hasMathFma() {
        return false;
    }

    @Replaces("org.joml.Runtime")
    public static boolean hasFloatToRawIntBits() {
        return true;
    }

    @Replaces("org.joml.Runtime")
    public static boolean hasDoubleToRawLongBits() {
        return true;
    }

    @Replaces("org.joml.Runtime")
    public static boolean hasLongRotateLeft() {
        return true;
    }

    /** TeaVM's {@code DecimalFormat} refuses JOML's pattern, and would bring all its tables along. */
    @Replaces("org.joml.Options")
    public static NumberFormat decimalFormat() {
        return new Scientific();
    }

    /** Prints as the pattern {@code " 0.000E0;-"} does. */
    private static final class Scientific extends NumberFormat {
        private static final long serialVersionUID = 1;

        @Override
        public StringBuffer format(double value, StringBuffer text, FieldPosition field) {
            double size = Math.abs(value);
            int exponent = size == 0 ? 0 : (int) Math.floor(Math.log10(size));
            long digits = (long) Math.rint(size / Math.pow(10, exponent) * 1000);
            if (digits >= 10_000) {
                digits /= 10;
                exponent++;
            }
            return text.append(Math.copySign(1, value) < 0 ? '-' : ' ')
                    .append(digits / 1000)
                    .append('.')
                    .append(String.valueOf(1000 + digits % 1000).substring(1))
                    .append('E')
                    .append(exponent);
        }

        @Override
        public StringBuffer format(long value, StringBuffer text, FieldPosition field) {
            return format((double) value, text, field);
        }

        @Override
        public Number parse(String text, ParsePosition position) {
            throw new UnsupportedOperationException("JOML's format only prints");
        }
    }
}
