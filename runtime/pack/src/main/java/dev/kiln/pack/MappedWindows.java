package dev.kiln.pack;

import static dev.kiln.pack.internal.layout.PackLayout.WINDOW_STRIDE;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;

/**
 * The bytes of a pack of any size, as overlapping mapped windows. Nothing here unmaps: a slice keeps its window
 * reachable, and the garbage collector unmaps a window when no slice of it is left.
 */
final class MappedWindows {
    private final List<ByteBuffer> windows;
    private final long size;

    /** @param windows each starts {@code WINDOW_STRIDE} bytes after the last, and reaches as far as a buffer can */
    MappedWindows(List<ByteBuffer> windows, long size) {
        this.windows = windows;
        this.size = size;
    }

    /** Drivers take only direct buffers, so any other is copied into one. */
    static MappedWindows of(ByteBuffer bytes) {
        ByteBuffer direct = bytes.isDirect()
                ? bytes.slice()
                : ByteBuffer.allocateDirect(bytes.remaining())
                        .put(bytes.duplicate())
                        .flip();
        return new MappedWindows(List.of(direct), direct.capacity());
    }

    long size() {
        return size;
    }

    /** The caller has checked that the range is in the file and no larger than a payload may be. */
    ByteBuffer slice(long offset, int length) {
        int index = (int) Math.min(offset / WINDOW_STRIDE, windows.size() - 1);
        int start = (int) (offset - (long) index * WINDOW_STRIDE);
        return windows.get(index)
                .duplicate()
                .limit(start + length)
                .position(start)
                .slice()
                .order(ByteOrder.LITTLE_ENDIAN);
    }
}
