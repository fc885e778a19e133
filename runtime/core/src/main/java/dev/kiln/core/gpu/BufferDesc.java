package dev.kiln.core.gpu;

import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * Describes a buffer. A lasting one has a size and is changed by {@link Device#update(Buffer, int, ByteBuffer)}. A
 * stream has no size, and holds what {@link Device#write} last gave it in this frame.
 */
public final class BufferDesc {
    private BufferUsage usage = BufferUsage.VERTEX;
    private int size;
    private boolean stream;
    private @Nullable ByteBuffer data;
    private String label = "";

    private BufferDesc() {}

    /** A lasting buffer of {@code size} zero bytes. */
    public static BufferDesc of(BufferUsage usage, int size) {
        BufferDesc desc = new BufferDesc();
        desc.usage = usage;
        desc.size = size;
        return desc;
    }

    /** A lasting buffer that starts as the bytes from {@code data}'s position to its limit. */
    public static BufferDesc of(BufferUsage usage, ByteBuffer data) {
        BufferDesc desc = of(usage, data.remaining());
        desc.data = data.slice();
        return desc;
    }

    /** A buffer for data that changes every frame, or many times in one. */
    public static BufferDesc stream(BufferUsage usage) {
        BufferDesc desc = of(usage, 0);
        desc.stream = true;
        return desc;
    }

    /** Names it in error messages and in graphics debuggers. */
    public BufferDesc label(String label) {
        BufferDesc copy = copy();
        copy.label = label;
        return copy;
    }

    /** What the buffer is bound as. */
    public BufferUsage usage() {
        return usage;
    }

    /** The size in bytes, which is 0 for a stream. */
    public int size() {
        return size;
    }

    /** Whether the buffer is a stream. */
    public boolean isStream() {
        return stream;
    }

    /** The buffer's first contents, or null if it starts as zeros. */
    public @Nullable ByteBuffer data() {
        return data;
    }

    /** The name in error messages and graphics debuggers; empty if it has none. */
    public String label() {
        return label;
    }

    private BufferDesc copy() {
        BufferDesc copy = new BufferDesc();
        copy.usage = usage;
        copy.size = size;
        copy.stream = stream;
        copy.data = data;
        copy.label = label;
        return copy;
    }
}
