package dev.kiln.net.internal.transport;

import org.jspecify.annotations.Nullable;

/** A private line to one peer. Packets arrive whole, but may be lost, late or doubled. No call waits. */
public interface Connection {
    /** With DTLS's own 29 bytes, this fits the 1,200 that every path carries. */
    int LARGEST_PACKET = 1150;

    /** Whether it is set up and has not failed. At other times, what is sent is lost. */
    boolean isOpen();

    void send(byte[] packet, int length);

    /** Takes the next packet into an array of {@link #LARGEST_PACKET} bytes, and gives its length, or -1 for none. */
    int receive(byte[] into);

    /** Why it can carry no more, or null. */
    @Nullable
    Failure failure();

    void close();

    /** @param refused whether the server was there, and did not know the code */
    record Failure(boolean refused, String cause) {
        public static final Failure CLOSED = new Failure(false, "the connection was closed");
    }
}
