package dev.kiln.pipeline.engine.result;

import dev.kiln.pipeline.engine.bytes.BlobStorage;
import dev.kiln.pipeline.engine.bytes.ChunkedIo;
import dev.kiln.pipeline.engine.bytes.Content;
import dev.kiln.pipeline.engine.output.StagedFile;
import dev.kiln.pipeline.engine.output.WriteException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * The scratch file that holds what steps emit. Any thread may use it. It is created when it is first needed, beside the
 * pack, since the system's temporary folder is often in memory.
 */
public final class Spool implements BlobStorage, AutoCloseable {
    /** Payloads up to this size stay on the heap, until they come to {@link #HEAP_BUDGET}. */
    private static final int SMALL = 512;

    private static final long HEAP_BUDGET = 4 << 20;

    private final Path pack;
    private final AtomicLong onHeap = new AtomicLong();
    private boolean closed;
    private @Nullable StagedFile file;

    /**
     * A small payload, such as a sprite's, kept in memory because system calls would be most of the cost of spooling
     * it.
     */
    private record OnHeap(Path path, byte[] bytes) implements BlobStorage {
        @Override
        public int read(long position, ByteBuffer into) {
            int count = Math.min(into.remaining(), bytes.length - (int) position);
            into.put(bytes, (int) position, count);
            return count;
        }
    }

    public Spool(Path pack) {
        this.pack = pack;
    }

    /** Keeps the remaining bytes, and leaves the buffer's position alone. */
    public Blob keep(ByteBuffer bytes) {
        Content content = new Content.Meter().add(bytes).finish();
        if (bytes.remaining() <= SMALL && onHeap.addAndGet(bytes.remaining()) <= HEAP_BUDGET) {
            byte[] copy = new byte[bytes.remaining()];
            bytes.duplicate().get(copy);
            return new Blob(new OnHeap(pack, copy), 0, content);
        }
        long offset = reserve(bytes.remaining());
        write(offset, bytes);
        return new Blob(this, offset, content);
    }

    /** Whether no file has been made yet. */
    public synchronized boolean isUnused() {
        return file == null;
    }

    /** The number of bytes taken so far. */
    public synchronized long size() {
        return file == null ? 0 : file.reserve(0);
    }

    /** Sets aside room to {@link #write} into, and returns its offset. */
    public long reserve(long count) {
        return file().reserve(count);
    }

    public void write(long position, ByteBuffer bytes) {
        try {
            ChunkedIo.write(file().channel(), position, bytes);
        } catch (IOException e) {
            throw new WriteException(pack, e);
        }
    }

    @Override
    public Path path() {
        return pack;
    }

    @Override
    public int read(long position, ByteBuffer into) throws IOException {
        return ChunkedIo.read(file().channel(), position, into);
    }

    private synchronized StagedFile file() {
        if (closed) {
            throw new IllegalStateException("the bake is over");
        } else if (file == null) {
            try {
                file = StagedFile.beside(pack);
                // Unlink the open file, so that it cannot be left behind or packed into a jar.
                file.path().toFile().delete();
            } catch (IOException e) {
                throw new WriteException(pack, e);
            }
        }
        return file;
    }

    @Override
    public synchronized void close() {
        closed = true;
        if (file != null) {
            file.close();
            file = null;
        }
    }
}
