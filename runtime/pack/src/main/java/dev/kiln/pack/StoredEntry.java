package dev.kiln.pack;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import org.jspecify.annotations.Nullable;

/**
 * The position of an uncompressed entry in a jar or an APK, which {@code java.util.zip} does not reveal. The records
 * are those of PKWARE's APPNOTE, section 4.3.
 */
record StoredEntry(long offset, long size) {
    // The end of the central directory, which only a comment may follow.
    private static final int END = 0x06054B50;
    private static final int END_DIRECTORY_SIZE = 12;
    private static final int END_DIRECTORY_OFFSET = 16;
    private static final int END_BYTES = 22;
    private static final int LONGEST_COMMENT = 0xFFFF;

    // A header in the central directory. The name, extra fields and a comment follow it.
    private static final int CENTRAL = 0x02014B50;
    private static final int CENTRAL_METHOD = 10;
    private static final int CENTRAL_SIZE = 24;
    private static final int CENTRAL_NAME_LENGTH = 28;
    private static final int CENTRAL_EXTRA_LENGTH = 30;
    private static final int CENTRAL_COMMENT_LENGTH = 32;
    private static final int CENTRAL_LOCAL_OFFSET = 42;
    private static final int CENTRAL_BYTES = 46;

    // The header before an entry's data. The name and extra fields of its own, which align the data, come between.
    private static final int LOCAL = 0x04034B50;
    private static final int LOCAL_NAME_LENGTH = 26;
    private static final int LOCAL_EXTRA_LENGTH = 28;
    private static final int LOCAL_BYTES = 30;

    /**
     * Returns null if the entry is compressed or missing, or the file is no plain zip. The caller then reads it the
     * usual way.
     */
    static @Nullable StoredEntry find(FileChannel zip, String name) throws IOException {
        ByteBuffer wanted = UTF_8.encode(name);
        ByteBuffer directory = directory(zip);
        int at = 0;
        while (at + CENTRAL_BYTES <= directory.capacity() && directory.getInt(at) == CENTRAL) {
            int nameStart = at + CENTRAL_BYTES;
            int nameEnd = Math.min(nameStart + directory.getChar(at + CENTRAL_NAME_LENGTH), directory.capacity());
            if (directory.duplicate().limit(nameEnd).position(nameStart).equals(wanted)) {
                return directory.getChar(at + CENTRAL_METHOD) != 0
                        ? null
                        : after(
                                zip,
                                unsigned(directory, at + CENTRAL_LOCAL_OFFSET),
                                unsigned(directory, at + CENTRAL_SIZE));
            }
            at = nameEnd
                    + directory.getChar(at + CENTRAL_EXTRA_LENGTH)
                    + directory.getChar(at + CENTRAL_COMMENT_LENGTH);
        }
        return null;
    }

    private static ByteBuffer directory(FileChannel zip) throws IOException {
        long tailBytes = Math.min(zip.size(), END_BYTES + LONGEST_COMMENT);
        ByteBuffer tail = read(zip, zip.size() - tailBytes, tailBytes);
        for (int at = tail.capacity() - END_BYTES; at >= 0; at--) {
            if (tail.getInt(at) == END) {
                return read(zip, unsigned(tail, at + END_DIRECTORY_OFFSET), unsigned(tail, at + END_DIRECTORY_SIZE));
            }
        }
        return ByteBuffer.allocate(0);
    }

    private static @Nullable StoredEntry after(FileChannel zip, long header, long size) throws IOException {
        ByteBuffer local = read(zip, header, LOCAL_BYTES);
        if (local.capacity() == 0 || local.getInt(0) != LOCAL) {
            return null;
        }
        long offset = header + LOCAL_BYTES + local.getChar(LOCAL_NAME_LENGTH) + local.getChar(LOCAL_EXTRA_LENGTH);
        return size <= Integer.MAX_VALUE && offset + size <= zip.size() ? new StoredEntry(offset, size) : null;
    }

    /** Empty if the file has no such range. */
    private static ByteBuffer read(FileChannel zip, long offset, long size) throws IOException {
        boolean exists = size <= Integer.MAX_VALUE && offset + size <= zip.size();
        ByteBuffer bytes = ByteBuffer.allocate(exists ? (int) size : 0).order(ByteOrder.LITTLE_ENDIAN);
        while (bytes.hasRemaining()) {
            if (zip.read(bytes, offset + bytes.position()) < 0) {
                return ByteBuffer.allocate(0);
            }
        }
        return bytes;
    }

    private static long unsigned(ByteBuffer bytes, int at) {
        return Integer.toUnsignedLong(bytes.getInt(at));
    }
}
