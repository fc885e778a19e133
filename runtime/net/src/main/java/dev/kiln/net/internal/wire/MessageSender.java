package dev.kiln.net.internal.wire;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * Cuts messages into segments, and sends each until it is acknowledged: selective repeat.
 *
 * <pre>
 * a segment:          16 bits: its number   1: whether it ends a message   its bytes
 * an acknowledgement: 16 bits: the first segment not yet read   1: whether 64 bits follow, for those from there that came
 * </pre>
 */
final class MessageSender {
    static final int WINDOW = Long.SIZE;
    static final int SEGMENT_BYTES = 1100;

    private static final double LONGEST_WAIT = 1;

    private final Queue<byte[]> waiting = new ArrayDeque<>();
    private final Segment[] window = new Segment[WINDOW];
    private int cut;
    private long base;
    private long next;
    private int queuedBytes;

    /** A part of a message. */
    static final class Segment {
        private byte[] message = {};
        private long number;
        private int offset;
        private int length;
        private int tries;
        private double due;
    }

    MessageSender() {
        Arrays.setAll(window, i -> new Segment());
    }

    /** The array is kept, and must not change. */
    void post(byte[] message) {
        waiting.add(message);
        queuedBytes += message.length;
    }

    /** What the other end has yet to read. */
    int queuedBytes() {
        return queuedBytes;
    }

    int queuedMessages() {
        return waiting.size();
    }

    /** The oldest segment that should go out now, or null. */
    @Nullable
    Segment due(double now) {
        while (next < base + WINDOW && !waiting.isEmpty()) {
            cutSegment();
        }
        for (long number = base; number < next; number++) {
            if (at(number).due <= now) {
                return at(number);
            }
        }
        return null;
    }

    private void cutSegment() {
        Segment segment = at(next);
        segment.message = waiting.element();
        segment.number = next++;
        segment.offset = cut;
        segment.length = Math.min(segment.message.length - cut, SEGMENT_BYTES);
        segment.tries = 0;
        segment.due = Double.NEGATIVE_INFINITY;
        cut += segment.length;
        if (cut == segment.message.length) {
            waiting.remove();
            cut = 0;
        }
    }

    /** @param timeout how long an acknowledgement should take; each further try waits longer */
    void write(Segment segment, BitWriter out, double now, double timeout) {
        out.write(segment.number, 16);
        out.flag(segment.offset + segment.length == segment.message.length);
        out.bytes(segment.message, segment.offset, segment.length);
        segment.tries++;
        segment.due = now + Math.max(timeout, Math.min(timeout * (segment.tries + 1) / 2, LONGEST_WAIT));
    }

    void readAcknowledgement(BitReader in) throws MalformedException {
        long first = base + (short) (in.readInt(16) - base);
        long arrived = in.flag() ? in.read(WINDOW) : 0;
        if (first < base || first > next) {
            return;
        }
        for (; base < first; base++) {
            queuedBytes -= at(base).length;
            at(base).message = new byte[0];
        }
        for (long number = base; number < next; number++) {
            if ((arrived >>> number - base & 1) != 0) {
                at(number).due = Double.POSITIVE_INFINITY;
            }
        }
    }

    private Segment at(long number) {
        return window[(int) (number % WINDOW)];
    }
}
