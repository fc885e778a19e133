package dev.kiln.pipeline.kinds.strings;

import static dev.kiln.pack.internal.layout.StringsLayout.MOST_DECIMALS;

import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** A pattern of {@link DecimalFormat} that has only digits, such as {@code 00} or {@code #,##0.0#}. */
record NumberPattern(int fewestWhole, int fewestDecimals, int mostDecimals, boolean grouped) {
    private static final Pattern DIGITS = Pattern.compile("[#0,]{0,32}(\\.[#0]{1," + MOST_DECIMALS + "})?");

    static Optional<NumberPattern> parse(String style) {
        if (style.isEmpty() || !DIGITS.matcher(style).matches()) {
            return Optional.empty();
        }
        try {
            DecimalFormat format = new DecimalFormat(style, DecimalFormatSymbols.getInstance(Locale.ROOT));
            int fewestDecimals = format.getMinimumFractionDigits();
            return Optional.of(new NumberPattern(
                    Math.max(format.getMinimumIntegerDigits(), fewestDecimals == 0 ? 1 : 0),
                    fewestDecimals,
                    format.getMaximumFractionDigits(),
                    format.isGroupingUsed()));
        } catch (IllegalArgumentException malformed) {
            return Optional.empty();
        }
    }
}
