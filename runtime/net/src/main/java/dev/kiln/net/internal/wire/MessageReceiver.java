package dev.kiln.net.internal.wire;

import static dev.kiln.net.internal.wire.MessageSender.WINDOW;

import java.io.ByteArrayOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * Puts a {@link MessageSender}'s segments back in order. Its window moves only as messages are taken, so a reader that
 * takes them slowly holds the sender back, and nothing is lost.
 */
final class MessageReceiver {
    private final int largest;
    private final byte[][] segments = new byte[WINDOW][0];
    private ByteArrayOutputStream message = new ByteArrayOutputStream();
    private long base;

    // Bit n is about segment base + n.
    private long arrived;
    private long endings;

    MessageReceiver(int largest) {
        this.largest = largest;
    }

    void readSegment(BitReader in) throws MalformedException {
        int ahead = (short) (in.readInt(16) - base);
        boolean ends = in.flag();
        if (ahead >= 0 && ahead < WINDOW && (arrived >>> ahead & 1) == 0) {
            segments[(int) ((base + ahead) % WINDOW)] = in.bytes(MessageSender.SEGMENT_BYTES);
            arrived |= 1L << ahead;
            endings |= (ends ? 1L : 0) << ahead;
        }
    }

    void writeAcknowledgement(BitWriter out) {
        out.write(base, 16);
        if (out.flag(arrived != 0)) {
            out.write(arrived, WINDOW);
        }
    }

    /** The next whole message, or null. */
    byte @Nullable [] take() throws MalformedException {
        while ((arrived & 1) != 0) {
            byte[] segment = segments[(int) (base++ % WINDOW)];
            boolean ends = (endings & 1) != 0;
            arrived >>>= 1;
            endings >>>= 1;
            if (message.size() + segment.length > largest) {
                throw new MalformedException("a message has more than " + largest + " bytes");
            }
            message.write(segment, 0, segment.length);
            if (ends) {
                byte[] whole = message.toByteArray();
                message = new ByteArrayOutputStream();
                return whole;
            }
        }
        return null;
    }
}
