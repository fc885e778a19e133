package dev.kiln.pack;

import static dev.kiln.pack.internal.layout.StripLayout.*;

import dev.kiln.pack.internal.layout.StripLayout;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * Decodes a payload that is stored as texels, a strip at a time. {@link StripLayout} has the format.
 *
 * <p>Most runs are short, and a loop over a few texels ends in a mispredicted branch. So a fixed number is written, and
 * the next command overwrites what was too much.
 */
final class StripDecoder implements AutoCloseable {
    private static final int STRIP_TEXELS = STRIP_BYTES / Integer.BYTES;

    /** A run always writes at least this many texels, so the array needs this much room after the last texel. */
    private static final int SHORT_RUN = 32;

    /** Where the literals start in the array, after the texels. */
    private static final int FIRST_LITERAL = STRIP_TEXELS + SHORT_RUN;

    /**
     * The previous decoder's array, for reuse. Touching new memory for each texture would take as long as decoding it.
     */
    private static final AtomicReference<int @Nullable []> SPARE = new AtomicReference<>();

    private final Entry entry;
    private final InflatingStream inflated;
    private final ByteBuffer header = ByteBuffer.allocate(HEADER_SIZE).order(ByteOrder.LITTLE_ENDIAN);
    private final int[] palette = new int[NEW_COLOR + 1];
    private final int[] distances = new int[FROM_DISTANCE + 1];
    private final int[] texels;
    private byte[] codes = new byte[0];
    private int remaining;
    private boolean closed;

    // Where each part of the strip has been read to, and where it ends.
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
        int[] spare = SPARE.getAndSet(null);
        this.texels = spare != null ? spare : new int[2 * FIRST_LITERAL];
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
        // Reading to the end makes zlib verify its checksum.
        check(remaining > 0 || inflated.read() < 0);
    }

    private void decode(int count, int rowLength) throws IOException {
        int commands = partSize(COMMANDS, count);
        int literals = partSize(LITERALS, count);
        colors = partSize(COLORS, count);
        number = commands;
        numbersEnd = number + partSize(NUMBERS, count * Integer.BYTES);
        readCodes(numbersEnd + literals + colors * Integer.BYTES);
        resolveLiterals(literals);

        distances[FROM_LEFT] = 1;
        distances[FROM_ABOVE] = rowLength;
        distances[FROM_SAME_DISTANCE] = 1;
        int at = 0;
        for (int index = 0; index < commands; index++) {
            at = run(codes[index] & 0xFF, at, count);
        }
        check(at == count && number == numbersEnd && literal == literalsEnd && color == colors);
    }

    private void resolveLiterals(int count) {
        Arrays.fill(palette, 0);
        color = 0;
        literal = FIRST_LITERAL;
        literalsEnd = FIRST_LITERAL + count;
        for (int index = 0; (index = lookUpKnown(index, count)) < count; index++) {
            int before = index == 0 ? 0 : texels[FIRST_LITERAL + index - 1];
            texels[FIRST_LITERAL + index] = nextColor(numbersEnd + count, before);
        }
    }

    /** Resolves literals up to the next new colour, and returns its place. With no call in it, the loop unrolls. */
    private int lookUpKnown(int from, int to) {
        byte[] slots = codes;
        int first = numbersEnd;
        int[] known = palette;
        int[] into = texels;
        for (int index = from; index < to; index++) {
            int slot = slots[first + index] & 0xFF;
            if (slot == NEW_COLOR) {
                return index;
            }
            into[FIRST_LITERAL + index] = known[slot];
        }
        return to;
    }

    /** Carries out one command, and returns the place after its texels. */
    private int run(int command, int start, int count) {
        int literals = field(command >> LITERALS_SHIFT, MANY_LITERALS);
        int length = field(command, LONG_COPY);
        int source = command >> SOURCE_SHIFT;
        if (source == FROM_DISTANCE) {
            distances[FROM_DISTANCE] = nextNumber();
            distances[FROM_SAME_DISTANCE] = distances[FROM_DISTANCE];
        }
        int distance = distances[source];
        int at = start + literals;
        check(at + length <= count && literal + literals <= literalsEnd && distance > 0 && distance <= at);
        System.arraycopy(texels, literal, texels, start, Math.max(literals, SHORT_RUN));
        literal += literals;
        if (distance == 1) {
            repeat(texels, at, length);
        } else {
            copy(texels, at, distance, length);
        }
        return at + length;
    }

    /** Repeats the texel before {@code to}. */
    private static void repeat(int[] texels, int to, int length) {
        int texel = texels[to - 1];
        for (int i = 0; i < SHORT_RUN; i++) {
            texels[to + i] = texel;
        }
        if (length > SHORT_RUN) {
            copy(texels, to + SHORT_RUN, SHORT_RUN, length - SHORT_RUN);
        }
    }

    /** A copy may overlap what it writes, and then repeats it in pieces that double. */
    private static void copy(int[] texels, int to, int distance, int length) {
        int done = 0;
        do {
            int piece = Math.min(length - done, distance + done);
            System.arraycopy(texels, to - distance, texels, to + done, Math.max(piece, SHORT_RUN));
            done += piece;
        } while (done < length);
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

    private int nextColor(int planes, int before) {
        check(color < colors);
        int at = planes + color;
        int residual = codes[at] & 0xFF
                | (codes[at + colors] & 0xFF) << 8
                | (codes[at + 2 * colors] & 0xFF) << 16
                | codes[at + 3 * colors] << 24;
        int value = color(residual, before);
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
        if (!closed) {
            closed = true;
            SPARE.set(texels);
        }
    }
}
