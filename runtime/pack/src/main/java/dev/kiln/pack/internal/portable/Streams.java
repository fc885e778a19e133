package dev.kiln.pack.internal.portable;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/** The whole-stream calls of {@code InputStream}, which Android has only from API 33. */
public final class Streams {
    private static final int CHUNK_BYTES = 1 << 14;

    private Streams() {}

    /** The next {@code most} bytes, or as many as there are. */
    public static byte[] read(InputStream from, int most) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        copy(from, bytes, most);
        return bytes.toByteArray();
    }

    /** Copies the next {@code most} bytes, or as many as there are. */
    public static void copy(InputStream from, OutputStream to, long most) throws IOException {
        byte[] chunk = new byte[(int) Math.min(most, CHUNK_BYTES)];
        long left = most;
        for (int count; left > 0 && (count = from.read(chunk, 0, (int) Math.min(left, chunk.length))) >= 0; ) {
            to.write(chunk, 0, count);
            left -= count;
        }
    }
}
