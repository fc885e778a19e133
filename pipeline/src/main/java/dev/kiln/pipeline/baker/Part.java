package dev.kiln.pipeline.baker;

import java.nio.ByteBuffer;

/**
 * What one source {@linkplain BakeContext#contribute contributed} to a group.
 *
 * <p>Only Kiln implements this interface, and later releases may add to it.
 */
public interface Part {
    /** The file that it came from. */
    SourceFile source();

    /** That file's settings. */
    Settings settings();

    /** The size of the contribution in bytes. */
    int size();

    /** Reads the contribution, little-endian. Nothing is kept, so a large group need not fit in memory. */
    default ByteBuffer bytes() {
        return head(size());
    }

    /** Reads up to {@code count} bytes from the start of the contribution, little-endian. */
    ByteBuffer head(int count);
}
