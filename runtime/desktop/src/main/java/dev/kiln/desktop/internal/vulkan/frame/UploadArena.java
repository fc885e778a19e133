package dev.kiln.desktop.internal.vulkan.frame;

import dev.kiln.desktop.internal.vulkan.device.Gpu;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.libc.LibCString;

/**
 * Mapped memory that one frame fills and the GPU reads. It grows by chunks. A reset replaces several chunks with one
 * that holds them all, so a steady frame allocates nothing.
 */
public final class UploadArena {
    /** This alignment suits any use of a buffer on any device. */
    private static final int ALIGNMENT = 256;

    private static final long SMALLEST_CHUNK = 1 << 20;

    /** A chunk above this size that a frame leaves nearly empty is given back, as after a level has loaded. */
    private static final long LARGEST_IDLE_CHUNK = 16 << 20;

    private final Gpu gpu;
    private final int usage;
    private final List<Gpu.AllocatedBuffer> chunks = new ArrayList<>();
    private long nextChunk = SMALLEST_CHUNK;
    private long filled;
    private long used;

    UploadArena(Gpu gpu, int usage) {
        this.gpu = gpu;
        this.usage = usage;
    }

    /** Copies {@code bytes} in, and returns their offset in {@link #buffer}. */
    public long put(ByteBuffer bytes) {
        long size = Math.max(1L, bytes.remaining()) + ALIGNMENT - 1 & -ALIGNMENT;
        if (chunks.isEmpty() || filled + size > last().size()) {
            chunks.add(gpu.createBuffer(Math.max(size, nextChunk), usage, Gpu.Access.UPLOAD));
            nextChunk = Math.min(2 * last().size(), LARGEST_IDLE_CHUNK);
            filled = 0;
        }
        long offset = filled;
        // The C library's copy, unlike the JVM's, does not read the memory that a large copy is about to overwrite.
        LibCString.nmemcpy(last().address() + offset, MemoryUtil.memAddress(bytes), bytes.remaining());
        filled += size;
        used += size;
        return offset;
    }

    /** The buffer that the last {@link #put} wrote to. */
    public long buffer() {
        return last().buffer();
    }

    public long used() {
        return used;
    }

    private Gpu.AllocatedBuffer last() {
        return chunks.get(chunks.size() - 1);
    }

    /** Empties the arena. The GPU must have finished reading it. */
    void reset() {
        boolean outgrown = chunks.size() > 1;
        if (outgrown || !chunks.isEmpty() && last().size() > LARGEST_IDLE_CHUNK && used < last().size() / 4) {
            destroy();
            nextChunk = outgrown ? used + used / 2 : SMALLEST_CHUNK;
        } else if (chunks.isEmpty()) {
            nextChunk = SMALLEST_CHUNK;
        }
        filled = 0;
        used = 0;
    }

    public void destroy() {
        chunks.forEach(gpu::destroy);
        chunks.clear();
    }
}
