package dev.kiln.pipeline.engine.bytes;

import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;

/**
 * Reads and writes in bounded pieces. The JDK passes a heap buffer through a native one of the same size, which it
 * then keeps for the thread, so one large call would hold that much memory for the rest of the bake.
 */
public final class ChunkedIo {
    public static final int SIZE = 256 << 10;

    private ChunkedIo() {}

    /** Takes bytes a piece at a time. */
    @FunctionalInterface
    public interface Sink {
        void accept(ByteBuffer piece) throws IOException;

        /** Copies a range of another file. */
        default void copy(FileChannel from, long position, long count) throws IOException {
            ByteBuffer piece = ByteBuffer.allocate((int) Math.min(count, SIZE));
            for (long done = 0; done < count; done += piece.capacity()) {
                read(from, position + done, piece.clear().limit((int) Math.min(piece.capacity(), count - done)));
                if (piece.hasRemaining()) {
                    throw new EOFException();
                }
                accept(piece.flip());
            }
        }
    }

    /** Fills the buffer, or as much as the file has, and returns the count. */
    public static int read(Path file, long position, ByteBuffer into) throws IOException {
        try (FileChannel channel = FileChannel.open(file)) {
            return read(channel, position, into);
        }
    }

    public static int read(FileChannel channel, long position, ByteBuffer into) throws IOException {
        int total = 0;
        while (into.hasRemaining()) {
            int count = channel.read(next(into), position + total);
            if (count < 0) {
                break;
            }
            into.position(into.position() + count);
            total += count;
        }
        return total;
    }

    /** Writes all remaining bytes, and leaves the buffer's position alone. */
    public static void write(FileChannel channel, long position, ByteBuffer bytes) throws IOException {
        ByteBuffer rest = bytes.slice();
        while (rest.hasRemaining()) {
            rest.position(rest.position() + channel.write(next(rest), position + rest.position()));
        }
    }

    private static ByteBuffer next(ByteBuffer bytes) {
        return bytes.slice(bytes.position(), Math.min(bytes.remaining(), SIZE));
    }
}
