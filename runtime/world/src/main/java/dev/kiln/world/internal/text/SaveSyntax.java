package dev.kiln.world.internal.text;

import dev.kiln.world.internal.block.Entities;
import java.util.ArrayList;
import java.util.List;

/** The words of a save, in both directions. Each fault is an {@link IllegalArgumentException}. */
public final class SaveSyntax {
    public static final String SIGNATURE = "kiln-save";
    public static final int VERSION = 2;

    private static final int ESCAPE_LENGTH = 6;

    private SaveSyntax() {}

    public static String id(long entity) {
        return entity == Entities.NONE ? "none" : Entities.slot(entity) + ":" + Entities.generation(entity);
    }

    public static long id(String text) {
        if (text.equals("none")) {
            return Entities.NONE;
        }
        int colon = text.indexOf(':');
        try {
            long slot = Integer.toUnsignedLong(Integer.parseInt(text.substring(0, Math.max(colon, 0))));
            return Entities.id(0, Integer.parseInt(text.substring(colon + 1))) | slot;
        } catch (NumberFormatException e) {
            throw new IllegalArgumentException(Identifiers.brief(text) + " is not an entity's id, such as 3:1", e);
        }
    }

    /** Surrogates are escaped too, since one on its own would not survive UTF-8. */
    public static String quote(String text) {
        var quoted = new StringBuilder("\"");
        for (char each : text.toCharArray()) {
            if (each == '"' || each == '\\' || Character.isISOControl(each) || Character.isSurrogate(each)) {
                quoted.append("\\u").append(Integer.toHexString(0x10000 | each).substring(1));
            } else {
                quoted.append(each);
            }
        }
        return quoted.append('"').toString();
    }

    public static String unquote(String quoted) {
        int end = quoted.length() - 1;
        if (!quoted.startsWith("\"") || quoted.indexOf('"', 1) != end) {
            throw new IllegalArgumentException(
                    "text needs one pair of double quotes, unlike " + Identifiers.brief(quoted));
        }
        var text = new StringBuilder();
        for (int at = 1; at < end; ) {
            if (quoted.charAt(at) != '\\') {
                text.append(quoted.charAt(at++));
            } else if (isEscape(quoted, at)) {
                text.append((char) Integer.parseInt(quoted.substring(at + 2, at + ESCAPE_LENGTH), 16));
                at += ESCAPE_LENGTH;
            } else {
                throw new IllegalArgumentException(
                        "a backslash needs 'u' and four hex digits in " + Identifiers.brief(quoted));
            }
        }
        return text.toString();
    }

    /** The closing quote is no digit, so this stops before the end. */
    private static boolean isEscape(String quoted, int at) {
        boolean escape = quoted.charAt(at + 1) == 'u';
        for (int digit = at + 2; escape && digit < at + ESCAPE_LENGTH; digit++) {
            escape = Character.digit(quoted.charAt(digit), 16) >= 0;
        }
        return escape;
    }

    /** Splits a line at the spaces and tabs that are outside quotes. */
    public static List<String> words(String line) {
        List<String> words = new ArrayList<>();
        boolean quoted = false;
        for (int start = 0, at = 0; at <= line.length(); at++) {
            if (at == line.length() || !quoted && (line.charAt(at) == ' ' || line.charAt(at) == '\t')) {
                if (at > start) {
                    words.add(line.substring(start, at));
                }
                start = at + 1;
            } else if (line.charAt(at) == '"') {
                quoted = !quoted;
            }
        }
        return words;
    }
}
