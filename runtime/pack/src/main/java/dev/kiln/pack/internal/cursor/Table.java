package dev.kiln.pack.internal.cursor;

import dev.kiln.pack.Entry;
import dev.kiln.pack.internal.layout.Span;
import dev.kiln.pack.internal.layout.Utf8;
import java.nio.ByteBuffer;
import java.util.AbstractList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;

/**
 * Records of one size, side by side in a payload, whose extent is checked. The reads that take a row and a field
 * allocate nothing, for use in a frame.
 */
public final class Table {
    private final Entry entry;
    private final ByteBuffer payload;
    private final int start;
    private final int count;
    private final int recordSize;

    Table(Entry entry, ByteBuffer payload, int start, int count, int recordSize) {
        this.entry = entry;
        this.payload = payload;
        this.start = start;
        this.count = count;
        this.recordSize = recordSize;
    }

    public int count() {
        return count;
    }

    public Struct get(int row) {
        return new Struct(entry, payload, at(row, 0));
    }

    /** The records as a list, each made into a view when it is asked for. */
    public <T> List<T> list(Function<Struct, T> view) {
        return new AbstractList<>() {
            @Override
            public T get(int row) {
                return view.apply(Table.this.get(row));
            }

            @Override
            public int size() {
                return count;
            }
        };
    }

    public int u8(int row, int field) {
        return payload.get(at(row, field)) & 0xFF;
    }

    public int u16(int row, int field) {
        return payload.getChar(at(row, field));
    }

    public int i16(int row, int field) {
        return payload.getShort(at(row, field));
    }

    public int i32(int row, int field) {
        return payload.getInt(at(row, field));
    }

    public float f32(int row, int field) {
        return payload.getFloat(at(row, field));
    }

    /**
     * Checks a span field whose text differs in every row, so that all the texts together must fit in the payload.
     * Otherwise overlapping spans could make a small payload decode to any amount of memory.
     */
    public Table ofDistinct(int field) {
        long total = 0;
        for (int row = 0; row < count; row++) {
            Struct.checkedOffset(entry, payload, at(row, field), 1);
            total += i32(row, field + Span.COUNT);
        }
        if (total > payload.capacity()) {
            throw entry.damaged(count + " names of " + total + " bytes in all overlap");
        }
        return this;
    }

    /** Compares {@code text} with the text that a row's span points to, in stored order. */
    public int compare(CharSequence text, int row, int field) {
        int span = at(row, field);
        return Utf8.compare(
                text, payload, Struct.checkedOffset(entry, payload, span, 1), payload.getInt(span + Span.COUNT));
    }

    /** The row whose span {@code field} points to {@code text}, or -1. The rows are sorted by that text. */
    public int search(CharSequence text, int field) {
        int low = 0;
        int high = count - 1;
        while (low <= high) {
            int middle = (low + high) >>> 1;
            int order = compare(text, middle, field);
            if (order == 0) {
                return middle;
            } else if (order > 0) {
                low = middle + 1;
            } else {
                high = middle - 1;
            }
        }
        return -1;
    }

    private int at(int row, int field) {
        return start + Objects.checkIndex(row, count) * recordSize + field;
    }
}
