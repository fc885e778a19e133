package dev.kiln.pipeline.engine.write;

import dev.kiln.pack.internal.layout.StripLayout;
import dev.kiln.pack.internal.layout.TextureLayout;
import dev.kiln.pipeline.engine.bytes.ChunkedIo;
import dev.kiln.pipeline.engine.bytes.Content;
import dev.kiln.pipeline.engine.output.WriteException;
import dev.kiln.pipeline.engine.result.Blob;
import dev.kiln.pipeline.engine.result.Spool;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.zip.Deflater;
import org.jspecify.annotations.Nullable;

/** Deflates one payload into the spool, a piece at a time. */
public final class Deflation {
    /** The smallest part of a strip that is worth a Huffman table of its own. */
    private static final int SMALLEST_BLOCK = 256;

    private final Deflater deflater = new Deflater();
    private final Content.Meter meter = new Content.Meter();
    private final Spool spool;
    private final ByteBuffer piece;
    private final int room;
    private final long offset;
    private @Nullable StripEncoder strips;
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

    /** The entry in the given form, or as it is if that saves nothing. */
    public static PackEntry of(PackEntry entry, StorageForm form, Spool spool) {
        if (form == StorageForm.STORED) {
            return entry;
        }
        Deflation deflation = new Deflation(spool, entry.payload().size());
        try {
            return entry.storedAs(deflation.run(entry.payload(), form), form);
        } catch (IOException e) {
            throw new WriteException(spool.path(), e);
        } finally {
            deflation.deflater.end();
        }
    }

    private Blob run(Blob payload, StorageForm form) throws IOException {
        if (form == StorageForm.TEXELS) {
            deflateInStrips(payload);
        } else {
            payload.copyTo(input -> deflate(input, Deflater.NO_FLUSH));
        }
        deflater.finish();
        while (!deflater.finished()) {
            drain(Deflater.NO_FLUSH);
        }
        // Pad with zeros to the smallest size that a reader accepts. Only texels can compress further than that.
        write(ByteBuffer.allocate((int) Math.max(0, room / StripLayout.MAX_RATIO + 1 - size)));
        return size < room ? new Blob(spool, offset, meter.finish()) : payload;
    }

    private void deflateInStrips(Blob payload) throws IOException {
        ByteBuffer strip =
                ByteBuffer.allocate(Math.min(room, StripLayout.STRIP_BYTES)).order(ByteOrder.LITTLE_ENDIAN);
        payload.copyTo(input -> {
            while (input.hasRemaining()) {
                int count = Math.min(input.remaining(), strip.remaining());
                strip.put(input.slice(input.position(), count));
                input.position(input.position() + count);
                if (!strip.hasRemaining()) {
                    deflateStrip(strip.flip());
                    strip.clear();
                }
            }
        });
        if (strip.position() > 0) {
            deflateStrip(strip.flip());
        }
    }

    private void deflateStrip(ByteBuffer strip) {
        if (strips == null) {
            // Any row length gives the same bytes back; the texture's width gives the fewest to store.
            int width = strip.limit() < TextureLayout.SIZE ? 1 : strip.getInt(TextureLayout.WIDTH);
            strips = new StripEncoder(strip.limit(), Math.max(1, width));
        }
        for (ByteBuffer part : strips.encode(strip)) {
            deflate(part, part.remaining() < SMALLEST_BLOCK ? Deflater.NO_FLUSH : Deflater.SYNC_FLUSH);
        }
    }

    private void deflate(ByteBuffer input, int flush) {
        deflater.setInput(input);
        boolean more = true;
        while (more) {
            more = drain(flush) == piece.capacity() || !deflater.needsInput();
        }
        // The buffer is about to be refilled, and the deflater must not take that for more input.
        deflater.setInput(new byte[0]);
    }

    private int drain(int flush) {
        int count = deflater.deflate(piece.clear(), flush);
        write(piece.flip());
        return count;
    }

    private void write(ByteBuffer bytes) {
        int count = bytes.remaining();
        if (count > 0 && size + count < room) {
            spool.write(offset + size, bytes);
            meter.add(bytes);
        }
        size += count;
    }
}
