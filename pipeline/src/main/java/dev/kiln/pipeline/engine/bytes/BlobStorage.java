package dev.kiln.pipeline.engine.bytes;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;

/** A file that holds payloads until they are written into a pack. */
public interface BlobStorage {
    Path path();

    /** Fills the buffer, or as much as there is, and returns the count. */
    default int read(long position, ByteBuffer into) throws IOException {
        return ChunkedIo.read(path(), position, into);
    }
}
