package dev.kiln.net.internal.transport;

/** Packets that wait to be read. When it is full the oldest gives way, since later packets repeat what it held. */
public final class PacketQueue {
    private static final int CAPACITY = 64;

    private final byte[][] packets = new byte[CAPACITY][0];
    private final int[] lengths = new int[CAPACITY];
    private int head;
    private int count;

    /** Copies a packet in, unless it is too large to be one. */
    public void add(byte[] packet, int offset, int length) {
        if (length > Connection.LARGEST_PACKET) {
            return;
        }
        if (count == CAPACITY) {
            removeHead();
        }
        int tail = (head + count++) % CAPACITY;
        if (packets[tail].length == 0) {
            packets[tail] = new byte[Connection.LARGEST_PACKET];
        }
        System.arraycopy(packet, offset, packets[tail], 0, length);
        lengths[tail] = length;
    }

    /** As {@link Connection#receive}. */
    public int take(byte[] into) {
        if (count == 0) {
            return -1;
        }
        int length = lengths[head];
        System.arraycopy(packets[head], 0, into, 0, length);
        removeHead();
        return length;
    }

    private void removeHead() {
        count--;
        // Starting over keeps a queue that is read in time to its first few arrays.
        head = count == 0 ? 0 : (head + 1) % CAPACITY;
    }
}
