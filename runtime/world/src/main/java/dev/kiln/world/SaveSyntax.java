package dev.kiln.world;

import dev.kiln.world.internal.block.Entities;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;

/** The words of a save, in both directions. Each fault is an {@link IllegalArgumentException}. */
final class SaveSyntax {
    static final String SIGNATURE = "kiln-save";
    static final int VERSION = 1;

    private static final HexFormat HEX = HexFormat.of();
    private static final int ESCAPE_DIGITS = 4;

    private SaveSyntax() {}

    static String number(float value) {
        String text = Float.toString(value);
        return text.endsWith(".0") ? text.substring(0, text.length() - 2) : text;
    }

    static String id(long entity) {
        return entity == World.NONE ? "none" : Entities.slot(entity) + ":" + Entities.generation(entity);
    }

    static long id(String text) {
        if (text.equals("none")) {
            return World.NONE;
        }
        int colon = text.indexOf(':');
        try {
            long slot = Integer.toUnsignedLong(Integer.parseInt(text.substring(0, Math.max(colon, 0))));
            return Entities.id(0, Integer.parseInt(text.substring(colon + 1))) | slot;
        } catch (NumberFormatException e) {
            throw new IllegalArgumentException(Names.brief(text) + " is not an entity's id, such as 3:1", e);
        }
    }

    /** Surrogates are escaped too, since one on its own would not survive UTF-8. */
    static String quote(String text) {
        var quoted = new StringBuilder("\"");
        for (char each : text.toCharArray()) {
            if (each == '"' || each == '\\' || Character.isISOControl(each) || Character.isSurrogate(each)) {
                quoted.append("\\u").append(HEX.toHexDigits(each));
            } else {
                quoted.append(each);
            }
        }
        return quoted.append('"').toString();
    }

    static String unquote(String quoted) {
        int end = quoted.length() - 1;
        if (!quoted.startsWith("\"") || quoted.indexOf('"', 1) != end) {
            throw new IllegalArgumentException("text needs one pair of double quotes, unlike " + Names.brief(quoted));
        }
        var text = new StringBuilder();
        for (int at = 1; at < end; ) {
            if (quoted.charAt(at) != '\\') {
                text.append(quoted.charAt(at++));
            } else if (quoted.startsWith("\\u", at) && at + 2 + ESCAPE_DIGITS <= end) {
                text.append((char) HexFormat.fromHexDigits(quoted, at + 2, at + 2 + ESCAPE_DIGITS));
                at += 2 + ESCAPE_DIGITS;
            } else {
                throw new IllegalArgumentException(
                        "a backslash needs 'u' and four hex digits in " + Names.brief(quoted));
            }
        }
        return text.toString();
    }

    /** Splits a line at the spaces and tabs that are outside quotes. */
    static List<String> words(String line) {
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
