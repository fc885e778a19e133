package dev.kiln.pipeline.engine.result;

import dev.kiln.pipeline.engine.files.ChunkedIo;
import dev.kiln.pipeline.engine.files.Content;
import dev.kiln.pipeline.engine.files.StagedFile;
import dev.kiln.pipeline.engine.files.WriteException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * The scratch file that takes what steps emit, from any thread. It lies beside the pack, since the system's temporary
 * folder is often memory, and it is made at the first need.
 */
public final class Spool implements Storage, AutoCloseable {
    private final Path pack;
    private @Nullable StagedFile file;

    public Spool(Path pack) {
        this.pack = pack;
    }

    /** Keeps the remaining bytes, and leaves the buffer's position alone. */
    public Blob keep(ByteBuffer bytes) {
        long offset = reserve(bytes.remaining());
        write(offset, bytes);
        return new Blob(this, offset, new Content.Meter().add(bytes).finish());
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
        if (file == null) {
            try {
                file = StagedFile.beside(pack);
                // An open file needs no name, and without one it cannot be left behind or swept into a jar.
                file.path().toFile().delete();
            } catch (IOException e) {
                throw new WriteException(pack, e);
            }
        }
        return file;
    }

    @Override
    public synchronized void close() {
        if (file != null) {
            file.close();
            file = null;
        }
    }
}
