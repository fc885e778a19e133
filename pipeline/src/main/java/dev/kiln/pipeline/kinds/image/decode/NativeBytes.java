package dev.kiln.pipeline.kinds.image.decode;

import dev.kiln.pipeline.baker.BakeException;
import java.nio.ByteBuffer;
import org.lwjgl.system.MemoryUtil;

/** Memory for a native decoder to read or fill. */
public final class NativeBytes implements AutoCloseable {
    private final ByteBuffer buffer;

    public NativeBytes(long size) {
        try {
            buffer = MemoryUtil.memAlloc(Math.toIntExact(size));
        } catch (OutOfMemoryError e) {
            throw new BakeException(
                    "there is no memory for the " + (size >> 20) + " MiB that decoding needs",
                    "make the image smaller");
        }
    }

    static NativeBytes copyOf(byte[] bytes) {
        NativeBytes copy = new NativeBytes(bytes.length);
        copy.buffer.put(0, bytes);
        return copy;
    }

    public ByteBuffer buffer() {
        return buffer;
    }

    @Override
    public void close() {
        MemoryUtil.memFree(buffer);
    }
}
