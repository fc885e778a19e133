package dev.kiln.pipeline.kinds.level.text;

import dev.kiln.pack.internal.spelling.Spelling;
import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.baker.Values;
import dev.kiln.pipeline.kinds.level.draft.References;
import dev.kiln.pipeline.kinds.level.draft.ValueDraft;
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
record LegendEntry(int value, String name, int tile, String image, String kind, Map<String, ValueDraft> properties) {
    static final LegendEntry EMPTY = of(0);

    private static final List<String> KEYS = List.of("value", "name", "tile", "image", "kind", "properties");

    /** A number is both a value and a tile. */
    static LegendEntry of(int number) {
        return new LegendEntry(number, "", number, "", "", Map.of());
    }

    /** Reads {@code tilemap.legend}. */
    static Map<String, LegendEntry> legend(Object setting) {
        Map<String, LegendEntry> legend = Values.table(setting, LegendEntry::read);
        for (String key : legend.keySet()) {
            if (key.codePointCount(0, key.length()) != 1) {
                throw new BakeException("cannot have the key \"" + key + "\"", "use one character for each key");
            }
        }
        return legend;
    }

    private static LegendEntry read(Object entry) {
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
        return new LegendEntry(
                Values.integer(table.getOrDefault("value", 0L), 0, Integer.MAX_VALUE),
                Values.text(table.getOrDefault("name", "")),
                Values.integer(table.getOrDefault("tile", 0L), 0, Integer.MAX_VALUE),
                Values.text(table.getOrDefault("image", "")),
                Values.text(table.getOrDefault("kind", "")),
                new TreeMap<>(Values.table(table.getOrDefault("properties", Map.of()), LegendEntry::datum)));
    }

    private static ValueDraft datum(Object value) {
        if (value instanceof Boolean flag) {
            return ValueDraft.flag(flag);
        } else if (value instanceof Long number) {
            return ValueDraft.whole(number);
        } else if (value instanceof Double number) {
            return ValueDraft.real(number);
        } else if (value instanceof List) {
            return new ValueDraft.Items(Values.list(value, LegendEntry::datum));
        } else if (value instanceof Map) {
            return new ValueDraft.Fields("", Values.table(value, LegendEntry::datum));
        }
        return ValueDraft.text(Values.text(value));
    }
}
