package dev.kiln.pack;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.Objects;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;

/** Reads a deflated payload, and holds it to the size that the index gives. */
final class InflatingStream extends InputStream {
    private static final int INPUT_BYTES = 1 << 15;

    private final Entry entry;
    private final ByteBuffer deflated;
    private final byte[] input;
    private final Inflater inflater = new Inflater();
    private final byte[] single = new byte[1];
    private boolean closed;

    InflatingStream(Entry entry, ByteBuffer deflated) {
        this.entry = entry;
        this.deflated = deflated;
        input = new byte[Math.min(deflated.remaining(), INPUT_BYTES)];
    }

    @Override
    public int read() throws IOException {
        return read(single, 0, 1) < 0 ? -1 : single[0] & 0xFF;
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        Objects.checkFromIndexSize(offset, length, into.length);
        if (closed) {
            throw new IOException("the stream of " + entry + " is closed");
        } else if (length == 0) {
            return 0;
        }
        int count;
        try {
            count = inflate(into, offset, length);
        } catch (DataFormatException e) {
            throw entry.damaged("the deflated bytes are invalid (" + e.getMessage() + ")");
        }
        long total = inflater.getBytesWritten();
        if (total > entry.size() || count == 0 && (total < entry.size() || !inflater.finished())) {
            throw entry.damaged("the deflated bytes do not come to the " + entry.size() + " that the index gives");
        }
        return count == 0 ? -1 : count;
    }

    /** Gives 0 only at the end of the stream, or of its bytes. */
    private int inflate(byte[] into, int offset, int length) throws DataFormatException {
        int count = inflater.inflate(into, offset, length);
        while (count == 0 && !inflater.finished() && inflater.needsInput() && deflated.hasRemaining()) {
            int size = Math.min(deflated.remaining(), input.length);
            deflated.get(input, 0, size);
            inflater.setInput(input, 0, size);
            count = inflater.inflate(into, offset, length);
        }
        return count;
    }

    @Override
    public void close() {
        closed = true;
        inflater.end();
    }
}
