package dev.kiln.pipeline.engine.bytes;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;

/** Gathers small pieces, so that a file of many small payloads takes few writes. */
public final class BufferedSink implements ChunkedIo.Sink {
    private final ChunkedIo.Sink file;
    private final ByteBuffer pending;

    /** @param size how much will be written in all */
    public BufferedSink(ChunkedIo.Sink file, long size) {
        this.file = file;
        this.pending = ByteBuffer.allocate((int) Math.min(size, ChunkedIo.SIZE));
    }

    @Override
    public void accept(ByteBuffer piece) throws IOException {
        if (piece.remaining() > pending.remaining()) {
            flush();
        }
        if (piece.remaining() > pending.remaining()) {
            file.accept(piece);
        } else {
            pending.put(piece);
        }
    }

    @Override
    public void copy(FileChannel from, long position, long count) throws IOException {
        flush();
        file.copy(from, position, count);
    }

    public void flush() throws IOException {
        file.accept(pending.flip());
        pending.clear();
    }
}
