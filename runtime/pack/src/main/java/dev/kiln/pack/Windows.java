package dev.kiln.pack;

import static dev.kiln.pack.internal.layout.PackLayout.WINDOW_STRIDE;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.util.ArrayList;
import java.util.List;

/**
 * The bytes of a whole pack, of any size. Nothing here ever unmaps: a slice keeps its window reachable, and the
 * collector unmaps a window when no slice is left.
 */
final class Windows {
    private final List<ByteBuffer> windows;
    private final long size;

    private Windows(List<ByteBuffer> windows, long size) {
        this.windows = windows;
        this.size = size;
    }

    static Windows map(FileChannel file) throws IOException {
        long size = file.size();
        List<ByteBuffer> windows = new ArrayList<>();
        long end;
        do {
            long start = (long) windows.size() * WINDOW_STRIDE;
            end = Math.min(size, start + Integer.MAX_VALUE);
            windows.add(file.map(FileChannel.MapMode.READ_ONLY, start, end - start));
        } while (end < size);
        return new Windows(windows, size);
    }

    /** Drivers take only direct buffers, so any other is copied into one. */
    static Windows of(ByteBuffer bytes) {
        ByteBuffer direct = bytes.isDirect()
                ? bytes.slice()
                : ByteBuffer.allocateDirect(bytes.remaining())
                        .put(bytes.duplicate())
                        .flip();
        return new Windows(List.of(direct), direct.capacity());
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
