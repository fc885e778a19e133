package dev.kiln.core.internal.gl;

import dev.kiln.core.gpu.BufferDesc;
import dev.kiln.core.internal.backend.Backend;
import dev.kiln.pack.internal.portable.Buffers;
import java.nio.ByteBuffer;

/** A buffer in the CPU's memory. ES 2.0 has no uniform buffers, and its plain uniforms are set from one of these. */
final class HostBuffer implements Backend.GpuBuffer {
    private ByteBuffer bytes;

    HostBuffer(BufferDesc desc) {
        bytes = ByteBuffer.allocate(desc.size());
        ByteBuffer data = desc.data();
        if (data != null) {
            update(0, data);
        }
    }

    /** All of the buffer, from index 0. */
    ByteBuffer bytes() {
        return bytes;
    }

    @Override
    public void write(ByteBuffer contents) {
        if (bytes.capacity() < contents.remaining()) {
            bytes = ByteBuffer.allocate(Math.max(contents.remaining(), 2 * bytes.capacity()));
        }
        update(0, contents);
    }

    @Override
    public void update(int offset, ByteBuffer contents) {
        Buffers.copy(contents, contents.position(), bytes, offset, contents.remaining());
    }

    @Override
    public void read(ByteBuffer into) {
        Buffers.copy(bytes, 0, into, into.position(), into.remaining());
    }

    @Override
    public void release() {
        // The garbage collector frees the bytes.
    }
}
