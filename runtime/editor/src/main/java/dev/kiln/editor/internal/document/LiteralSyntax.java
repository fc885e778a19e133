package dev.kiln.editor.internal.document;

import java.math.BigDecimal;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** How numbers and text are written in an archetype. */
public final class LiteralSyntax {
    private static final Pattern ESCAPE = Pattern.compile("\\\\(u\\p{XDigit}{4}|[nrt\"'\\\\/])");

    private LiteralSyntax() {}

    /** With as few digits as read back to the same float, and no exponent. */
    public static String number(float value) {
        return value == 0
                ? "0"
                : new BigDecimal(Float.toString(value)).stripTrailingZeros().toPlainString();
    }

    /** In quotes. */
    public static String text(String value) {
        String escaped = value.replace("\\", "\\\\").replace("\"", "\\\"");
        return '"' + escaped.replace("\n", "\\n").replace("\r", "\\r").replace("\t", "\\t") + '"';
    }

    /** Bare, unless it would then be read as something else. */
    public static String name(String value) {
        return value.matches("(?i)(?!(true|false|null)$)[a-z]\\w*") ? value : text(value);
    }

    static String unescape(String written) {
        return ESCAPE.matcher(written).replaceAll(escape -> {
            String name = escape.group(1);
            return Matcher.quoteReplacement(
                    switch (name.charAt(0)) {
                        case 'n' -> "\n";
                        case 'r' -> "\r";
                        case 't' -> "\t";
                        case 'u' -> Character.toString(Integer.parseInt(name.substring(1), 16));
                        default -> name;
                    });
        });
    }
}
