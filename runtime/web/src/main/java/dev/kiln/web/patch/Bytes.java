package dev.kiln.web.patch;

import java.nio.ByteBuffer;
import java.util.zip.CRC32;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;

/** Buffers, checksums and inflation as Java defines them. */
public final class Bytes {
    /**
     * The end of TeaVM's message for zlib's {@code Z_DATA_ERROR}. Its other codes only mean that more input is needed.
     */
    private static final String DAMAGED = ": -3";

    /** One array can serve all calls, because a page has only one thread. */
    private static final byte[] CHUNK = new byte[1024];

    private Bytes() {}

    /**
     * TeaVM's version copies nothing when the source has no bytes remaining, although its position should not matter
     * here.
     */
    @Replaces("java.nio.ByteBuffer")
    public static ByteBuffer put(ByteBuffer buffer, int index, ByteBuffer source, int offset, int length) {
        return buffer.put(
                index, source.hasRemaining() ? source : source.duplicate().position(0), offset, length);
    }

    @Replaces("java.util.zip.CRC32")
    public static void update(CRC32 checksum, ByteBuffer bytes) {
        while (bytes.hasRemaining()) {
            int count = Math.min(bytes.remaining(), CHUNK.length);
            bytes.get(CHUNK, 0, count);
            checksum.update(CHUNK, 0, count);
        }
    }

    /** TeaVM's version throws where Java's returns 0 and asks for more input. */
    @Replaces("java.util.zip.Inflater")
    public static int inflate(Inflater inflater, byte[] into, int offset, int length) throws DataFormatException {
        try {
            return inflater.inflate(into, offset, length);
        } catch (DataFormatException e) {
            if (inflater.needsInput() && !String.valueOf(e.getMessage()).endsWith(DAMAGED)) {
                return 0;
            }
            throw e;
        }
    }

    @Replaces("java.util.zip.Inflater")
    public static int inflate(Inflater inflater, byte[] into) throws DataFormatException {
        return inflate(inflater, into, 0, into.length);
    }
}
