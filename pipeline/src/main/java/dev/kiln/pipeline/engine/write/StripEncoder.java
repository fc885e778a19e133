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

    /** The parts of a strip, valid until the next call. Their bytes are unalike, so each deflates best on its own. */
    List<ByteBuffer> encode(ByteBuffer strip) {
        int size = strip.remaining();
        List<ByteBuffer> plain = List.of(ByteBuffer.allocate(HEADER_SIZE), strip);
        if (size % Integer.BYTES != 0) {
            return plain;
        }
        strip.duplicate().order(LITTLE_ENDIAN).asIntBuffer().get(texels, 0, size / Integer.BYTES);
        List<ByteBuffer> coded = code(size / Integer.BYTES);
        // Where few words repeat, they may be no colours at all, but blocks or floats.
        boolean inDoubt = planes[0].remaining() > size / Integer.BYTES / 4;
        return inDoubt && estimate(plain) < estimate(coded) ? plain : coded;
    }

    private List<ByteBuffer> code(int count) {
        List<ByteBuffer> parts = new ArrayList<>(List.of(commands, numbers, literals));
        parts.addAll(List.of(planes));
        parts.forEach(ByteBuffer::clear);
        copies.reset(count);
        int pending = 0;
        for (int at = 0; at < count; ) {
            if (copies.find(at)) {
                addCommand(pending, copies.length, copies.source, copies.distance);
                pending = 0;
                at += copies.length;
            } else {
                addLiteral(at++);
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

    private void addLiteral(int at) {
        int color = texels[at];
        int colors = planes[0].position();
        int hash = color * 0x9E3779B1 >>> Integer.SIZE - SLOT_HASH_BITS;
        int slot = slots[hash] & 0xFF;
        if (slot < colors && palette[slot] == color) {
            literals.put((byte) slot);
            return;
        }
        literals.put((byte) NEW_COLOR);
        slots[hash] = (byte) (colors % NEW_COLOR);
        palette[colors % NEW_COLOR] = color;
        int residual = residual(color, predict(texels, at, rowLength));
        for (int plane = 0; plane < planes.length; plane++) {
            planes[plane].put((byte) (residual >> plane * Byte.SIZE));
        }
    }

    /** The size of the parts when they are deflated in haste. */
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
