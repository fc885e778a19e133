package dev.kiln.pipeline.engine.write;

import dev.kiln.pipeline.engine.files.ChunkedIo;
import dev.kiln.pipeline.engine.files.Content;
import dev.kiln.pipeline.engine.files.WriteException;
import dev.kiln.pipeline.engine.result.Blob;
import dev.kiln.pipeline.engine.result.Spool;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.zip.Deflater;

/** Deflates one payload into the spool, a piece at a time. */
public final class Deflation {
    private final Deflater deflater = new Deflater();
    private final Content.Meter meter = new Content.Meter();
    private final Spool spool;
    private final ByteBuffer piece;
    private final int room;
    private final long offset;
    private long size;

    private Deflation(Spool spool, int room) {
        this.spool = spool;
        this.piece = ByteBuffer.allocate(Math.min(ChunkedIo.SIZE, room + 64));
        this.room = room;
        this.offset = spool.reserve(room);
    }

    /** Tells apart the JDKs whose deflated bytes may differ, as those with zlib and with zlib-ng do. */
    public static String library() {
        return System.getProperty("java.vendor") + " " + System.getProperty("java.version");
    }

    /** The entry deflated, or as it is if that saves nothing. */
    public static PackEntry of(PackEntry entry, Spool spool) {
        Deflation deflation = new Deflation(spool, entry.payload().size());
        try {
            Blob stored = deflation.run(entry.payload());
            return entry.storedAs(stored, stored == entry.payload());
        } catch (IOException e) {
            throw new WriteException(spool.path(), e);
        } finally {
            deflation.deflater.end();
        }
    }

    private Blob run(Blob payload) throws IOException {
        payload.copyTo(input -> {
            deflater.setInput(input);
            while (!deflater.needsInput()) {
                drain();
            }
            // The buffer is about to be refilled, and the deflater must not take that for more input.
            deflater.setInput(new byte[0]);
        });
        deflater.finish();
        while (!deflater.finished()) {
            drain();
        }
        return size < room ? new Blob(spool, offset, meter.finish()) : payload;
    }

    private void drain() {
        int count = deflater.deflate(piece.clear());
        if (size + count < room) {
            spool.write(offset + size, piece.flip());
            meter.add(piece);
        }
        size += count;
    }
}
