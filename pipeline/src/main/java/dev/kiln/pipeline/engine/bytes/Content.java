package dev.kiln.pipeline.engine.bytes;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.zip.CRC32;

/**
 * Identifies a sequence of bytes by its size, checksum and hash.
 *
 * @param checksum the CRC-32, which is cheap enough to check at every copy
 */
public record Content(long size, int checksum, Hash hash) {
    public static Content read(BinaryReader in) throws IOException {
        return new Content(in.i64(), in.i32(), Hash.read(in));
    }

    public void write(BinaryWriter out) throws IOException {
        hash.write(out.i64(size).i32(checksum));
    }

    /** Does what {@code equals} does. A record's generated {@code equals} is slow to link at start-up. */
    public boolean matches(Content other) {
        return size == other.size && checksum == other.checksum && hash.equals(other.hash);
    }

    /** Computes a {@link Content} from bytes that arrive in pieces. */
    public static final class Meter {
        private final CRC32 checksum = new CRC32();
        private final Hash.Builder hash = Hash.builder();
        private long size;

        /** Leaves the buffer's position alone. */
        public Meter add(ByteBuffer piece) {
            size += piece.remaining();
            checksum.update(piece.duplicate());
            hash.add(piece);
            return this;
        }

        public Content finish() {
            return new Content(size, (int) checksum.getValue(), hash.build());
        }
    }
}
