package dev.kiln.pipeline.kinds.level.text;

import dev.kiln.pack.internal.spelling.Spelling;
import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.baker.Values;
import dev.kiln.pipeline.kinds.level.draft.Datum;
import dev.kiln.pipeline.kinds.level.draft.References;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * What a character of a {@code .tilemap} stands for: one entry of its legend. Text is empty and numbers are 0 where
 * the character has no such part.
 *
 * @param value what the grid holds
 * @param name the name of that value
 * @param tile a tile of the tileset, from 1
 * @param image a whole image, drawn as a tile
 * @param kind an object that stands in the cell
 * @param properties that object's
 */
record Meaning(int value, String name, int tile, String image, String kind, Map<String, Datum> properties) {
    static final Meaning EMPTY = of(0);

    private static final List<String> KEYS = List.of("value", "name", "tile", "image", "kind", "properties");

    /** A number is both a value and a tile. */
    static Meaning of(int number) {
        return new Meaning(number, "", number, "", "", Map.of());
    }

    /** Reads {@code tilemap.legend}. */
    static Map<String, Meaning> legend(Object setting) {
        Map<String, Meaning> legend = Values.table(setting, Meaning::read);
        for (String key : legend.keySet()) {
            if (key.codePointCount(0, key.length()) != 1) {
                throw new BakeException("cannot have the key \"" + key + "\"", "use one character for each key");
            }
        }
        return legend;
    }

    private static Meaning read(Object entry) {
        if (entry instanceof String text) {
            return read(References.namesImage(text) ? Map.of("image", text, "value", 1L) : Map.of("kind", text));
        } else if (!(entry instanceof Map)) {
            return of(Values.integer(entry, 0, Integer.MAX_VALUE));
        }
        Map<String, Object> table = Values.table(entry, each -> each);
        for (String key : table.keySet()) {
            if (!KEYS.contains(key)) {
                throw new BakeException(
                        "has an entry with '" + key + "'",
                        Spelling.suggest(key, KEYS, "use " + String.join(", ", KEYS)));
            }
        }
        return new Meaning(
                Values.integer(table.getOrDefault("value", 0L), 0, Integer.MAX_VALUE),
                Values.text(table.getOrDefault("name", "")),
                Values.integer(table.getOrDefault("tile", 0L), 0, Integer.MAX_VALUE),
                Values.text(table.getOrDefault("image", "")),
                Values.text(table.getOrDefault("kind", "")),
                new TreeMap<>(Values.table(table.getOrDefault("properties", Map.of()), Meaning::datum)));
    }

    private static Datum datum(Object value) {
        if (value instanceof Boolean flag) {
            return Datum.flag(flag);
        } else if (value instanceof Long number) {
            return Datum.whole(number);
        } else if (value instanceof Double number) {
            return Datum.real(number);
        } else if (value instanceof List) {
            return new Datum.Items(Values.list(value, Meaning::datum));
        } else if (value instanceof Map) {
            return new Datum.Fields("", Values.table(value, Meaning::datum));
        }
        return Datum.text(Values.text(value));
    }
}
