package dev.kiln.pack.level;

import dev.kiln.pack.internal.cursor.Struct;
import dev.kiln.pack.internal.layout.ValueLayout;
import java.util.List;
import java.util.Locale;

/**
 * One property, or one item of a list. Reading it as a type that it does not have is an {@link IllegalStateException}
 * that names the property and its asset.
 */
public final class Value {
    /** What a value holds. Later releases may add types. */
    public enum Type {
        /** A field that was left empty. */
        NULL,
        /** See {@link #asBoolean}. */
        BOOLEAN,
        /** See {@link #asLong}. */
        INT,
        /** See {@link #asDouble}. */
        FLOAT,
        /** See {@link #asString}. */
        STRING,
        /** See {@link #asColor}. */
        COLOR,
        /** A constant, {@link #asString}, of the enum {@link #typeName}. */
        ENUM,
        /** The name of a file in the source folders, {@link #asString}. */
        ASSET,
        /** A cell of the level, {@link #x} and {@link #y}. */
        POINT,
        /** Another object, whose id is {@link #asString}; see {@link Level#object(Value)}. */
        REFERENCE,
        /** A part of an image; see {@link Level#tile(Value)}. Its number is {@link #asInt}. */
        TILE,
        /** See {@link #asList}. */
        LIST,
        /** See {@link #asRecord}. */
        RECORD
    }

    private static final Type[] TYPES = Type.values();

    private final Struct record;
    private final int depth;
    private final Type type;

    Value(Struct record, int depth) {
        this.record = record;
        this.depth = depth;
        this.type = record.choice(ValueLayout.TYPE, TYPES);
    }

    /** The property's name; empty for an item of a list. */
    public String name() {
        return record.string(ValueLayout.NAME);
    }

    /** What this holds. */
    public Type type() {
        return type;
    }

    /** The name of an enum's or a record's type in the editor, or else empty. */
    public String typeName() {
        return record.string(ValueLayout.TYPE_NAME);
    }

    /** A boolean. */
    public boolean asBoolean() {
        expect(type == Type.BOOLEAN, "a boolean");
        return record.i64(ValueLayout.NUMBER) != 0;
    }

    /** A whole number. */
    public long asLong() {
        expect(type == Type.INT || type == Type.TILE, "a whole number");
        return record.i64(ValueLayout.NUMBER);
    }

    /** A whole number that fits 32 bits. */
    public int asInt() {
        long number = asLong();
        expect(number == (int) number, "a number of 32 bits");
        return (int) number;
    }

    /** A number, whole or not. */
    public double asDouble() {
        expect(type == Type.FLOAT || type == Type.INT, "a number");
        return type == Type.INT ? record.i64(ValueLayout.NUMBER) : record.f64(ValueLayout.NUMBER);
    }

    /** A number, whole or not. */
    public float asFloat() {
        return (float) asDouble();
    }

    /** Text, an enum's constant, an asset's name, or the id of the object that a reference points to. */
    public String asString() {
        expect(type == Type.STRING || type == Type.ENUM || type == Type.ASSET || type == Type.REFERENCE, "text");
        return record.string(ValueLayout.CONTENT);
    }

    /** A colour, as {@code 0xRRGGBBAA}. */
    public int asColor() {
        expect(type == Type.COLOR, "a colour");
        return record.i32(ValueLayout.NUMBER);
    }

    /** The first number of a point, or of a list of two numbers. */
    public float x() {
        return type == Type.POINT
                ? record.f32(ValueLayout.POINT_X)
                : pair().get(0).asFloat();
    }

    /** The second number of a point, or of a list of two numbers. */
    public float y() {
        return type == Type.POINT
                ? record.f32(ValueLayout.POINT_Y)
                : pair().get(1).asFloat();
    }

    /** The items of a list. */
    public List<Value> asList() {
        expect(type == Type.LIST, "a list");
        Properties items = new Properties(record, ValueLayout.CONTENT, depth + 1);
        return LazyLists.list(items.size(), items::get);
    }

    /** The fields of a record: a class of Tiled's, or braces in an archetype. */
    public Properties asRecord() {
        expect(type == Type.RECORD, "a record");
        return new Properties(record, ValueLayout.CONTENT, depth + 1);
    }

    /** The stored record, once it is known to be of the given type. */
    Struct record(Type wanted) {
        expect(type == wanted, "a " + word(wanted));
        return record;
    }

    private List<Value> pair() {
        expect(type == Type.LIST && asList().size() == 2, "a point");
        return asList();
    }

    private void expect(boolean holds, String wanted) {
        if (!holds) {
            throw new IllegalStateException(this + " is of type " + word(type) + " and cannot be read as " + wanted);
        }
    }

    private static String word(Type type) {
        return type.name().toLowerCase(Locale.ROOT);
    }

    @Override
    public String toString() {
        return (name().isEmpty() ? "an item of a list" : "property '" + name() + "'") + " in " + record.entry();
    }
}
