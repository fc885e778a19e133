package dev.kiln.pack;

import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.Objects;

/** Reads a stored payload from the mapping. */
final class BufferStream extends InputStream {
    private final ByteBuffer bytes;

    BufferStream(ByteBuffer bytes) {
        this.bytes = bytes;
    }

    @Override
    public int read() {
        return bytes.hasRemaining() ? bytes.get() & 0xFF : -1;
    }

    @Override
    public int read(byte[] into, int offset, int length) {
        Objects.checkFromIndexSize(offset, length, into.length);
        if (length > 0 && !bytes.hasRemaining()) {
            return -1;
        }
        int count = Math.min(length, bytes.remaining());
        bytes.get(into, offset, count);
        return count;
    }

    @Override
    public long skip(long wanted) {
        int count = (int) Math.max(0, Math.min(wanted, bytes.remaining()));
        bytes.position(bytes.position() + count);
        return count;
    }

    @Override
    public int available() {
        return bytes.remaining();
    }
}
