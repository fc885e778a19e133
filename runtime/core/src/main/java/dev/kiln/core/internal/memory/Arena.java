package dev.kiln.core.internal.memory;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;

/**
 * Direct memory that is handed out in order and taken back by {@link #reset}. Its owner picks the lifetime:
 *
 * <ul>
 *   <li>a <b>frame</b> arena holds what is recorded now and sent when the frame ends;
 *   <li>a <b>scratch</b> arena holds what one call puts together for the device, and is reset before it returns.
 * </ul>
 *
 * It grows to the most that a lifetime has needed and then allocates no more. Growing moves it, so places are offsets.
 * Everything is in whole 32-bit words.
 */
public final class Arena {
    private static final int FIRST_BYTES = 1 << 14;

    private ByteBuffer bytes = direct(FIRST_BYTES);
    private ByteBuffer window = bytes.duplicate().order(bytes.order());
    private IntBuffer words = bytes.asIntBuffer();
    private int used;

    /** Copies words in, and gives their offset. */
    public int add(int[] source, int from, int count) {
        int offset = take(count * Integer.BYTES);
        words.position(offset / Integer.BYTES).put(source, from, count);
        return offset;
    }

    /** Copies all of a buffer in, and gives its offset. */
    public int add(ByteBuffer source) {
        int offset = take(source.capacity());
        for (int at = 0; at < source.capacity(); at += Integer.BYTES) {
            bytes.putInt(offset + at, source.getInt(at));
        }
        return offset;
    }

    /** Whether what lies at {@code offset} equals all of {@code other}. */
    public boolean holds(int offset, ByteBuffer other) {
        for (int at = 0; at < other.capacity(); at += Integer.BYTES) {
            if (bytes.getInt(offset + at) != other.getInt(at)) {
                return false;
            }
        }
        return true;
    }

    /**
     * Returns a buffer whose position and limit frame a range. It is the same buffer each time, so use it before the
     * next call.
     */
    public ByteBuffer window(int offset, int length) {
        return window.limit(offset + length).position(offset);
    }

    public int used() {
        return used;
    }

    public void reset() {
        used = 0;
    }

    private int take(int length) {
        int offset = used;
        used = Math.addExact(used, length);
        if (used > bytes.capacity()) {
            bytes = direct(Math.max(used, 2 * bytes.capacity()))
                    .put(window(0, offset))
                    .clear();
            window = bytes.duplicate().order(bytes.order());
            words = bytes.asIntBuffer();
        }
        return offset;
    }

    private static ByteBuffer direct(int size) {
        return ByteBuffer.allocateDirect(size).order(ByteOrder.LITTLE_ENDIAN);
    }
}
