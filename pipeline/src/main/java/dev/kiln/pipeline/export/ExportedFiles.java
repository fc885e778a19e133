package dev.kiln.pipeline.export;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;

/**
 * Where the files of one asset go: a folder, or a report.
 *
 * <p>Only Kiln implements this interface, and later releases may add to it.
 */
@FunctionalInterface
public interface ExportedFiles {
    /** Starts a file with a plain name, such as {@code image.png}. The caller closes it. */
    OutputStream create(String name) throws IOException;

    /** Writes the buffer's remaining bytes as a file. */
    default void write(String name, ByteBuffer bytes) throws IOException {
        try (OutputStream file = create(name)) {
            Channels.newChannel(file).write(bytes.duplicate());
        }
    }
}
