package dev.kiln.web.patch;

import dev.kiln.web.page.Page;
import java.nio.ByteBuffer;
import org.teavm.jso.JSBody;
import org.teavm.jso.typedarrays.Uint8Array;

/** The memory of direct buffers. */
public final class Memory {
    private static final int PAGE_BYTES = 1 << 16;

    /** TeaVM's sums overflow for a buffer within a page of 2 GiB. */
    private static final int LARGEST_BUFFER = Integer.MAX_VALUE - PAGE_BYTES;

    private Memory() {}

    /** Zeroes the new buffer. TeaVM's version hands out used memory without clearing it. */
    @Replaces("java.nio.ByteBuffer")
    public static ByteBuffer allocateDirect(int capacity) {
        if (capacity > LARGEST_BUFFER) {
            throw noRoom(capacity);
        }
        try {
            ByteBuffer buffer = ByteBuffer.allocateDirect(capacity);
            zero(Uint8Array.fromJavaBuffer(buffer));
            return buffer;
        } catch (OutOfMemoryError unexplained) {
            throw noRoom(capacity);
        }
    }

    private static OutOfMemoryError noRoom(int capacity) {
        return new OutOfMemoryError("there is no room for a direct buffer of " + capacity + " bytes. In a browser,"
                + " direct buffers and packs share at most 2 GiB, and a buffer is freed only some time after the frame;"
                + " reuse buffers");
    }

    @JSBody(params = "bytes", script = "bytes.fill(0);")
    private static native void zero(Uint8Array bytes);

    /**
     * Gives the bytes that were gained. TeaVM's version does not notice when the browser refuses, and then hands out
     * memory that is not there.
     */
    @Replaces("org.teavm.runtime.heap.Heap")
    public static int grow(int bytes) {
        int pages = (bytes - 1) / PAGE_BYTES + 1;
        return Page.current().growMemory(pages) ? pages * PAGE_BYTES : 0;
    }
}
