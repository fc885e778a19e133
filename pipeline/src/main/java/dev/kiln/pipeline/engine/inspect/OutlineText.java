package dev.kiln.pipeline.engine.inspect;

import dev.kiln.pipeline.baker.Values;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Formats the same values as {@code Json} as an indented outline, with one fact or one small group on each line. */
public final class OutlineText {
    private static final int LINE_WIDTH = 100;

    private final StringBuilder text = new StringBuilder();

    private OutlineText() {}

    /** Indented text, ending in a line end. */
    public static String text(Map<String, @Nullable Object> facts) {
        OutlineText outline = new OutlineText();
        facts.forEach((key, value) -> outline.add("", key + ":", value));
        return outline.text.toString();
    }

    private void add(String indent, String label, @Nullable Object value) {
        String inline = inline(value, false);
        boolean nests = value instanceof Map || value instanceof Iterable;
        text.append(indent).append(label);
        if (!nests || indent.length() + label.length() + inline.length() < LINE_WIDTH) {
            text.append(' ').append(inline).append('\n');
            return;
        }
        text.append('\n');
        if (value instanceof Map<?, ?> map) {
            map.forEach((key, each) -> add(indent + "  ", inline(key, true) + ":", each));
        } else if (value instanceof Iterable<?> list) {
            list.forEach(each -> add(indent + "  ", "-", each));
        }
    }

    private static String inline(@Nullable Object value, boolean nested) {
        if (value instanceof Map<?, ?> map) {
            StringJoiner fields = nested ? new StringJoiner(", ", "{", "}") : new StringJoiner(", ");
            map.forEach((key, each) -> fields.add(inline(key, true) + " " + inline(each, true)));
            return fields.setEmptyValue("none").toString();
        } else if (value instanceof Iterable<?> list) {
            StringJoiner elements = new StringJoiner(", ", "[", "]");
            list.forEach(each -> elements.add(inline(each, true)));
            return elements.toString();
        }
        return value == null ? "none" : value instanceof Enum<?> constant ? Values.word(constant) : value.toString();
    }
}
