package dev.kiln.pack;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.Objects;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;

/** Inflates a payload as it is read, and checks that it has the stated size. */
final class InflatingStream extends InputStream {
    /** For a stream whose reader knows where it must end. */
    static final int ANY_SIZE = -1;

    private static final int INPUT_BYTES = 1 << 15;

    private final Entry entry;
    private final int size;
    private final ByteBuffer deflated;
    private final byte[] input;
    private final Inflater inflater = new Inflater();
    private final byte[] single = new byte[1];
    private boolean closed;

    InflatingStream(Entry entry, int size) {
        this.entry = entry;
        this.size = size;
        this.deflated = entry.stored().bytes().duplicate();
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
        boolean wrongSize = size != ANY_SIZE && (total > size || count == 0 && total < size);
        if (wrongSize || count == 0 && !inflater.finished()) {
            throw entry.damaged("the deflated bytes do not come to the " + entry.size() + " that the index gives");
        }
        return count == 0 ? -1 : count;
    }

    /** Returns 0 only at the end of the zlib stream or of its input. */
    private int inflate(byte[] into, int offset, int length) throws DataFormatException {
        int count = inflater.inflate(into, offset, length);
        while (count == 0 && !inflater.finished() && inflater.needsInput() && deflated.hasRemaining()) {
            int piece = Math.min(deflated.remaining(), input.length);
            deflated.get(input, 0, piece);
            inflater.setInput(input, 0, piece);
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
