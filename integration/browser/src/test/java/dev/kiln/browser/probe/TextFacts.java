package dev.kiln.browser.probe;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.text.NumberFormat;
import java.text.ParsePosition;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.Month;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import java.time.format.TextStyle;
import java.util.Date;
import java.util.Formattable;
import java.util.Locale;
import java.util.function.UnaryOperator;

/** How numbers and dates become text, and back. */
public final class TextFacts extends Facts {
    private static final LocalDateTime TIME = LocalDateTime.of(2031, 5, 7, 16, 8, 9);
    private static final double[] FRACTIONS = {
        0, -0.0, 0.5, 2.5, -0.125, 1.005, 9.9996, 0.00004, 12_345.678, -1e9, 1 / -0.0, Double.NaN
    };

    private TextFacts() {}

    public static String report() {
        TextFacts facts = new TextFacts();
        facts.formats();
        facts.patterns();
        facts.parsing();
        facts.cases();
        facts.defaults();
        return facts.lines.toString();
    }

    /** @param tags language tags, with commas between */
    public static String report(String tags) {
        TextFacts facts = new TextFacts();
        for (String tag : tags.split(",")) {
            facts.numbers(tag, Locale.forLanguageTag(tag));
            facts.dates(tag, Locale.forLanguageTag(tag));
        }
        return facts.lines.toString();
    }

    /** Does one of the things that only the running game can refuse. */
    static Object refused(String what, String text) {
        return switch (what) {
            case "regex" -> "a".matches(text);
            case "format" -> String.format(text, 1L);
            case "number" -> new DecimalFormat(text).format(1);
            case "date" -> DateTimeFormatter.ofPattern(text).format(TIME.atZone(ZoneId.of("Asia/Tokyo")));
            default -> "on " + new Date(0);
        };
    }

    private void numbers(String tag, Locale locale) {
        fact(tag + " format", () -> String.format(locale, "%,.1f %,d %05d %.1e %x", 1234567.5, -1234, 7, 1e-9, 26));
        NumberFormat number = NumberFormat.getInstance(locale);
        fact(
                tag + " numbers",
                () -> String.join(
                        " ",
                        number.format(-1234567.8915),
                        number.format(Double.NaN),
                        NumberFormat.getIntegerInstance(locale).format(1234.5),
                        NumberFormat.getPercentInstance(locale).format(-12.345),
                        new DecimalFormat("0.0E0\u2030", DecimalFormatSymbols.getInstance(locale)).format(-1.5e-9)));
        fact(tag + " parsed", () -> number.parse(number.format(-1234.5)));
    }

    private void dates(String tag, Locale locale) {
        fact(
                tag + " names",
                () -> String.join(
                        " ",
                        Month.MAY.getDisplayName(TextStyle.FULL_STANDALONE, locale),
                        DayOfWeek.SUNDAY.getDisplayName(TextStyle.NARROW, locale),
                        TIME.format(DateTimeFormatter.ofPattern("EEE EEEE MMM MMMM LLL a G QQQQ", locale))));
        DateTimeFormatter full =
                DateTimeFormatter.ofLocalizedDate(FormatStyle.FULL).withLocale(locale);
        fact(tag + " date", () -> TIME.format(full) + " " + LocalDate.parse(TIME.format(full), full));
        fact(tag + " time", () -> DateTimeFormatter.ofLocalizedDateTime(FormatStyle.SHORT, FormatStyle.MEDIUM)
                .withLocale(locale)
                .format(TIME));
    }

    private void formats() {
        String fractions = "%f|%.0f|%#.0f|%.2f|%4.1f|%-9.3f|%+012.2f|%,(.1f|% e|%.0E|%12.3e|%.3g";
        for (String format : fractions.split("[|]")) {
            for (double value : FRACTIONS) {
                fact(format, () -> String.format(Locale.ROOT, "[" + format + "]", value));
            }
        }
        Formattable own = (out, flags, width, precision) -> out.format("%d %d %d", flags, width, precision);
        Object[] values = {null, 'c', (byte) 65, (short) 300, 0x1F600, -1L, new BigInteger("-255"), 0.35f, true, "text"
        };
        for (String format : "%s|%-6S|%.2s|%5b|%h|%d|%(,09d|%x|%#010X|%#o|%.1f|%,s|%.1d|%q|%".split("[|]")) {
            for (Object value : values) {
                fact(format + " of " + value, () -> String.format(Locale.US, format, value));
            }
        }
        fact("characters", () -> String.format(Locale.US, "%c %C %3c", 0x1F600, 'c', (byte) 65));
        fact("exact", () -> String.format(Locale.US, "%,.2f %<.3e %<.3g", new BigDecimal("-12345678901234567890.125")));
        fact("context", () -> new BigDecimal(125).round(new MathContext(2)));
        fact("formattable", () -> String.format(Locale.US, "%-#5.2S", own));
        fact("percent", () -> String.format(Locale.US, "%d%% of %s%n", 5, "all").replace(System.lineSeparator(), "/"));
        fact("places", () -> String.format(Locale.US, "%2$s %s %<S %s %5b %3$c", "a", "b", 'c'));
        fact("whole", () -> String.format(Locale.US, "%d %,d %05d %-4d|", Integer.MIN_VALUE, Long.MIN_VALUE, -7, 1));
        fact("no locale", () -> String.format((Locale) null, "%,.1f", 1234.5));
        fact("malformed locale", () -> String.format(new Locale("en_US"), "%,.1f", 1234.5));
    }

    private static DecimalFormat decimal(String pattern) {
        return new DecimalFormat(pattern, DecimalFormatSymbols.getInstance(Locale.US));
    }

    private void patterns() {
        String patterns = "0|#|0.00|#.##|#.00|.##|0.|000|#,##0.###|#,####|0.0%|0\u2030|$#,##0.00;($#)|+0;-0|0 'pts.'"
                + "|'#'0 o''clock| 0.000E0;-|0.##E0|00.0E00|##0.##E0|.00E0|0.0.0|0#";
        Object[] others = {
            Long.MIN_VALUE,
            7,
            0.1f,
            1e22,
            new BigDecimal("-1234.5650"),
            BigInteger.TEN.pow(25),
            999_999_999_999_999_999L
        };
        for (String pattern : patterns.split("[|]")) {
            for (double value : FRACTIONS) {
                fact(pattern + " of " + value, () -> decimal(pattern).format(value));
            }
            for (Object value : others) {
                fact(pattern + " of " + value, () -> decimal(pattern).format(value));
            }
        }
        for (RoundingMode mode : RoundingMode.values()) {
            DecimalFormat format = decimal("0.0#");
            format.setRoundingMode(mode);
            for (double value : new double[] {0.29, 1, 0.125, -0.125, 0.135, 1.005, 2.675, -0.015, 99.999}) {
                fact(mode + " " + value, () -> format.format(value));
            }
        }
        DecimalFormat cents = decimal("#,##0.00");
        digest("cents", 3000, i -> cents.format(mix(i) % 100_000_000 / 1000.0).hashCode());
        fact("changed", () -> {
            DecimalFormat format =
                    (DecimalFormat) NumberFormat.getInstance(Locale.GERMANY).clone();
            DecimalFormatSymbols symbols = format.getDecimalFormatSymbols();
            symbols.setGroupingSeparator('_');
            symbols.setMinusSign('~');
            format.setDecimalFormatSymbols(symbols);
            format.setPositiveSuffix("-'% it's");
            format.setMaximumIntegerDigits(5);
            format.setMinimumFractionDigits(4);
            return format.format(1234567.5) + format.format(-1);
        });
    }

    private void parsing() {
        fact("separator before the point", () -> decimal("#,##0.#").parse("1,.5"));
        String texts = "1|-1|-0|.5|5.|1,234.50|1,|12a|a||-|1E3|1E-2|1E|9007199254740993|9223372036854775808"
                + "|\u0663|NaN|-\u221e|50%|(2.5)";
        for (NumberFormat format : new NumberFormat[] {
            decimal("#,##0.#"), decimal("0%"), decimal("0;(0)"), NumberFormat.getIntegerInstance(Locale.US)
        }) {
            for (String text : texts.split("[|]")) {
                ParsePosition end = new ParsePosition(0);
                Number read = format.parse(text, end);
                // Only a whole double's digits differ between releases of Java.
                fact(
                        "parse " + text,
                        () -> (read instanceof Double value ? value.floatValue() + "d" : read) + " up to "
                                + end.getIndex());
            }
        }
    }

    private void cases() {
        for (String tag : new String[] {"en", "tr", "el", "lt"}) {
            Locale locale = Locale.forLanguageTag(tag);
            String text = "Stra\u00dfe iI \u0130\u0131 \u039f\u0394\u039f\u03a3 \u03ac \ud801\udc28 \u00cc";
            fact("cases " + tag, () -> text.toUpperCase(locale) + " " + text.toLowerCase(locale));
        }
    }

    private void defaults() {
        UnaryOperator<String> upper = String::toUpperCase;
        UnaryOperator<String> lower = String::toLowerCase;
        Locale own = Locale.getDefault();
        try {
            for (String tag : new String[] {"tr-TR", "ar-EG", "es-419"}) {
                Locale.setDefault(Locale.forLanguageTag(tag));
                fact(
                        "default " + tag,
                        () -> String.join(
                                " ",
                                "%.1f".formatted(1.5),
                                upper.apply("i") + lower.apply("I"),
                                NumberFormat.getInstance().format(1234.5),
                                DecimalFormat.getPercentInstance().format(0.5),
                                new DecimalFormat("0.0").format(-1),
                                TIME.format(DateTimeFormatter.ofPattern("d MMMM yyyy"))));
            }
        } finally {
            Locale.setDefault(own);
        }
    }
}
