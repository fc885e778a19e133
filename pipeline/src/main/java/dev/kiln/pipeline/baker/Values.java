package dev.kiln.pipeline.baker;

import dev.kiln.pack.internal.spelling.Spelling;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;

/**
 * Reads the values of settings. A value arrives as a {@code Boolean}, {@code Long}, {@code Double}, {@code String},
 * {@code List} or {@code Map}. A wrong one is refused with a {@link BakeException}, to which the bake adds the key and
 * its line.
 */
public final class Values {
    private Values() {}

    /** {@code true} or {@code false}. */
    public static boolean flag(Object value) {
        if (value instanceof Boolean flag) {
            return flag;
        }
        throw refusal(value, "true or false");
    }

    /** A whole number from {@code least} to {@code most}. */
    public static int integer(Object value, int least, int most) {
        if (value instanceof Long number && number >= least && number <= most) {
            return number.intValue();
        }
        throw refusal(value, "a whole number from " + least + " to " + most);
    }

    /** A number from {@code least} to {@code most}. */
    public static double number(Object value, double least, double most) {
        if (value instanceof Number number && number.doubleValue() >= least && number.doubleValue() <= most) {
            return number.doubleValue();
        }
        throw refusal(value, "a number from " + plain(least) + " to " + plain(most));
    }

    /** A string. */
    public static String text(Object value) {
        if (value instanceof String text) {
            return text;
        }
        throw refusal(value, "a string in quotes");
    }

    /** A constant of an enum, written in lower case with hyphens. */
    public static <E extends Enum<E>> E choice(Object value, Class<E> type) {
        List<String> words =
                Arrays.stream(type.getEnumConstants()).map(Values::word).toList();
        return type.getEnumConstants()[words.indexOf(oneOf(value, words))];
    }

    /** One of {@code words}, in any letter case. */
    public static String oneOf(Object value, List<String> words) {
        String written = value.toString().toLowerCase(Locale.ROOT);
        if (words.contains(written)) {
            return written;
        }
        String all = "use one of " + String.join(", ", words);
        List<String> near = Spelling.nearest(written, words);
        throw new BakeException(
                "cannot be " + shown(value), near.size() == 1 ? "did you mean '" + near.get(0) + "'? Or " + all : all);
    }

    /** A list; a single value counts as a list of one. */
    public static <T> List<T> list(Object value, Function<Object, T> element) {
        List<?> values = value instanceof List<?> list ? list : List.of(value);
        return values.stream().<T>map(element).toList();
    }

    /** A table, sorted by key. Where several rules set a table, their keys are merged. */
    public static <T> SortedMap<String, T> table(Object value, Function<Object, T> element) {
        if (!(value instanceof Map<?, ?> map)) {
            throw refusal(value, "a table, such as { key = 1 }");
        }
        SortedMap<String, T> table = new TreeMap<>();
        map.forEach((key, each) -> table.put(key.toString(), element.apply(each)));
        return Collections.unmodifiableSortedMap(table);
    }

    /** Makes the exception for a value that is not {@code expected}, such as "a pair of numbers". */
    public static BakeException refusal(Object value, String expected) {
        return new BakeException("cannot be " + shown(value), "use " + expected);
    }

    /** How settings and JSON spell a constant of an enum. */
    public static String word(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    private static String shown(Object value) {
        return value instanceof String ? "\"" + value + "\"" : value.toString();
    }

    private static String plain(double number) {
        return Double.isFinite(number)
                ? BigDecimal.valueOf(number).stripTrailingZeros().toPlainString()
                : String.valueOf(number);
    }
}
