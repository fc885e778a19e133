package dev.kiln.net;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kiln.net.internal.wire.Protocol;

/** Something that was said in a match, for a lobby or a chat. All who are connected get all messages, in one order. */
public final class Message {
    /** The sender of what {@link Match#send} sent. */
    public static final int SERVER = -2;

    private final int sender;
    private final byte[] bytes;

    Message(int sender, byte[] bytes) {
        this.sender = sender;
        this.bytes = bytes;
    }

    static byte[] check(byte[] bytes) {
        Ranges.check("the bytes in a message", bytes.length, 0, Protocol.LARGEST_MESSAGE);
        return bytes;
    }

    /** A player's number, {@link Session#SPECTATOR} or {@link #SERVER}. The server vouches for it. */
    public int sender() {
        return sender;
    }

    /** A copy of what was sent. */
    public byte[] bytes() {
        return bytes.clone();
    }

    /** What was sent, as UTF-8. */
    public String text() {
        return new String(bytes, UTF_8);
    }
}
