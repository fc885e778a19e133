package dev.kiln.pipeline.engine.result;

import dev.kiln.pipeline.engine.bytes.BlobStorage;
import dev.kiln.pipeline.engine.bytes.ChunkedIo;
import dev.kiln.pipeline.engine.bytes.Content;
import dev.kiln.pipeline.engine.files.StaleInputException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.zip.CRC32;

/**
 * A range of bytes on disk, kept there so that a bake's memory does not grow with its pack. Reading checks the bytes,
 * and throws {@link StaleInputException} if they have changed.
 */
public record Blob(BlobStorage storage, long offset, Content content) {
    public int size() {
        return (int) content.size();
    }

    public void copyTo(ChunkedIo.Sink sink) throws IOException {
        CRC32 checksum = new CRC32();
        ByteBuffer piece = ByteBuffer.allocate(Math.min(size(), ChunkedIo.SIZE));
        for (long done = 0; done < size(); done += piece.capacity()) {
            fill(piece.clear().limit((int) Math.min(piece.capacity(), size() - done)), done);
            checksum.update(piece.duplicate());
            sink.accept(piece);
        }
        check(checksum);
    }

    public ByteBuffer read() {
        ByteBuffer bytes = ByteBuffer.allocate(size());
        fill(bytes, 0);
        CRC32 checksum = new CRC32();
        checksum.update(bytes.duplicate());
        check(checksum);
        return bytes;
    }

    private void fill(ByteBuffer bytes, long position) {
        try {
            storage.read(offset + position, bytes);
        } catch (IOException e) {
            throw new StaleInputException(storage.path());
        }
        if (bytes.hasRemaining()) {
            throw new StaleInputException(storage.path());
        }
        bytes.flip();
    }

    private void check(CRC32 checksum) {
        if ((int) checksum.getValue() != content.checksum()) {
            throw new StaleInputException(storage.path());
        }
    }
}
