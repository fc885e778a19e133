package dev.kiln.pipeline.kinds.level;

import dev.kiln.pack.Entry;
import dev.kiln.pack.internal.layout.LayerLayout;
import dev.kiln.pack.level.Properties;
import dev.kiln.pack.level.Value;
import dev.kiln.pipeline.internal.json.Json;
import java.util.HexFormat;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Turns the lists and properties of one asset into values for {@link Json}, lazily. Tables that point to each other
 * could make a small payload endless, so the number of items is limited to what the payload has room for.
 */
final class JsonValues {
    private final Entry entry;
    private long left;

    JsonValues(Entry entry) {
        this.entry = entry;
        left = entry.size() / LayerLayout.CELL_SIZE;
    }

    static String color(int rgba) {
        return "#" + HexFormat.of().toHexDigits(rgba);
    }

    /** Converts a float so that it prints with no spurious digits. */
    static Object number(float value) {
        if (value == (int) value) {
            return (int) value;
        }
        return value;
    }

    <T> Iterable<@Nullable Object> list(Iterable<T> items, Function<T, @Nullable Object> plain) {
        return () -> new Iterator<>() {
            private final Iterator<T> rest = items.iterator();

            @Override
            public boolean hasNext() {
                return rest.hasNext();
            }

            @Override
            public @Nullable Object next() {
                count();
                return plain.apply(rest.next());
            }
        };
    }

    Map<String, @Nullable Object> properties(Properties properties) {
        Map<String, @Nullable Object> all = new LinkedHashMap<>();
        for (Value value : properties) {
            count();
            all.put(value.name(), value(value));
        }
        return all;
    }

    /** Converts a value. A type that JSON lacks becomes an object whose first key names the type. */
    private @Nullable Object value(Value value) {
        return switch (value.type()) {
            case NULL -> null;
            case BOOLEAN -> value.asBoolean();
            case INT -> value.asLong();
            case FLOAT -> value.asDouble();
            case STRING -> value.asString();
            case COLOR -> Json.object("color", color(value.asColor()));
            case ENUM -> Json.object("enum", value.typeName(), "constant", value.asString());
            case ASSET -> Json.object("asset", value.asString());
            case POINT -> Json.object("point", List.of(number(value.x()), number(value.y())));
            case REFERENCE -> Json.object("object", value.asString());
            case TILE -> Json.object("tile", value.asLong());
            case LIST -> list(value.asList(), this::value);
            case RECORD -> Json.object("record", value.typeName(), "fields", properties(value.asRecord()));
        };
    }

    private void count() {
        if (--left < 0) {
            throw entry.damaged("its tables overlap");
        }
    }
}
