package dev.kiln.web.patch.format;

import dev.kiln.web.patch.Overrides;
import java.text.NumberFormat;
import java.util.Locale;

/** Makes the formats of a locale. The methods for the default locale end in these. */
public final class NumberFormats {
    private static final String NUMBER_FORMAT = "java.text.NumberFormat";

    private NumberFormats() {}

    @Overrides(NUMBER_FORMAT)
    public static NumberFormat getNumberInstance(Locale locale) {
        DecimalFormatSymbols symbols = new DecimalFormatSymbols(locale);
        return new DecimalFormat(symbols.numberPattern, symbols);
    }

    @Overrides(NUMBER_FORMAT)
    public static NumberFormat getIntegerInstance(Locale locale) {
        NumberFormat format = getNumberInstance(locale);
        format.setMaximumFractionDigits(0);
        format.setParseIntegerOnly(true);
        return format;
    }

    @Overrides(NUMBER_FORMAT)
    public static NumberFormat getPercentInstance(Locale locale) {
        DecimalFormatSymbols symbols = new DecimalFormatSymbols(locale);
        return new DecimalFormat(symbols.percentPattern, symbols);
    }
}
