package dev.kiln.pipeline.kinds.image.jpeg;

import static dev.kiln.pipeline.kinds.image.jpeg.Jpeg.MARK;

import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.kinds.image.decode.ByteReader;
import java.io.ByteArrayOutputStream;
import java.util.Arrays;

/** Reads the coded data of a JPEG file, one restart interval at a time, from the highest bit of each byte down. */
final class JpegBits {
    static final int LONGEST_CODE = 16;

    private final byte[] file;

    /** The interval without the zero that is stuffed after each 0xFF, and room to look beyond its end. */
    private final byte[] data;

    private int length;
    private long bit;
    private int markerAt;

    JpegBits(byte[] file) {
        this.file = file;
        data = new byte[file.length + Integer.BYTES];
    }

    /** A Huffman table (T.81, annex C) as a lookup: for the next 16 bits, the code's length above its symbol. */
    static char[] lookup(ByteReader definition) {
        ByteReader counts = definition.part(LONGEST_CODE);
        char[] lookup = new char[1 << LONGEST_CODE];
        int next = 0;
        for (int bits = 1; bits <= LONGEST_CODE; bits++) {
            for (int count = counts.u8(); count > 0; count--) {
                int end = next + (1 << LONGEST_CODE - bits);
                if (end > lookup.length) {
                    throw definition.damaged("a Huffman table has too many codes");
                }
                Arrays.fill(lookup, next, end, (char) (bits << Byte.SIZE | definition.u8()));
                next = end;
            }
        }
        return lookup;
    }

    /** Starts on the interval that runs from {@code start} to the next marker. */
    void open(int start) {
        length = 0;
        bit = 0;
        for (markerAt = start; markerAt < file.length; markerAt++) {
            byte value = file[markerAt];
            if (value == (byte) MARK) {
                do {
                    markerAt++;
                } while (markerAt < file.length && file[markerAt] == (byte) MARK);
                if (markerAt == file.length || file[markerAt] != 0) {
                    return;
                }
            }
            data[length++] = value;
        }
    }

    /** Moves to the next interval, which must follow a restart marker. */
    void restart() {
        if (markerAt == file.length || !Jpeg.isRestart(file[markerAt] & 0xFF)) {
            throw endsEarly();
        }
        open(markerAt + 1);
    }

    int symbol(char[] lookup) {
        int entry = lookup[peek()];
        skip(entry == 0 ? LONGEST_CODE : entry >> Byte.SIZE);
        if (entry == 0) {
            throw garbled();
        }
        return entry & 0xFF;
    }

    int read(int count) {
        int value = peek() >> LONGEST_CODE - count;
        skip(count);
        return value;
    }

    void skip(int count) {
        bit += count;
        if (bit > (long) length * Byte.SIZE) {
            throw endsEarly();
        }
    }

    private int peek() {
        int at = (int) (bit >> 3);
        int window = (data[at] & 0xFF) << 16 | (data[at + 1] & 0xFF) << 8 | data[at + 2] & 0xFF;
        return window >> Byte.SIZE - (bit & 7) & 0xFFFF;
    }

    /**
     * Writes the bytes that were read. More bytes may follow them, either as a camera's harmless junk or because damage
     * ended the blocks too soon. The two differ in that an encoder pads its last byte with equal bits.
     */
    void copyTo(ByteArrayOutputStream out) {
        int spare = (int) (-bit & 7);
        int padding = read(spare);
        int used = (int) (bit >> 3);
        if (used < length && padding != 0 && padding != (1 << spare) - 1) {
            throw garbled();
        }
        int from = 0;
        for (int at = 0; at < used; at++) {
            if (data[at] == (byte) MARK) {
                out.write(data, from, at + 1 - from);
                out.write(0);
                from = at + 1;
            }
        }
        out.write(data, from, used - from);
    }

    BakeException garbled() {
        return ByteReader.damaged(Jpeg.FORMAT, "its coded data is garbled before byte " + markerAt);
    }

    private BakeException endsEarly() {
        return ByteReader.damaged(
                Jpeg.FORMAT,
                markerAt == file.length ? "it is cut off" : "its coded data ends early, at byte " + markerAt);
    }
}
