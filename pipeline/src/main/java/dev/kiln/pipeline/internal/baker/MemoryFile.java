package dev.kiln.pipeline.internal.baker;

import dev.kiln.pipeline.baker.SourceFile;
import java.nio.ByteBuffer;

/** A source that lies in memory, such as an image inside a map. */
public record MemoryFile(String name, byte[] content) implements SourceFile {
    @Override
    public long size() {
        return content.length;
    }

    @Override
    public int read(long position, ByteBuffer into) {
        if (position >= content.length) {
            return into.hasRemaining() ? -1 : 0;
        }
        int count = Math.min(into.remaining(), content.length - (int) position);
        into.put(content, (int) position, count);
        return count;
    }

    @Override
    public byte[] bytes() {
        return content.clone();
    }
}
