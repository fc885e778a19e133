package dev.kiln.web.patch.format;

import dev.kiln.web.patch.Replaces;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Formattable;
import java.util.FormattableFlags;
import java.util.Formatter;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * {@code String.format} and its like. TeaVM's has no {@code %n}, {@code %e} or {@code %g}, spends an argument on {@code %%},
 * rounds halves to even, drops the first digits of a number that is wider than its field, and knows only English.
 */
public final class Formats {
    private static final Pattern SPECIFIER = Pattern.compile("%(\\d+\\$|)([-#+ 0,(<]*)(\\d*)(\\.\\d+|)(.?)");

    private Formats() {}

    /** Formats text. All other ways to format end in this method, so only it needs replacing. */
    @Replaces("java.util.Formatter")
    public static Formatter format(
            Formatter out, @Nullable Locale locale, String format, @Nullable Object @Nullable [] arguments) {
        Locale used = locale == null ? Locale.ROOT : locale;
        Matcher found = SPECIFIER.matcher(format);
        int done = 0;
        for (int next = 0, index = -1; found.find(); done = found.end()) {
            append(out, format.substring(done, found.start()));
            String place = found.group(1);
            Specifier field =
                    Specifier.of(found.group(2).replace("<", ""), found.group(3), found.group(4), found.group(5));
            if (field.conversion() == 'n' || field.conversion() == '%') {
                write(out, field, field.conversion() == 'n' ? "\n" : "%", used);
                continue;
            } else if (!found.group(2).contains("<")) {
                index = place.isEmpty() ? next++ : Integer.parseInt(place.replace("$", "")) - 1;
            }
            if (index < 0 || arguments != null && index >= arguments.length) {
                throw new IllegalArgumentException("the format '" + format + "' has no argument for " + found.group());
            }
            Object value = arguments == null ? null : arguments[index];
            if (field.conversion() == 's' && value instanceof Formattable own) {
                own.formatTo(new Formatter(out.out(), locale), flagsOf(field), field.width(), field.precision());
            } else {
                write(out, field, convert(field, value, used), used);
            }
        }
        append(out, format.substring(done));
        return out;
    }

    private static int flagsOf(Specifier field) {
        return (field.has('-') ? FormattableFlags.LEFT_JUSTIFY : 0)
                | (field.has('#') ? FormattableFlags.ALTERNATE : 0)
                | (field.isUpperCase() ? FormattableFlags.UPPERCASE : 0);
    }

    private static String convert(Specifier field, @Nullable Object value, Locale locale) {
        if (value == null) {
            return cut(field, field.conversion() == 'b' ? "false" : "null");
        }
        return switch (field.conversion()) {
            case 's' -> cut(field, String.valueOf(value.toString()));
            case 'b' -> cut(field, value instanceof Boolean ? value.toString() : "true");
            case 'h' -> cut(field, Integer.toHexString(value.hashCode()));
            case 'c' -> character(field, value);
            case 'd' -> NumberFields.whole(field, value, locale);
            case 'o', 'x' -> NumberFields.bits(field, value);
            default -> NumberFields.fraction(field, value, locale);
        };
    }

    private static String character(Specifier field, Object value) {
        if (value instanceof Integer || value instanceof Short || value instanceof Byte) {
            return new String(Character.toChars(((Number) value).intValue()));
        } else if (value instanceof Character) {
            return value.toString();
        }
        throw NumberFields.mismatch(field, value);
    }

    private static String cut(Specifier field, String text) {
        return field.precision() < 0 ? text : text.substring(0, Math.min(field.precision(), text.length()));
    }

    private static void write(Formatter out, Specifier field, String text, Locale locale) {
        String cased = field.isUpperCase() ? text.toUpperCase(locale) : text;
        String spaces = " ".repeat(Math.max(field.width() - cased.length(), 0));
        append(out, field.has('-') ? cased + spaces : spaces + cased);
    }

    private static void append(Formatter out, String text) {
        try {
            out.out().append(text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
