package dev.kiln.net.event;

import static java.nio.charset.StandardCharsets.UTF_8;

/** Something that was said in a match, for a lobby or a chat. All who are connected get all messages, in one order. */
public final class Message {
    /** The sender of what {@link dev.kiln.net.Match#send} sent. */
    public static final int SERVER = -2;

    private final int sender;
    private final byte[] bytes;

    /** A message with a copy of the bytes. Sessions and matches make them; so may a test of a handler. */
    public Message(int sender, byte[] bytes) {
        this.sender = sender;
        this.bytes = bytes.clone();
    }

    /** A player's number, {@link dev.kiln.net.Session#SPECTATOR} or {@link #SERVER}. The server vouches for it. */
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
