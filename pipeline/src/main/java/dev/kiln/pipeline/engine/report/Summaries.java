package dev.kiln.pipeline.engine.report;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Copies what an exporter says of one asset, cutting long lists and texts short. A cut ends in an ellipsis. */
final class Summaries {
    private static final String CUT = "\u2026";
    private static final int LEAST_VALUES = 100;
    private static final int MOST_VALUES = 5000;
    private static final int MOST_ITEMS = 256;
    private static final int MOST_CHARACTERS = 1000;

    private int left;

    /** @param values about how many values the copy may hold */
    Summaries(int values) {
        left = Math.max(LEAST_VALUES, Math.min(MOST_VALUES, values));
    }

    @Nullable
    Object shorten(@Nullable Object value) {
        left--;
        if (value instanceof Map<?, ?> map) {
            Map<Object, @Nullable Object> copy = new LinkedHashMap<>();
            map.forEach((key, each) -> copy.put(key, shorten(each)));
            return copy;
        } else if (value instanceof Iterable<?> items) {
            List<@Nullable Object> copy = new ArrayList<>();
            for (Object item : items) {
                if (copy.size() == MOST_ITEMS || left <= 0 && !copy.isEmpty()) {
                    copy.add(CUT);
                    break;
                }
                copy.add(shorten(item));
            }
            return copy;
        }
        return value instanceof String text ? shorten(text, MOST_CHARACTERS) : value;
    }

    static String shorten(String text, int most) {
        if (text.length() <= most) {
            return text;
        }
        return text.substring(0, Character.isLowSurrogate(text.charAt(most)) ? most - 1 : most) + CUT;
    }
}
