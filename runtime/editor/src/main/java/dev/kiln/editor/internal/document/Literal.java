package dev.kiln.editor.internal.document;

import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * A value as it is written, and where in its text.
 *
 * @param name the field's name, or empty in a list
 * @param nameStart where the field begins; in a list, the same as {@code start}
 * @param text a word, or a string with its escapes undone
 * @param children the items of a list, or the fields of a record
 */
public record Literal(String name, int nameStart, Type type, int start, int end, String text, List<Literal> children) {
    /** How it is written. */
    public enum Type {
        WORD,
        STRING,
        LIST,
        RECORD
    }

    /** A record's field, found as the world finds it. */
    public Optional<Literal> field(String wanted) {
        String plain = plain(wanted);
        return children.stream().filter(each -> plain(each.name).equals(plain)).findFirst();
    }

    /** Not a number, if it is none. */
    public float number() {
        try {
            return type == Type.WORD ? (float) Double.parseDouble(text.replace('\u2212', '-')) : Float.NaN;
        } catch (NumberFormatException e) {
            return Float.NaN;
        }
    }

    /** A name without what makes no difference to the world: case, spaces, hyphens and underscores. */
    public static String plain(String name) {
        return name.replace("_", "").replace("-", "").replace(" ", "").toLowerCase(Locale.ROOT);
    }
}
