package dev.kiln.world.internal.text;

import dev.kiln.pack.internal.spelling.Spelling;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * The names of kinds, components and fields. Editors spell them in their own ways, so case, spaces, hyphens and
 * underscores make no difference: {@code gravity_scale} is {@code GravityScale}.
 */
public final class Identifiers {
    private static final int LONGEST_NAME = 64;
    private static final int LONGEST_QUOTATION = 60;

    private Identifiers() {}

    public static String check(String name) {
        int[] points = name.codePoints().toArray();
        boolean wellFormed = points.length > 0 && points.length <= LONGEST_NAME && isLetterOrNumber(points[0]);
        for (int point : points) {
            wellFormed &= isLetterOrNumber(point) || point == '_' || point == '-';
        }
        if (!wellFormed) {
            throw new IllegalArgumentException(
                    brief(name) + " cannot be a name; use up to 64 letters, digits, hyphens and underscores");
        }
        return name;
    }

    private static boolean isLetterOrNumber(int point) {
        int type = Character.getType(point);
        return Character.isLetterOrDigit(point) || type == Character.LETTER_NUMBER || type == Character.OTHER_NUMBER;
    }

    public static String plain(String name) {
        return name.replace("_", "").replace("-", "").replace(" ", "").toLowerCase(Locale.ROOT);
    }

    public static <T> Optional<T> find(String name, List<T> among, Function<T, String> nameOf) {
        String wanted = plain(name);
        return among.stream()
                .filter(each -> plain(nameOf.apply(each)).equals(wanted))
                .findFirst();
    }

    public static <T> IllegalArgumentException unknown(
            String what, String name, List<T> among, Function<T, String> nameOf) {
        List<String> known = among.stream().map(nameOf).collect(Collectors.toList());
        String choices = known.isEmpty() ? "it has none" : "it has " + String.join(", ", known);
        return new IllegalArgumentException(what + " " + brief(name) + "; " + Spelling.suggest(name, known, choices));
    }

    /** A value for a message, cut short if it is long. */
    public static String brief(Object value) {
        String text = value.toString();
        String shown = text.length() > LONGEST_QUOTATION ? text.substring(0, LONGEST_QUOTATION) + "..." : text;
        return value instanceof Number ? shown : "'" + shown + "'";
    }
}
