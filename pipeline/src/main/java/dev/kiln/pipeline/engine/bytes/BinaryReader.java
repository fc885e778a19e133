package dev.kiln.pipeline.engine.bytes;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * Reads what a {@link BinaryWriter} wrote. Damage gives an {@link IOException}, and no memory is allocated for a count
 * before its data has been seen.
 */
public final class BinaryReader {
    private final @Nullable FileChannel file;
    private final Map<String, String> words = new HashMap<>();
    private long nextFrame;
    private ByteBuffer buffer;

    /** Reads one element of a list. */
    @FunctionalInterface
    public interface Element<T> {
        T read() throws IOException;
    }

    public BinaryReader(byte[] values) {
        this.file = null;
        this.buffer = ByteBuffer.wrap(values);
    }

    /** Reads frames from a file, starting with the one at {@code position}. */
    public BinaryReader(FileChannel frames, long position) {
        this.file = frames;
        this.nextFrame = position;
        this.buffer = ByteBuffer.allocate(0);
    }

    public static void check(boolean sound) throws IOException {
        if (!sound) {
            throw new IOException("the file is damaged");
        }
    }

    public boolean flag() throws IOException {
        return u8() != 0;
    }

    public int u8() throws IOException {
        return next(1).get() & 0xFF;
    }

    public int i32() throws IOException {
        return next(Integer.BYTES).getInt();
    }

    public long i64() throws IOException {
        return next(Long.BYTES).getLong();
    }

    /** Fills the array. */
    public void i64s(long[] values) throws IOException {
        for (int done = 0, count; done < values.length; done += count) {
            count = Math.min(values.length - done, next(Long.BYTES).remaining() / Long.BYTES);
            buffer.asLongBuffer().get(values, done, count);
            buffer.position(buffer.position() + count * Long.BYTES);
        }
    }

    public String text() throws IOException {
        int size = size();
        int start = buffer.position();
        buffer.position(start + size);
        return size == 0 ? "" : new String(buffer.array(), start, size, UTF_8);
    }

    /** Reads a string that occurs many times, such as the name of a kind, and returns one shared instance of it. */
    public String word() throws IOException {
        String text = text();
        return words.computeIfAbsent(text, String::intern);
    }

    public byte[] bytes() throws IOException {
        byte[] value = new byte[size()];
        buffer.get(value);
        return value;
    }

    /** Reads the size of the text, bytes or {@linkplain BinaryWriter#nested nested} values that follow. */
    public int size() throws IOException {
        int size = i32();
        check(size >= 0 && size <= buffer.remaining());
        return size;
    }

    /** Reads a position in {@code table}, and returns what is there. */
    public <T> T oneOf(List<T> table) throws IOException {
        int index = i32();
        check(index >= 0 && index < table.size());
        return table.get(index);
    }

    public <T> List<T> list(Element<T> element) throws IOException {
        return list(i32(), element);
    }

    /** Reads the elements of a list whose count has been read. */
    public <T> List<T> list(int count, Element<T> element) throws IOException {
        List<T> list = new ArrayList<>();
        while (list.size() < count) {
            list.add(element.read());
        }
        return List.copyOf(list);
    }

    private ByteBuffer next(int size) throws IOException {
        if (buffer.remaining() < size) {
            readFrame();
            check(buffer.remaining() >= size);
        }
        return buffer;
    }

    private void readFrame() throws IOException {
        if (file == null || buffer.hasRemaining()) {
            throw new EOFException();
        }
        ByteBuffer header = ByteBuffer.allocate(BinaryWriter.FRAME_HEADER);
        nextFrame += ChunkedIo.read(file, nextFrame, header);
        int size = header.getInt(0);
        check(!header.hasRemaining() && size >= 0 && size <= file.size() - nextFrame);
        buffer = size <= buffer.capacity() ? buffer.clear().limit(size) : ByteBuffer.allocate(size);
        nextFrame += ChunkedIo.read(file, nextFrame, buffer);
        CRC32 checksum = new CRC32();
        checksum.update(buffer.array(), 0, size);
        check(buffer.flip().remaining() == size && (int) checksum.getValue() == header.getInt(Integer.BYTES));
    }
}
