package dev.kiln.pipeline.kinds.sound.source.ogg;

import static java.nio.ByteOrder.LITTLE_ENDIAN;

import dev.kiln.pipeline.kinds.sound.source.file.AudioFile;
import dev.kiln.pipeline.kinds.sound.source.file.Crc;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * An intact page of an Ogg file.
 *
 * <pre>
 * 0  "OggS"       6  i64  granule: the time at the end of the last packet that ends here    22  u32  checksum
 * 4  u8 version  14  u32  serial number of the stream                                       26  u8   segments
 * 5  u8 flags    18  u32  number of the page in its stream                                  27  their sizes
 * </pre>
 */
record OggPage(long start, ByteBuffer bytes) {
    private static final int FLAGS = 5;
    private static final int GRANULE = 6;
    private static final int SERIAL = 14;
    private static final int SEQUENCE = 18;
    private static final int CHECKSUM = 22;
    private static final int SEGMENTS = 26;
    private static final int SIZES = 27;

    private static final int FIRST = 2;
    private static final int LAST = 4;
    private static final int MAX_SIZE = SIZES + 255 * 256;
    private static final long MAX_TIME = 1L << 60;
    private static final Crc CRC32 = new Crc(0x04C11DB7);

    /** The page at {@code start}, or null if only a tag or padding is left. */
    static @Nullable OggPage read(AudioFile file, long start) {
        if (!file.text(start, 4).equals("OggS")) {
            if (file.text(start, 2 * MAX_SIZE).contains("OggS\0")) {
                throw AudioFile.damaged("the Ogg page at byte " + start + " is missing");
            }
            return null;
        }
        int segments = file.u8(start + SEGMENTS);
        int size = SIZES + segments;
        for (int segment = 0; segment < segments; segment++) {
            size += file.u8(start + SIZES + segment);
        }
        ByteBuffer bytes = file.bytes(start, size, LITTLE_ENDIAN);
        int stated = bytes.getInt(CHECKSUM);
        int remainder = 0;
        for (byte next : bytes.putInt(CHECKSUM, 0).array()) {
            remainder = CRC32.update(remainder, next);
        }
        if (remainder != stated) {
            throw AudioFile.damaged("the Ogg page at byte " + start + " fails its checksum");
        }
        return new OggPage(start, bytes);
    }

    boolean isFirst() {
        return (bytes.get(FLAGS) & FIRST) != 0;
    }

    boolean isLast() {
        return (bytes.get(FLAGS) & LAST) != 0;
    }

    /** A time may be negative, in a stream that was cut without encoding it again; only -1 means that there is none. */
    boolean hasTime() {
        return granule() != -1 && granule() > -MAX_TIME && granule() < MAX_TIME;
    }

    long granule() {
        return bytes.getLong(GRANULE);
    }

    int serial() {
        return bytes.getInt(SERIAL);
    }

    int sequence() {
        return bytes.getInt(SEQUENCE);
    }

    int segments() {
        return bytes.get(SEGMENTS) & 0xFF;
    }

    int segmentSize(int segment) {
        return bytes.get(SIZES + segment) & 0xFF;
    }

    int bodyOffset() {
        return SIZES + segments();
    }

    long end() {
        return start + bytes.limit();
    }
}
