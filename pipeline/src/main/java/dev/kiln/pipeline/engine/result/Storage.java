package dev.kiln.pipeline.engine.result;

import dev.kiln.pipeline.engine.files.ChunkedIo;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;

/** A file in which blobs lie. */
public interface Storage {
    Path path();

    /** Fills the buffer, or as much as there is, and returns the count. */
    int read(long position, ByteBuffer into) throws IOException;

    /** A file that others may replace at any time: a source, or a file of the cache. */
    record Shared(Path path) implements Storage {
        @Override
        public int read(long position, ByteBuffer into) throws IOException {
            return ChunkedIo.read(path, position, into);
        }
    }
}
