package dev.kiln.pipeline.kinds.level.draft;

import dev.kiln.pack.level.Value;
import dev.kiln.pipeline.baker.Location;
import java.util.List;
import java.util.Map;

/** A {@link Value} as it was read, before it is written. A set of properties is an ordered map of these. */
public sealed interface ValueDraft {
    /** A field that was left empty. */
    ValueDraft NULL = new Bits(Value.Type.NULL, 0);

    static ValueDraft flag(boolean flag) {
        return new Bits(Value.Type.BOOLEAN, flag ? 1 : 0);
    }

    static ValueDraft whole(long number) {
        return new Bits(Value.Type.INT, number);
    }

    static ValueDraft real(double number) {
        return new Bits(Value.Type.FLOAT, Double.doubleToLongBits(number));
    }

    static ValueDraft color(int rgba) {
        return new Bits(Value.Type.COLOR, Integer.toUnsignedLong(rgba));
    }

    static ValueDraft tile(int number) {
        return new Bits(Value.Type.TILE, number);
    }

    static ValueDraft text(String text) {
        return new Words(Value.Type.STRING, "", text);
    }

    static ValueDraft asset(String name) {
        return new Words(Value.Type.ASSET, "", name);
    }

    static ValueDraft constant(String enumName, String constant) {
        return new Words(Value.Type.ENUM, enumName, constant);
    }

    /** A value that is stored in 64 bits. */
    record Bits(Value.Type type, long bits) implements ValueDraft {}

    /** A value that is stored as text. */
    record Words(Value.Type type, String typeName, String text) implements ValueDraft {}

    /** A cell of the level. */
    record Point(float x, float y) implements ValueDraft {}

    /**
     * The id of an object, which is looked up when the level is written.
     *
     * @param anyLevel whether ids are unique in the whole asset, and not just in one level
     */
    record Reference(String id, boolean anyLevel, Location where) implements ValueDraft {}

    /** A list. */
    record Items(List<ValueDraft> items) implements ValueDraft {}

    /** A record. */
    record Fields(String typeName, Map<String, ValueDraft> fields) implements ValueDraft {}
}
