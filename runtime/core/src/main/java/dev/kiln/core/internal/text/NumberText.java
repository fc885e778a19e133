package dev.kiln.core.internal.text;

/**
 * Formats, parses and steps numbers as a person writes them. They get no more decimals than a float needs, so 0.1 and
 * 0.2 add up to 0.3.
 */
public final class NumberText {
    private static final int MOST_DECIMALS = 9;

    /** Beyond this, the digits of a number with decimals would not fit a long. */
    private static final double LARGEST_PLAIN = 0x1p32;

    private NumberText() {}

    /** Adds the text of a float or of an int. Only a very large or very small one allocates. */
    public static void format(double value, StringBuilder into) {
        int decimals = decimals(value);
        if (decimals < 0) {
            into.append((float) value);
            return;
        }
        long scale = (long) Math.pow(10, decimals);
        long digits = Math.round(Math.abs(value) * scale);
        into.append(value < 0 ? "-" : "").append(digits / scale).append(decimals > 0 ? "." : "");
        for (long unit = scale / 10; unit > 0; unit /= 10) {
            into.append((char) ('0' + digits / unit % 10));
        }
    }

    /** The fewest decimals that read back as the same float, or -1 if it needs an exponent. */
    private static int decimals(double value) {
        double scale = 1;
        for (int decimals = 0; decimals <= MOST_DECIMALS && Math.abs(value) < LARGEST_PLAIN; decimals++, scale *= 10) {
            if ((float) (Math.round(value * scale) / scale) == (float) value) {
                return decimals;
            }
        }
        return -1;
    }

    /** Adds whole steps to a number in decimal arithmetic, so that no binary rounding error builds up. */
    public static double step(double from, double step, double count) {
        if (decimals(from) < 0 || decimals(step) < 0) {
            return from + count * step;
        }
        double scale = Math.pow(10, Math.max(decimals(from), decimals(step)));
        return (Math.rint(from * scale) + count * Math.rint(step * scale)) / scale;
    }

    /**
     * Parses what a player has typed, with a point or a comma and in the digits of any script. Returns NaN if it is no
     * number.
     */
    public static double parse(String typed) {
        StringBuilder plain = new StringBuilder();
        for (char c : typed.trim().toCharArray()) {
            if (Character.isDigit(c)) {
                plain.append((char) ('0' + Character.digit(c, 10)));
            } else if (c == ',' || c == '\u066B' || c == '\uFF0E') {
                plain.append('.');
            } else if (c == '\u2212' || c == '\uFF0D') {
                plain.append('-');
            } else if (".-+eE".indexOf(c) >= 0) {
                plain.append(c);
            } else {
                return Double.NaN;
            }
        }
        return plain.toString().matches("[-+]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][-+]?[0-9]{1,3})?")
                ? Double.parseDouble(plain.toString())
                : Double.NaN;
    }
}
