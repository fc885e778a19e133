package dev.kiln.pack;

import static dev.kiln.pack.internal.layout.PackLayout.*;

import dev.kiln.pack.internal.portable.Buffers;
import java.nio.ByteBuffer;
import java.util.EnumSet;
import java.util.Set;
import java.util.zip.CRC32;

/** The header of a pack, after validation. */
final class Header {
    private static final int CHUNK_BYTES = 1 << 15;

    private final ByteBuffer bytes;

    /** @param bytes the first {@code HEADER_SIZE} bytes, or all there are, little-endian */
    Header(String pack, ByteBuffer bytes) {
        this.bytes = bytes;
        if (bytes.limit() == 0) {
            throw PackException.damaged(pack, "the file is empty");
        }
        if (bytes.limit() >= VERSION && bytes.getInt(MAGIC) != MAGIC_VALUE) {
            throw new PackException(
                    pack, "not a Kiln pack: it does not start with KPAK; give the file that the bake wrote");
        }
        // The version comes before the checksum, since a later format may lay out the rest differently.
        if (bytes.limit() >= FILE_SIZE && Integer.compareUnsigned(bytes.getInt(VERSION), CURRENT_VERSION) > 0) {
            throw new PackException(
                    pack,
                    "format version " + Integer.toUnsignedString(bytes.getInt(VERSION))
                            + " is newer than this program, which reads up to " + CURRENT_VERSION
                            + "; update the program's Kiln runtime");
        }
        if (bytes.limit() < HEADER_SIZE) {
            throw PackException.damaged(pack, "the file is cut off after " + bytes.limit() + " bytes");
        }
        if (checksum(bytes.duplicate().limit(HEADER_CHECKSUM)) != bytes.getInt(HEADER_CHECKSUM)) {
            throw PackException.damaged(pack, "the header fails its checksum");
        }
        if (bytes.getInt(VERSION) == 0) {
            throw PackException.damaged(pack, "there is no format version 0");
        }
        if (entryCount() < 0
                || (long) entryCount() * RECORD_SIZE > indexSize()
                || indexSize() > MAX_PAYLOAD_SIZE
                || HEADER_SIZE + indexSize() > fileSize()) {
            throw PackException.damaged(
                    pack, "an index of " + entryCount() + " entries and " + indexSize() + " bytes does not fit");
        }
    }

    static int checksum(ByteBuffer bytes) {
        CRC32 crc = new CRC32();
        ByteBuffer rest = bytes.duplicate();
        byte[] chunk = new byte[Math.min(rest.remaining(), CHUNK_BYTES)];
        while (rest.hasRemaining()) {
            int count = Math.min(rest.remaining(), chunk.length);
            rest.get(chunk, 0, count);
            crc.update(chunk, 0, count);
        }
        return (int) crc.getValue();
    }

    static String hex(byte[] hash) {
        StringBuilder text = new StringBuilder();
        for (byte value : hash) {
            text.append(Character.forDigit(value >> 4 & 15, 16)).append(Character.forDigit(value & 15, 16));
        }
        return text.toString();
    }

    long fileSize() {
        return bytes.getLong(FILE_SIZE);
    }

    int entryCount() {
        return bytes.getInt(ENTRY_COUNT);
    }

    int indexSize() {
        return bytes.getInt(INDEX_SIZE);
    }

    int indexChecksum() {
        return bytes.getInt(INDEX_CHECKSUM);
    }

    int headerChecksum() {
        return bytes.getInt(HEADER_CHECKSUM);
    }

    String contentHash() {
        return hashAt(CONTENT_HASH);
    }

    String baseHash() {
        return hashAt(BASE_HASH);
    }

    Set<Target> targets() {
        Set<Target> targets = EnumSet.allOf(Target.class);
        targets.removeIf(target -> (bytes.getInt(TARGETS) >> target.ordinal() & 1) == 0);
        return targets;
    }

    private String hashAt(int offset) {
        return hex(Buffers.toArray(bytes, offset, HASH_BYTES));
    }
}
