package dev.kiln.pack;

import static dev.kiln.pack.internal.layout.StripLayout.STRIP_BYTES;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Objects;

/** Reads a payload that is stored as texels, with one strip in memory at a time. */
final class StripStream extends InputStream {
    private final StripDecoder decoder;
    private final ByteBuffer strip;

    StripStream(Entry entry) {
        decoder = new StripDecoder(entry);
        strip = ByteBuffer.allocate(Math.min(entry.size(), STRIP_BYTES)).order(ByteOrder.LITTLE_ENDIAN);
        strip.limit(0);
    }

    @Override
    public int read() throws IOException {
        return hasMore() ? strip.get() & 0xFF : -1;
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        Objects.checkFromIndexSize(offset, length, into.length);
        if (length > 0 && !hasMore()) {
            return -1;
        }
        int count = Math.min(length, strip.remaining());
        strip.get(into, offset, count);
        return count;
    }

    private boolean hasMore() throws IOException {
        if (!strip.hasRemaining() && decoder.hasNext()) {
            decoder.next(strip.clear());
            strip.flip();
        }
        return strip.hasRemaining();
    }

    @Override
    public void close() {
        decoder.close();
    }
}
