package dev.kiln.pack.internal.portable;

import java.nio.ByteBuffer;

/** Bulk copies by index, which Android's buffers lack. */
public final class Buffers {
    private Buffers() {}

    /** Copies a range into a new array. Any thread may do so, since the buffer is left alone. */
    public static byte[] toArray(ByteBuffer from, int start, int length) {
        byte[] copy = new byte[length];
        from.duplicate().position(start).get(copy);
        return copy;
    }

    /**
     * Copies a range from one buffer to another, and allocates nothing. Their positions and limits move meanwhile and are
     * put back, so both must belong to the calling thread.
     */
    public static void copy(ByteBuffer from, int start, ByteBuffer to, int offset, int length) {
        int fromPosition = from.position();
        int fromLimit = from.limit();
        int toPosition = to.position();
        try {
            to.position(offset).put(from.limit(start + length).position(start));
        } finally {
            from.limit(fromLimit).position(fromPosition);
            to.position(toPosition);
        }
    }
}
