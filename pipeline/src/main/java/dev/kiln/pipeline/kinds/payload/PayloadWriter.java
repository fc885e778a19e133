package dev.kiln.pipeline.kinds.payload;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kiln.pack.internal.layout.PackLayout;
import dev.kiln.pack.internal.layout.Span;
import dev.kiln.pipeline.baker.BakeException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BiConsumer;

/**
 * Builds one payload: a root record, and behind it whatever the records point to. Fields that are not set are zero.
 *
 * <pre>{@code
 * PayloadWriter payload = new PayloadWriter(FontLayout.SIZE);
 * payload.root().f32(ASCENT, ascent).table(GLYPHS, GLYPH_SIZE, glyphs, (row, glyph) -> row.i32(CODE, glyph.code()));
 * context.emit(name, Font.KIND, payload.finish());
 * }</pre>
 */
public final class PayloadWriter {
    private static final int TABLE_ALIGNMENT = 8;

    private final Map<String, Integer> strings = new HashMap<>();
    private ByteBuffer buffer;
    private int size;

    public PayloadWriter(int rootSize) {
        this(rootSize, 256);
    }

    /** @param expectedSize about how much will follow the root; spares copying when that is a lot */
    public PayloadWriter(int rootSize, long expectedSize) {
        buffer = ByteBuffer.allocate(checked(rootSize + expectedSize)).order(ByteOrder.LITTLE_ENDIAN);
        size = rootSize;
    }

    public Row root() {
        return new Row(0);
    }

    /** The payload so far. */
    public ByteBuffer finish() {
        return ByteBuffer.wrap(buffer.array(), 0, size).order(ByteOrder.LITTLE_ENDIAN);
    }

    private int reserve(long bytes, int alignment) {
        int start = (size + alignment - 1) & -alignment;
        size = checked(start + bytes);
        if (size > buffer.capacity()) {
            int grown = (int) Math.min(PackLayout.MAX_PAYLOAD_SIZE, Math.max(size + 256L, buffer.capacity() * 3L / 2));
            buffer = ByteBuffer.wrap(Arrays.copyOf(buffer.array(), grown)).order(ByteOrder.LITTLE_ENDIAN);
        }
        return start;
    }

    private int append(ByteBuffer bytes, int alignment) {
        int start = reserve(bytes.remaining(), alignment);
        buffer.put(start, bytes, bytes.position(), bytes.remaining());
        return start;
    }

    private static int checked(long size) {
        if (size > PackLayout.MAX_PAYLOAD_SIZE) {
            throw new BakeException(
                    "this bakes to " + (size >> 20) + " MiB, and one asset must stay under 1792 MiB",
                    "make it smaller, or split it");
        }
        return (int) size;
    }

    /** One record of the payload. Fields are named by the offsets of a layout class. */
    public final class Row {
        private final int start;

        private Row(int start) {
            this.start = start;
        }

        public Row u8(int field, int value) {
            buffer.put(start + field, (byte) inRange(value, 0, 0xFF));
            return this;
        }

        public Row u16(int field, int value) {
            buffer.putChar(start + field, (char) inRange(value, 0, 0xFFFF));
            return this;
        }

        public Row i16(int field, int value) {
            buffer.putShort(start + field, (short) inRange(value, Short.MIN_VALUE, Short.MAX_VALUE));
            return this;
        }

        public Row i32(int field, int value) {
            buffer.putInt(start + field, value);
            return this;
        }

        public Row i64(int field, long value) {
            buffer.putLong(start + field, value);
            return this;
        }

        public Row f32(int field, float value) {
            buffer.putFloat(start + field, value);
            return this;
        }

        public Row flag(int field, boolean value) {
            return u8(field, value ? 1 : 0);
        }

        /** Stores the constant's ordinal in a byte, so an enum that is stored may only grow at its end. */
        public Row choice(int field, Enum<?> value) {
            return u8(field, value.ordinal());
        }

        /** Points a span at UTF-8 text. Equal strings are stored once. */
        public Row string(int field, String text) {
            byte[] bytes = text.getBytes(UTF_8);
            return span(
                    field, strings.computeIfAbsent(text, unseen -> append(ByteBuffer.wrap(bytes), 1)), bytes.length);
        }

        /** Points a span at a copy of the buffer's remaining bytes, aligned as payloads are. */
        public Row bytes(int field, ByteBuffer bytes) {
            return span(field, append(bytes, PackLayout.PAYLOAD_ALIGNMENT), bytes.remaining());
        }

        /** Points a span at a table with one record for each item, which {@code fill} writes. */
        public <T> Row table(int field, int recordSize, Collection<T> items, BiConsumer<Row, T> fill) {
            int at = reserve((long) items.size() * recordSize, TABLE_ALIGNMENT);
            span(field, at, items.size());
            for (T item : items) {
                fill.accept(new Row(at), item);
                at += recordSize;
            }
            return this;
        }

        /** Points a span at a table whose records are already laid out in the buffer's remaining bytes. */
        public Row table(int field, int recordSize, ByteBuffer records) {
            return span(field, append(records, TABLE_ALIGNMENT), records.remaining() / recordSize);
        }

        private Row span(int field, int offset, int count) {
            return i32(field + Span.OFFSET, offset).i32(field + Span.COUNT, count);
        }

        private static int inRange(int value, int least, int most) {
            if (value < least || value > most) {
                throw new IllegalArgumentException(value + " does not fit a field of " + least + " to " + most);
            }
            return value;
        }
    }
}
