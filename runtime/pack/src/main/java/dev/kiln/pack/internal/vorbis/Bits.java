package dev.kiln.pack.internal.vorbis;

import static dev.kiln.pack.internal.vorbis.VorbisException.require;

import java.nio.ByteBuffer;

/** Reads a packet from the lowest bit of each byte up. Past the end it gives zeros, and notes that it has ended. */
final class Bits {
    private ByteBuffer packet = ByteBuffer.allocate(0);
    private int next;
    private long window;
    private int buffered;
    private long remaining;

    /** The bits that {@code value} needs. */
    static int width(int value) {
        return Integer.SIZE - Integer.numberOfLeadingZeros(value);
    }

    Bits start(ByteBuffer bytes) {
        packet = bytes;
        next = bytes.position();
        window = 0;
        buffered = 0;
        remaining = (long) bytes.remaining() * Byte.SIZE;
        return this;
    }

    /** The next 32 bits. */
    int peek() {
        for (; buffered < Integer.SIZE; buffered += Byte.SIZE) {
            window |= (next < packet.limit() ? packet.get(next++) & 0xFFL : 0) << buffered;
        }
        return (int) window;
    }

    /** Drops bits that were just peeked at. */
    void skip(int count) {
        window >>>= count;
        buffered -= count;
        remaining -= count;
    }

    int read(int count) {
        int value = (int) (peek() & (1L << count) - 1);
        skip(count);
        return value;
    }

    boolean flag() {
        return read(1) != 0;
    }

    /** The one of {@code choices} that a byte of a header names. */
    <T> T choice(T[] choices) {
        return choice(choices, read(8));
    }

    static <T> T choice(T[] choices, int index) {
        require(index < choices.length, "names a part that it lacks");
        return choices[index];
    }

    /** Whether more was read than the packet has. */
    boolean hasEnded() {
        return remaining < 0;
    }
}
