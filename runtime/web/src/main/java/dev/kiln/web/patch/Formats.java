package dev.kiln.web.patch;

import java.util.Formatter;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;

/**
 * {@code String.format} and its like. TeaVM's has no {@code %n}, {@code %e} or {@code %g}, spends an argument on {@code %%},
 * rounds halves to even, drops the first digits of a number that is wider than its field, and knows only English.
 */
public final class Formats {
    private static final Pattern SPECIFIER = Pattern.compile("%(\\d+\\$|)([-#+ 0,(<]*)(\\d*)(\\.\\d+|)(.?)");
    private static final int USUAL_PRECISION = 6;
    private static final int GROUP = 3;

    /** For each locale that was used, its grouping separator and then its decimal separator. */
    private static final Map<Locale, String> SEPARATORS = new HashMap<>();

    private Formats() {}

    /** One specifier, in the parts that it was written with. */
    private record Field(String flags, String width, String precision, String conversion) {
        boolean has(char flag) {
            return flags.indexOf(flag) >= 0;
        }

        int places() {
            return precision.isEmpty() ? USUAL_PRECISION : Integer.parseInt(precision.substring(1));
        }
    }

    /** Formats text. All other ways to format end in this method, so only it needs replacing. */
    @Replaces("java.util.Formatter")
    public static Formatter format(
            Formatter out, @Nullable Locale locale, String format, @Nullable Object @Nullable [] arguments) {
        Locale used = locale == null ? Locale.ROOT : locale;
        Matcher found = SPECIFIER.matcher(format);
        int done = 0;
        for (int next = 0, index = -1; found.find(); done = found.end()) {
            out.format(used, "%s", format.substring(done, found.start()));
            String place = found.group(1);
            Field field = new Field(found.group(2).replace("<", ""), found.group(3), found.group(4), found.group(5));
            if (field.conversion().equals("n") || field.conversion().equals("%")) {
                write(out, field, field.conversion().equals("n") ? "\n" : "%");
                continue;
            } else if (!found.group(2).contains("<")) {
                index = place.isEmpty() ? next++ : Integer.parseInt(place.replace("$", "")) - 1;
            }
            if (index < 0 || arguments != null && index >= arguments.length) {
                throw new IllegalArgumentException("the format '" + format + "' has no argument for " + found.group());
            }
            convert(out, used, field, arguments == null ? null : arguments[index]);
        }
        return out.format(used, "%s", format.substring(done));
    }

    private static void convert(Formatter out, Locale locale, Field field, @Nullable Object value) {
        String conversion = field.conversion();
        if ((value instanceof Double || value instanceof Float)
                && !conversion.isEmpty()
                && "feEgG".contains(conversion)) {
            double number = ((Number) value).doubleValue();
            String text = signed(field, number < 0 || 1 / number < 0, unsigned(field, Math.abs(number)), locale);
            write(out, field, Character.isUpperCase(conversion.charAt(0)) ? text.toUpperCase(Locale.ROOT) : text);
        } else if ((value instanceof Integer || value instanceof Long) && conversion.equals("d")) {
            String digits = value.toString();
            write(out, field, signed(field, digits.startsWith("-"), digits.replace("-", ""), locale));
        } else {
            out.format(locale, "%" + field.flags() + field.width() + field.precision() + conversion, value);
        }
    }

    /** Java rounds the shortest digits that give the number back, and takes halves up. */
    private static String unsigned(Field field, double size) {
        if (!Double.isFinite(size)) {
            return Double.toString(size);
        }
        String shortest = Decimals.scientific(size);
        int end = shortest.indexOf('e');
        String digits = shortest.substring(0, end).replace(".", "");
        int exponent = Integer.parseInt(shortest.substring(end + 1).replace("+", ""));
        if (field.conversion().equals("f")) {
            return pointed(rounded(digits, exponent + 1 + field.places()), field.places());
        }
        boolean isGeneral = field.conversion().equalsIgnoreCase("g");
        int count = isGeneral ? Math.max(field.places(), 1) : field.places() + 1;
        String kept = rounded(digits, count);
        exponent += kept.length() - count;
        kept = kept.substring(0, count);
        if (isGeneral && exponent >= -4 && exponent < count) {
            return pointed(kept, count - 1 - exponent);
        }
        return pointed(kept, count - 1)
                + (exponent < 0 ? "e-" : "e+")
                + (Math.abs(exponent) < 10 ? "0" : "")
                + Math.abs(exponent);
    }

    /** Rounds to {@code count} digits. The result has one more if the carry runs through all of them. */
    private static String rounded(String digits, int count) {
        if (count < 0 || count >= digits.length()) {
            return count < 0 ? "" : digits + zeros(count - digits.length());
        } else if (digits.charAt(count) < '5') {
            return digits.substring(0, count);
        }
        int last = count - 1;
        while (last >= 0 && digits.charAt(last) == '9') {
            last--;
        }
        return (last < 0 ? "1" : digits.substring(0, last) + (char) (digits.charAt(last) + 1))
                + zeros(count - 1 - last);
    }

    private static String pointed(String digits, int places) {
        String padded = zeros(places + 1 - digits.length()) + digits;
        int point = padded.length() - places;
        return places == 0 ? padded : padded.substring(0, point) + '.' + padded.substring(point);
    }

    private static String signed(Field field, boolean isNegative, String number, Locale locale) {
        if (number.equals("NaN")) {
            return number;
        }
        String separators = SEPARATORS.computeIfAbsent(locale, asked -> separators(asked.toLanguageTag()));
        StringBuilder text = new StringBuilder(number.replace('.', separators.charAt(1)));
        int whole = 0;
        while (whole < number.length() && Character.isDigit(number.charAt(whole))) {
            whole++;
        }
        for (int at = whole - GROUP; at > 0 && field.has(','); at -= GROUP) {
            text.insert(at, separators.charAt(0));
        }
        String positive = field.has('+') ? "+" : field.has(' ') ? " " : "";
        String sign = !isNegative ? positive : field.has('(') ? "(" : "-";
        text.append(sign.equals("(") ? ")" : "");
        int width = field.has('0') && whole > 0 ? Integer.parseInt("0" + field.width()) : 0;
        return sign + zeros(width - sign.length() - text.length()) + text;
    }

    /** Asks the browser. A tag that it does not know, or refuses as malformed, gets the separators of English. */
    @JSBody(params = "tag", script = """
            try {
                var format = new Intl.NumberFormat([tag, 'en'], {numberingSystem: 'latn', useGrouping: true});
                return format.format(100000.5).replace(/[0-9]/g, '').slice(-2).padStart(2, ',');
            } catch (malformed) {
                return ',.';
            }
            """)
    private static native String separators(String tag);

    private static String zeros(int count) {
        return "0".repeat(Math.max(count, 0));
    }

    private static void write(Formatter out, Field field, String text) {
        out.format(Locale.ROOT, (field.has('-') ? "%-" : "%") + field.width() + "s", text);
    }
}
