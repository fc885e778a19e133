package dev.kiln.pipeline.engine.write;

import static dev.kiln.pack.internal.layout.StripLayout.*;
import static java.nio.ByteOrder.LITTLE_ENDIAN;

import dev.kiln.pack.internal.layout.StripLayout;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.Deflater;

/** Codes the strips of one payload for deflating. {@link StripLayout} has the format. */
final class StripEncoder {
    private static final int SLOT_HASH_BITS = 14;

    /** A command takes as long to decode as dozens of literals, whose repeats zlib finds anyway. */
    private static final int SHORTEST_COPY = 12;

    /** A colour that is not in the palette costs five bytes, so there a short copy pays. */
    private static final int SHORTEST_COPY_OF_NEW = 2;

    private final int rowLength;
    private final int[] texels;
    private final CopyFinder copies;
    private final int[] palette = new int[NEW_COLOR];

    /** By a colour's hash, the slot that it was last given. The palette says whether it is still there. */
    private final byte[] slots = new byte[1 << SLOT_HASH_BITS];

    private final ByteBuffer commands;
    private final ByteBuffer numbers;
    private final ByteBuffer literals;
    private final ByteBuffer[] planes = new ByteBuffer[Integer.BYTES];

    /** @param size of the largest strip, in bytes */
    StripEncoder(int size, int rowLength) {
        this.rowLength = rowLength;
        texels = new int[size / Integer.BYTES];
        copies = new CopyFinder(texels, rowLength);
        commands = ByteBuffer.allocate(texels.length);
        numbers = ByteBuffer.allocate(texels.length);
        literals = ByteBuffer.allocate(texels.length);
        for (int plane = 0; plane < planes.length; plane++) {
            planes[plane] = ByteBuffer.allocate(texels.length);
        }
    }

    /**
     * Encodes a strip. The parts are valid until the next call. Their statistics differ, so each is best deflated
     * alone.
     */
    List<ByteBuffer> encode(ByteBuffer strip) {
        int size = strip.remaining();
        List<ByteBuffer> plain = List.of(ByteBuffer.allocate(HEADER_SIZE), strip);
        if (size % Integer.BYTES != 0) {
            return plain;
        }
        strip.duplicate().order(LITTLE_ENDIAN).asIntBuffer().get(texels, 0, size / Integer.BYTES);
        List<ByteBuffer> coded = code(size / Integer.BYTES);
        // If few words repeat, they may be compressed blocks or floats and not colours.
        boolean inDoubt = planes[0].remaining() > size / Integer.BYTES / 4;
        return inDoubt && estimate(plain) < estimate(coded) ? plain : coded;
    }

    private List<ByteBuffer> code(int count) {
        List<ByteBuffer> parts = new ArrayList<>(List.of(commands, numbers, literals));
        parts.addAll(List.of(planes));
        parts.forEach(ByteBuffer::clear);
        copies.reset(count);
        int pending = 0;
        int latestLiteral = 0;
        for (int at = 0; at < count; ) {
            if (copies.find(at, slotOf(texels[at]) == NEW_COLOR ? SHORTEST_COPY_OF_NEW : SHORTEST_COPY)) {
                addCommand(pending, copies.length, copies.source, copies.distance);
                pending = 0;
                at += copies.length;
            } else {
                addLiteral(texels[at], latestLiteral);
                latestLiteral = texels[at++];
                pending++;
            }
        }
        if (pending > 0) {
            addCommand(pending, 0, FROM_LEFT, 1);
        }
        parts.forEach(ByteBuffer::flip);
        parts.add(
                0,
                ByteBuffer.allocate(HEADER_SIZE)
                        .order(LITTLE_ENDIAN)
                        .putInt(ROW_LENGTH, rowLength)
                        .putInt(COMMANDS, commands.remaining())
                        .putInt(NUMBERS, numbers.remaining())
                        .putInt(LITERALS, literals.remaining())
                        .putInt(COLORS, planes[0].remaining()));
        return parts;
    }

    private void addCommand(int literalCount, int length, int source, int distance) {
        int literalBits = field(literalCount, MANY_LITERALS);
        int lengthBits = field(length, LONG_COPY);
        commands.put((byte) (source << SOURCE_SHIFT | literalBits << LITERALS_SHIFT | lengthBits));
        if (source == FROM_DISTANCE) {
            addNumber(distance);
        }
    }

    private int field(int value, int most) {
        if (value >= most) {
            addNumber(value - most);
        }
        return Math.min(value, most);
    }

    private void addNumber(int value) {
        int rest = value;
        for (; rest > 0x7F; rest >>= 7) {
            numbers.put((byte) (rest | 0x80));
        }
        numbers.put((byte) rest);
    }

    /** The colour's slot in the palette, or {@code NEW_COLOR}. */
    private int slotOf(int color) {
        int slot = slots[hash(color)] & 0xFF;
        return slot < planes[0].position() && palette[slot] == color ? slot : NEW_COLOR;
    }

    private static int hash(int color) {
        return color * 0x9E3779B1 >>> Integer.SIZE - SLOT_HASH_BITS;
    }

    private void addLiteral(int color, int before) {
        int slot = slotOf(color);
        literals.put((byte) slot);
        if (slot != NEW_COLOR) {
            return;
        }
        int colors = planes[0].position();
        slots[hash(color)] = (byte) (colors % NEW_COLOR);
        palette[colors % NEW_COLOR] = color;
        int residual = residual(color, before);
        for (int plane = 0; plane < planes.length; plane++) {
            planes[plane].put((byte) (residual >> plane * Byte.SIZE));
        }
    }

    /** Estimates the size of the parts by deflating them at the fastest level. */
    private static long estimate(List<ByteBuffer> parts) {
        Deflater deflater = new Deflater(Deflater.BEST_SPEED);
        try {
            byte[] discarded = new byte[1 << 14];
            for (ByteBuffer part : parts) {
                deflater.setInput(part.duplicate());
                while (deflater.deflate(discarded, 0, discarded.length, Deflater.SYNC_FLUSH) == discarded.length) {
                    // Only the count matters.
                }
            }
            return deflater.getBytesWritten();
        } finally {
            deflater.end();
        }
    }
}
