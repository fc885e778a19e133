package dev.kiln.web.patch.text;

import dev.kiln.web.patch.Overrides;
import java.time.chrono.Chronology;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.FormatStyle;
import java.time.format.TextStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.IsoFields;
import java.time.temporal.TemporalField;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The names and patterns that {@code java.time} writes dates with. TeaVM has only those of English.
 *
 * <p>A row of the table has a cell for each of {@link #FIELDS} in each {@link TextStyle}, with a bar between the names.
 * The patterns follow: for each {@link FormatStyle} of the date and then for none, each of the time and then none. In
 * place of the pattern that has neither are the periods of the day, if a pattern needs them: for each hour, that of its
 * first minute and that of the others.
 */
public final class DateTexts {
    private static final String NAMES = "java.time.format.SimpleDateTimeTextProvider";
    private static final LocaleTable TABLE = new LocaleTable(table());
    private static final List<TemporalField> FIELDS = List.of(
            ChronoField.MONTH_OF_YEAR,
            ChronoField.DAY_OF_WEEK,
            ChronoField.AMPM_OF_DAY,
            ChronoField.ERA,
            IsoFields.QUARTER_OF_YEAR);
    private static final int TEXT_STYLES = TextStyle.values().length;
    private static final int NO_STYLE = FormatStyle.values().length;

    /** The letter for "in the evening" and the like, where it is not quoted. TeaVM's patterns lack it. */
    private static final Pattern DAY_PERIOD = Pattern.compile("B(?=(?:[^']*'[^']*')*[^']*$)");

    private DateTexts() {}

    /** The build writes this method's body. */
    private static native String table();

    @Overrides(NAMES)
    public static @Nullable String getText(TemporalField field, long value, TextStyle style, Locale locale) {
        String[] names = namesOf(field, style, locale);
        long index = value - field.range().getMinimum();
        return index >= 0 && index < names.length ? names[(int) index] : null;
    }

    /**
     * The names that a parser tries, the longest first.
     *
     * @param style null for all
     */
    @Overrides(NAMES)
    public static @Nullable Iterator<Map.Entry<String, Long>> getTextIterator(
            TemporalField field, @Nullable TextStyle style, Locale locale) {
        List<Map.Entry<String, Long>> all = new ArrayList<>();
        for (TextStyle each : style == null ? TextStyle.values() : new TextStyle[] {style}) {
            long value = field.range().getMinimum();
            for (String name : namesOf(field, each, locale)) {
                all.add(Map.entry(name, value++));
            }
        }
        all.sort(Comparator.comparingInt(name -> -name.getKey().length()));
        return all.isEmpty() ? null : all.iterator();
    }

    private static String[] namesOf(TemporalField field, TextStyle style, Locale locale) {
        int index = FIELDS.indexOf(field);
        return index < 0 ? new String[0] : TABLE.cells(locale)[index * TEXT_STYLES + style.ordinal()].split("[|]");
    }

    @Overrides("java.time.format.DateTimeFormatterBuilder")
    public static String getLocalizedDateTimePattern(
            @Nullable FormatStyle date, @Nullable FormatStyle time, Chronology calendar, Locale locale) {
        if (date == null && time == null) {
            throw new IllegalArgumentException("a pattern needs a style for the date or for the time");
        } else if (!calendar.getId().equals("ISO")) {
            throw new UnsupportedOperationException(
                    "a browser has no patterns for the calendar " + calendar.getId() + "; use a LocalDate");
        }
        return cellOf(date, time, locale);
    }

    private static String cellOf(@Nullable FormatStyle date, @Nullable FormatStyle time, Locale locale) {
        return TABLE.cells(locale)[FIELDS.size() * TEXT_STYLES + indexOf(date) * (NO_STYLE + 1) + indexOf(time)];
    }

    private static int indexOf(@Nullable FormatStyle style) {
        return style == null ? NO_STYLE : style.ordinal();
    }

    @Overrides("java.time.format.SimpleDateTimeFormatStyleProvider")
    public static DateTimeFormatter getFormatter(
            @Nullable FormatStyle date, @Nullable FormatStyle time, Chronology calendar, Locale locale) {
        String[] parts = DAY_PERIOD.split(getLocalizedDateTimePattern(date, time, calendar, locale), -1);
        DateTimeFormatterBuilder builder = new DateTimeFormatterBuilder().appendPattern(parts[0]);
        for (int at = 1; at < parts.length; at++) {
            builder.appendText(ChronoField.MINUTE_OF_DAY, dayPeriods(locale)).appendPattern(parts[at]);
        }
        return builder.toFormatter(locale);
    }

    private static Map<Long, String> dayPeriods(Locale locale) {
        String[] names = cellOf(null, null, locale).split("[|]");
        Map<Long, String> byMinute = new HashMap<>();
        for (int minute = 0; minute < 24 * 60; minute++) {
            byMinute.put((long) minute, names[2 * (minute / 60) + Math.min(minute % 60, 1)]);
        }
        return byMinute;
    }
}
