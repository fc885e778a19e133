package dev.kiln.world;

import dev.kiln.pack.internal.spelling.Spelling;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;

/**
 * The names of kinds, components and fields. Editors spell them in their own ways, so case, spaces, hyphens and
 * underscores make no difference: {@code gravity_scale} is {@code GravityScale}.
 */
final class Names {
    private static final Pattern WELL_FORMED = Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{N}_-]{0,63}");
    private static final int LONGEST_QUOTATION = 60;

    private Names() {}

    static String check(String name) {
        if (!WELL_FORMED.matcher(name).matches()) {
            throw new IllegalArgumentException(
                    brief(name) + " cannot be a name; use up to 64 letters, digits, hyphens and underscores");
        }
        return name;
    }

    static String plain(String name) {
        return name.replace("_", "").replace("-", "").replace(" ", "").toLowerCase(Locale.ROOT);
    }

    static <T> Optional<T> find(String name, List<T> among, Function<T, String> nameOf) {
        String wanted = plain(name);
        return among.stream()
                .filter(each -> plain(nameOf.apply(each)).equals(wanted))
                .findFirst();
    }

    static <T> IllegalArgumentException unknown(String what, String name, List<T> among, Function<T, String> nameOf) {
        List<String> known = among.stream().map(nameOf).toList();
        String choices = known.isEmpty() ? "it has none" : "it has " + String.join(", ", known);
        return new IllegalArgumentException(what + " " + brief(name) + "; " + Spelling.suggest(name, known, choices));
    }

    /** A value for a message, cut short if it is long. */
    static String brief(Object value) {
        String text = value.toString();
        String shown = text.length() > LONGEST_QUOTATION ? text.substring(0, LONGEST_QUOTATION) + "..." : text;
        return value instanceof Number ? shown : "'" + shown + "'";
    }
}
