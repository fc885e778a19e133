package dev.kiln.net.internal.wire;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;

/** Packs values into bytes, lowest bit first. It grows as needed. */
public final class BitWriter {
    private byte[] bytes = new byte[64];
    private int position;

    public void clear() {
        position = 0;
    }

    /** Writes the low bits of a value. */
    public void write(long value, int bits) {
        reserve(bits);
        for (int done = 0; done < bits; ) {
            int used = position & 7;
            int count = Math.min(8 - used, bits - done);
            int kept = used == 0 ? 0 : bytes[position >> 3];
            bytes[position >> 3] = (byte) (kept | (value >>> done & (1 << count) - 1) << used);
            position += count;
            done += count;
        }
    }

    /** Writes one bit, and returns it. */
    public boolean flag(boolean value) {
        write(value ? 1 : 0, 1);
        return value;
    }

    /** Writes a length, and from the next whole byte that many bytes. */
    public void bytes(byte[] source, int offset, int length) {
        write(length, Integer.SIZE);
        position = size() * 8;
        reserve(length * 8);
        System.arraycopy(source, offset, bytes, position >> 3, length);
        position += length * 8;
    }

    public void bytes(byte[] source) {
        bytes(source, 0, source.length);
    }

    public void text(String text) {
        bytes(text.getBytes(UTF_8));
    }

    /** The bytes in use. */
    public int size() {
        return position + 7 >> 3;
    }

    /** The memory itself, of which {@link #size} bytes count. */
    public byte[] array() {
        return bytes;
    }

    public byte[] toArray() {
        return Arrays.copyOf(bytes, size());
    }

    private void reserve(int bits) {
        int wanted = position + bits + 7 >> 3;
        if (wanted > bytes.length) {
            bytes = Arrays.copyOf(bytes, Math.max(wanted, 2 * bytes.length));
        }
    }
}
