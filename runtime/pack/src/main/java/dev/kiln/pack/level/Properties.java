package dev.kiln.pack.level;

import dev.kiln.pack.internal.cursor.Struct;
import dev.kiln.pack.internal.cursor.Table;
import dev.kiln.pack.internal.layout.ValueLayout;
import java.util.Iterator;
import java.util.Optional;

/**
 * Named, typed values, in the order of their source. The calls with a fallback return it for a property that is absent
 * or {@linkplain Value.Type#NULL null}, and throw as {@link Value} does for one of another type.
 */
public final class Properties implements Iterable<Value> {
    private final Table values;
    private final int depth;

    Properties(Struct owner, int field) {
        this(owner, field, 0);
    }

    Properties(Struct owner, int field, int depth) {
        if (depth > ValueLayout.MAX_DEPTH) {
            throw owner.damaged("values nest more than " + ValueLayout.MAX_DEPTH + " deep");
        }
        this.values = owner.table(field, ValueLayout.SIZE);
        this.depth = depth;
    }

    /** The number of properties. */
    public int size() {
        return values.count();
    }

    /** The property at a position, from 0. */
    public Value get(int index) {
        return new Value(values.get(index), depth);
    }

    /** The property called {@code name}, unless it is absent or null. */
    public Optional<Value> find(String name) {
        for (int i = 0; i < values.count(); i++) {
            if (values.compare(name, i, ValueLayout.NAME) == 0) {
                return Optional.of(get(i)).filter(value -> value.type() != Value.Type.NULL);
            }
        }
        return Optional.empty();
    }

    /** See {@link Value#asBoolean}. */
    public boolean getBoolean(String name, boolean fallback) {
        return find(name).map(Value::asBoolean).orElse(fallback);
    }

    /** See {@link Value#asInt}. */
    public int getInt(String name, int fallback) {
        return find(name).map(Value::asInt).orElse(fallback);
    }

    /** See {@link Value#asFloat}. */
    public float getFloat(String name, float fallback) {
        return find(name).map(Value::asFloat).orElse(fallback);
    }

    /** See {@link Value#asString}. */
    public String getString(String name, String fallback) {
        return find(name).map(Value::asString).orElse(fallback);
    }

    @Override
    public Iterator<Value> iterator() {
        return values.list(record -> new Value(record, depth)).iterator();
    }
}
