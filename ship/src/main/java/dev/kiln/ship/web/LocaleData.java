package dev.kiln.ship.web;

import static java.util.stream.Collectors.joining;

import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.text.NumberFormat;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.chrono.IsoChronology;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.FormatStyle;
import java.time.format.TextStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.IsoFields;
import java.time.temporal.TemporalField;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.ElementModifier;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodHolder;
import org.teavm.model.emit.ProgramEmitter;

/**
 * Writes this JVM's locale data into the patches that need it, so that a browser gives the desktop's text. The runtime's
 * {@code LocaleTable} has the layout. A table is made, and shipped, only if the game reaches its class.
 */
final class LocaleData implements ClassHolderTransformer {
    private static final String ROOT = "und";
    private static final Map<String, Function<Locale, List<String>>> TABLES = Map.of(
            "java.text.DecimalFormatSymbols",
            LocaleData::numbers,
            Patches.PACKAGE + ".text.DateTexts",
            LocaleData::dates);
    private static final List<TemporalField> NAMED_FIELDS = List.of(
            ChronoField.MONTH_OF_YEAR,
            ChronoField.DAY_OF_WEEK,
            ChronoField.AMPM_OF_DAY,
            ChronoField.ERA,
            IsoFields.QUARTER_OF_YEAR);
    private static final LocalDateTime ANY_TIME = LocalDateTime.of(2000, 1, 1, 0, 0);

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        Function<Locale, List<String>> cells = TABLES.get(type.getName());
        if (cells != null) {
            MethodHolder method = type.getMethod(new MethodDescriptor("table", String.class));
            method.getModifiers().remove(ElementModifier.NATIVE);
            ProgramEmitter.create(method, context.getHierarchy())
                    .constant(table(cells))
                    .returnValue();
        }
    }

    private static String table(Function<Locale, List<String>> cellsOf) {
        Map<String, List<String>> rows = new TreeMap<>();
        for (Locale locale : Locale.getAvailableLocales()) {
            if (!locale.hasExtensions()) {
                rows.computeIfAbsent(locale.toLanguageTag(), tag -> cellsOf.apply(Locale.forLanguageTag(tag)));
            }
        }
        StringBuilder lines = new StringBuilder("\n");
        rows.forEach((tag, cells) -> {
            List<String> inherited = tag.equals(ROOT) ? List.of() : inherited(tag, rows);
            if (!cells.equals(inherited)) {
                lines.append(IntStream.range(0, cells.size())
                        .mapToObj(at ->
                                at < inherited.size() && cells.get(at).equals(inherited.get(at)) ? "" : cells.get(at))
                        .collect(joining("\t", tag + "\t", "\n")));
            }
        });
        return lines.toString();
    }

    private static List<String> inherited(String tag, Map<String, List<String>> rows) {
        if (!tag.contains("-")) {
            return Objects.requireNonNull(rows.get(ROOT));
        }
        String parent = tag.substring(0, tag.lastIndexOf('-'));
        return Objects.requireNonNullElseGet(rows.get(parent), () -> inherited(parent, rows));
    }

    /** In the order in which the runtime's {@code DecimalFormatSymbols} reads them. */
    private static List<String> numbers(Locale locale) {
        DecimalFormatSymbols symbols = DecimalFormatSymbols.getInstance(locale);
        DecimalFormat number = (DecimalFormat) NumberFormat.getNumberInstance(locale);
        return Stream.of(
                        symbols.getZeroDigit(),
                        symbols.getGroupingSeparator(),
                        symbols.getDecimalSeparator(),
                        symbols.getMinusSign(),
                        new DecimalFormat("-0", symbols).getPositivePrefix(),
                        new DecimalFormat("%0", symbols).getPositivePrefix(),
                        new DecimalFormat("\u20300", symbols).getPositivePrefix(),
                        symbols.getExponentSeparator(),
                        symbols.getNaN(),
                        symbols.getInfinity(),
                        number.toPattern(),
                        ((DecimalFormat) NumberFormat.getPercentInstance(locale)).toPattern(),
                        number.isGroupingUsed() ? number.getGroupingSize() : 0)
                .map(Object::toString)
                .toList();
    }

    /** In the order that the runtime's {@code DateTexts} describes. */
    private static List<String> dates(Locale locale) {
        List<String> cells = new ArrayList<>();
        for (TemporalField field : NAMED_FIELDS) {
            for (TextStyle style : TextStyle.values()) {
                DateTimeFormatter names =
                        new DateTimeFormatterBuilder().appendText(field, style).toFormatter(locale);
                cells.add(LongStream.rangeClosed(
                                field.range().getMinimum(), field.range().getMaximum())
                        .mapToObj(value -> names.format(ANY_TIME.with(field, value)))
                        .collect(joining("|")));
            }
        }
        @Nullable FormatStyle[] stylesAndNone = Arrays.copyOf(FormatStyle.values(), FormatStyle.values().length + 1);
        for (FormatStyle date : stylesAndNone) {
            for (FormatStyle time : stylesAndNone) {
                if (date != null || time != null) {
                    cells.add(DateTimeFormatterBuilder.getLocalizedDateTimePattern(
                            date, time, IsoChronology.INSTANCE, locale));
                }
            }
        }
        cells.add(cells.stream().anyMatch(cell -> !cell.contains("|") && cell.contains("B")) ? dayPeriods(locale) : "");
        return cells;
    }

    private static String dayPeriods(Locale locale) {
        DateTimeFormatter names = DateTimeFormatter.ofPattern("B", locale);
        return IntStream.range(0, 2 * 24)
                .mapToObj(half -> names.format(LocalTime.of(half / 2, half % 2)))
                .collect(joining("|"));
    }
}
