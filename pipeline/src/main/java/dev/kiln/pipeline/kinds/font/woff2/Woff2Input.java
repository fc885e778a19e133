package dev.kiln.pipeline.kinds.font.woff2;

import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;

/** Reads WOFF2's big-endian numbers in order. Reading past the end throws {@link BufferUnderflowException}. */
record Woff2Input(ByteBuffer bytes) {
    int u8() {
        return bytes.get() & 0xFF;
    }

    int u16() {
        return bytes.getChar();
    }

    int i16() {
        return bytes.getShort();
    }

    int i32() {
        return bytes.getInt();
    }

    /** The specification's {@code 255UInt16}. */
    int packed16() {
        int code = u8();
        return switch (code) {
            case 253 -> u16();
            case 254 -> u8() + 2 * 253;
            case 255 -> u8() + 253;
            default -> code;
        };
    }

    /** The specification's {@code UIntBase128}, as far as it fits an int. */
    int base128() {
        int value = 0;
        for (int next = 0x80; next >= 0x80; value = value << 7 | next & 0x7F) {
            if (value >= 1 << 24) {
                throw Woff2.damaged("a table's length is out of range");
            }
            next = u8();
        }
        return value;
    }

    /** The next {@code count} bytes, as an input of their own. */
    Woff2Input take(int count) {
        if (count < 0 || count > bytes.remaining()) {
            throw new BufferUnderflowException();
        }
        ByteBuffer taken = bytes.slice().limit(count);
        bytes.position(bytes.position() + count);
        return new Woff2Input(taken);
    }

    byte[] array(int count) {
        ByteBuffer taken = take(count).bytes();
        byte[] array = new byte[count];
        taken.get(array);
        return array;
    }
}
