package dev.kiln.pack;

import static dev.kiln.pack.internal.layout.StripLayout.*;

import dev.kiln.pack.internal.layout.StripLayout;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/** Decodes a payload that is stored as texels, a strip at a time. {@link StripLayout} has the format. */
final class StripDecoder implements AutoCloseable {
    /** Up to this many texels, a loop is quicker than a call. */
    private static final int SHORT_COPY = 8;

    private final Entry entry;
    private final InflatingStream inflated;
    private final ByteBuffer header = ByteBuffer.allocate(HEADER_SIZE).order(ByteOrder.LITTLE_ENDIAN);
    private final int[] palette = new int[NEW_COLOR + 1];
    private final int[] texels;
    private byte[] codes = new byte[0];
    private int remaining;

    // Where each part of the strip has been read to in the codes, and where it ends.
    private int number;
    private int numbersEnd;
    private int literal;
    private int literalsEnd;
    private int color;
    private int colors;

    StripDecoder(Entry entry) {
        this.entry = entry;
        this.inflated = new InflatingStream(entry, InflatingStream.ANY_SIZE);
        this.remaining = entry.size();
        this.texels = new int[Math.min(remaining, STRIP_BYTES) / Integer.BYTES];
    }

    boolean hasNext() {
        return remaining > 0;
    }

    /** Puts the next strip's bytes into a little-endian buffer. */
    void next(ByteBuffer into) throws IOException {
        int size = Math.min(remaining, STRIP_BYTES);
        fill(header.array(), HEADER_SIZE);
        int rowLength = header.getInt(ROW_LENGTH);
        if (rowLength == PLAIN) {
            readCodes(size);
            into.put(codes, 0, size);
        } else {
            check(rowLength > 0 && size % Integer.BYTES == 0);
            decode(size / Integer.BYTES, rowLength);
            into.asIntBuffer().put(texels, 0, size / Integer.BYTES);
            into.position(into.position() + size);
        }
        remaining -= size;
        // Reading on to the end has zlib compare its checksum.
        check(remaining > 0 || inflated.read() < 0);
    }

    private void decode(int count, int rowLength) throws IOException {
        int commands = partSize(COMMANDS, count);
        number = commands;
        numbersEnd = number + partSize(NUMBERS, count * Integer.BYTES);
        literal = numbersEnd;
        literalsEnd = literal + partSize(LITERALS, count);
        color = 0;
        colors = partSize(COLORS, count);
        readCodes(literalsEnd + colors * Integer.BYTES);
        Arrays.fill(palette, 0);

        int at = 0;
        int latestDistance = 1;
        for (int index = 0; index < commands; index++) {
            int command = codes[index] & 0xFF;
            int literals = field(command >> LITERALS_SHIFT, MANY_LITERALS);
            int length = field(command, LONG_COPY);
            int source = command >> SOURCE_SHIFT;
            if (source == FROM_DISTANCE) {
                latestDistance = nextNumber();
            }
            int distance = source == FROM_LEFT ? 1 : source == FROM_ABOVE ? rowLength : latestDistance;
            check(literals + length <= count - at
                    && literals <= literalsEnd - literal
                    && distance > 0
                    && distance <= at + literals);
            for (int end = at + literals; at < end; at++) {
                int slot = codes[literal++] & 0xFF;
                texels[at] = slot == NEW_COLOR ? nextColor(predict(texels, at, rowLength)) : palette[slot];
            }
            copy(texels, at, distance, length);
            at += length;
        }
        check(at == count && number == numbersEnd && literal == literalsEnd && color == colors);
    }

    /** A copy may overlap what it writes, and then repeats it. */
    private static void copy(int[] texels, int to, int distance, int length) {
        int from = to - distance;
        if (length <= SHORT_COPY) {
            for (int i = 0; i < length; i++) {
                texels[to + i] = texels[from + i];
            }
        } else if (distance == 1) {
            Arrays.fill(texels, to, to + length, texels[from]);
        } else {
            for (int done = 0, piece; done < length; done += piece) {
                piece = Math.min(length - done, distance + done);
                System.arraycopy(texels, from, texels, to + done, piece);
            }
        }
    }

    private int field(int bits, int mask) {
        return (bits & mask) == mask ? mask + nextNumber() : bits & mask;
    }

    /** At most three bytes, which hold any length or distance in a strip. */
    private int nextNumber() {
        int value = 0;
        for (int shift = 0; ; shift += 7) {
            check(number < numbersEnd && shift < 21);
            int bits = codes[number++];
            value |= (bits & 0x7F) << shift;
            if (bits >= 0) {
                return value;
            }
        }
    }

    private int nextColor(int guess) {
        check(color < colors);
        int at = literalsEnd + color;
        int residual = codes[at] & 0xFF
                | (codes[at + colors] & 0xFF) << 8
                | (codes[at + 2 * colors] & 0xFF) << 16
                | codes[at + 3 * colors] << 24;
        int value = color(residual, guess);
        palette[color++ % NEW_COLOR] = value;
        return value;
    }

    private int partSize(int field, int most) {
        int size = header.getInt(field);
        check(size >= 0 && size <= most);
        return size;
    }

    private void readCodes(int size) throws IOException {
        if (codes.length < size) {
            codes = new byte[size + size / 4];
        }
        fill(codes, size);
    }

    private void fill(byte[] bytes, int size) throws IOException {
        for (int done = 0, count; done < size; done += count) {
            count = inflated.read(bytes, done, size - done);
            check(count > 0);
        }
    }

    private void check(boolean holds) {
        if (!holds) {
            throw entry.damaged("the stored texels do not come to the " + entry.size() + " bytes that the index gives");
        }
    }

    @Override
    public void close() {
        inflated.close();
    }
}
