package dev.kiln.pipeline.engine.bytes;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Collection;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * Writes the values of the cache and the state file, for {@link BinaryReader}. They are either collected in memory or
 * written to a file in frames, so that a file of any size is written and checked a piece at a time. No value spans two
 * frames.
 *
 * <pre>
 * u32  size of the values
 * u32  their CRC-32
 *      the values
 * </pre>
 */
public final class BinaryWriter {
    static final int FRAME_HEADER = 2 * Integer.BYTES;

    private final ChunkedIo.@Nullable Sink file;
    private ByteBuffer buffer;

    /** Writes one element of a list. */
    @FunctionalInterface
    public interface Element<T> {
        void write(T element) throws IOException;
    }

    /** Gathers the values in memory. */
    public BinaryWriter() {
        this.file = null;
        this.buffer = ByteBuffer.allocate(512);
    }

    public BinaryWriter(ChunkedIo.Sink file) {
        this.file = file;
        this.buffer = ByteBuffer.allocate(ChunkedIo.SIZE);
    }

    public BinaryWriter flag(boolean value) throws IOException {
        return u8(value ? 1 : 0);
    }

    public BinaryWriter u8(int value) throws IOException {
        room(1).put((byte) value);
        return this;
    }

    public BinaryWriter i32(int value) throws IOException {
        room(Integer.BYTES).putInt(value);
        return this;
    }

    public BinaryWriter i64(long value) throws IOException {
        room(Long.BYTES).putLong(value);
        return this;
    }

    /** Writes the first {@code length} values, and not their count. */
    public BinaryWriter i64s(long[] values, int length) throws IOException {
        for (int done = 0, count; done < length; done += count) {
            count = Math.min(length - done, room(Long.BYTES).remaining() / Long.BYTES);
            buffer.asLongBuffer().put(values, done, count);
            buffer.position(buffer.position() + count * Long.BYTES);
        }
        return this;
    }

    public BinaryWriter text(String value) throws IOException {
        return bytes(value.getBytes(UTF_8));
    }

    public BinaryWriter bytes(byte[] value) throws IOException {
        room(Integer.BYTES + value.length).putInt(value.length).put(value);
        return this;
    }

    /** Writes the size and then the values that another writer has collected, and empties that writer. */
    public BinaryWriter nested(BinaryWriter other) throws IOException {
        int size = other.buffer.position();
        room(Integer.BYTES + size).putInt(size).put(other.buffer.array(), 0, size);
        other.buffer.clear();
        return this;
    }

    public <T> BinaryWriter list(Collection<T> elements, Element<T> element) throws IOException {
        i32(elements.size());
        for (T each : elements) {
            element.write(each);
        }
        return this;
    }

    /** Returns the bytes that have been collected in memory. */
    public ByteBuffer bytes() {
        return buffer.duplicate().flip();
    }

    /** Ends the frame. */
    public void flush() throws IOException {
        if (file != null && buffer.position() > 0) {
            CRC32 checksum = new CRC32();
            checksum.update(bytes());
            file.accept(ByteBuffer.allocate(FRAME_HEADER)
                    .putInt(buffer.position())
                    .putInt((int) checksum.getValue())
                    .flip());
            file.accept(bytes());
            buffer.clear();
        }
    }

    private ByteBuffer room(int size) throws IOException {
        if (buffer.remaining() < size) {
            flush();
            if (buffer.remaining() < size) {
                buffer = ByteBuffer.allocate(2 * buffer.capacity() + size).put(buffer.flip());
            }
        }
        return buffer;
    }
}
