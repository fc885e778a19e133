package dev.kiln.pack.internal.cursor;

import dev.kiln.pack.Entry;
import dev.kiln.pack.PackException;
import dev.kiln.pack.internal.layout.Span;
import dev.kiln.pack.internal.layout.Utf8;
import dev.kiln.pack.internal.portable.Buffers;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * One record of a payload. Its extent was checked when it was made, so its fields are read directly; whatever a field
 * points to is checked before it is followed. Fields are named by the offsets of a layout class.
 */
public final class Struct {
    private static final int MAX_NAME_BYTES = 4096;

    private final Entry entry;
    private final ByteBuffer payload;
    private final int start;

    Struct(Entry entry, ByteBuffer payload, int start) {
        this.entry = entry;
        this.payload = payload;
        this.start = start;
    }

    /** The record of {@code size} bytes with which an entry's payload begins. */
    public static Struct root(Entry entry, int size) {
        ByteBuffer payload = entry.bytes();
        if (payload.capacity() < size) {
            throw entry.damaged("the payload has " + payload.capacity() + " bytes and needs at least " + size);
        }
        return new Struct(entry, payload, 0);
    }

    /**
     * Copies this record's own fields for {@code owner}, so that the payload can be freed. The copy's spans cannot be
     * followed.
     */
    public Struct copy(Entry owner, int size) {
        return new Struct(
                owner, ByteBuffer.wrap(Buffers.toArray(payload, start, size)).order(payload.order()), 0);
    }

    public Entry entry() {
        return entry;
    }

    public int u8(int field) {
        return payload.get(start + field) & 0xFF;
    }

    public int u16(int field) {
        return payload.getChar(start + field);
    }

    public int i32(int field) {
        return payload.getInt(start + field);
    }

    public long i64(int field) {
        return payload.getLong(start + field);
    }

    public float f32(int field) {
        return payload.getFloat(start + field);
    }

    public double f64(int field) {
        return payload.getDouble(start + field);
    }

    /** A byte that is zero for false. */
    public boolean flag(int field) {
        return u8(field) != 0;
    }

    /** An {@code i32} that must lie between {@code least} and {@code most}; {@code what} names it in the message. */
    public int i32(int field, String what, int least, int most) {
        int value = i32(field);
        if (value < least || value > most) {
            throw damaged(what + " is " + value + ", outside " + least + " to " + most);
        }
        return value;
    }

    /** The one of {@code choices} that a byte selects. */
    public <E> E choice(int field, E[] choices) {
        int index = u8(field);
        if (index >= choices.length) {
            throw damaged(
                    index + " is no " + choices.getClass().getComponentType().getSimpleName());
        }
        return choices[index];
    }

    /** The UTF-8 text that a span points to. */
    public String string(int field) {
        return Utf8.decode(payload, offset(field, 1), count(field));
    }

    /** As {@link #string}, for a name that many records may share, and that would be decoded for each of them. */
    public String name(int field) {
        i32(field + Span.COUNT, "the length of a name", 0, MAX_NAME_BYTES);
        return string(field);
    }

    /** The bytes that a span points to, as a read-only, little-endian slice. */
    public ByteBuffer bytes(int field) {
        int offset = offset(field, 1);
        return payload.duplicate()
                .limit(offset + count(field))
                .position(offset)
                .slice()
                .order(ByteOrder.LITTLE_ENDIAN);
    }

    /** Whether a span of bytes starts at a multiple of {@code alignment} in its payload. */
    public boolean isAligned(int field, int alignment) {
        return offset(field, 1) % alignment == 0;
    }

    /** The records of {@code recordSize} bytes that a span points to. */
    public Table table(int field, int recordSize) {
        return new Table(entry, payload, offset(field, recordSize), count(field), recordSize);
    }

    /** Makes the exception to throw when this record is malformed. */
    public PackException damaged(String problem) {
        return entry.damaged(problem);
    }

    private int count(int field) {
        return i32(field + Span.COUNT);
    }

    private int offset(int field, int elementSize) {
        return checkedOffset(entry, payload, start + field, elementSize);
    }

    /** The offset in the span at {@code span}, once all that it points to is known to lie in the payload. */
    static int checkedOffset(Entry entry, ByteBuffer payload, int span, int elementSize) {
        int offset = payload.getInt(span + Span.OFFSET);
        long size = (long) payload.getInt(span + Span.COUNT) * elementSize;
        if (offset < 0 || size < 0 || offset + size > payload.capacity()) {
            throw entry.damaged(
                    size + " bytes at offset " + offset + " lie outside the payload's " + payload.capacity());
        }
        return offset;
    }
}
