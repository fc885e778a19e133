package dev.kiln.net.internal.transport;

import org.jspecify.annotations.Nullable;

/** One end of a connection in memory, for one thread. As with UDP, the other end is not told when it closes. */
public final class Pipe implements Connection {
    private final PacketQueue incoming;
    private final PacketQueue outgoing;
    private boolean closed;

    public Pipe() {
        this(new PacketQueue(), new PacketQueue());
    }

    private Pipe(PacketQueue incoming, PacketQueue outgoing) {
        this.incoming = incoming;
        this.outgoing = outgoing;
    }

    public Pipe otherEnd() {
        return new Pipe(outgoing, incoming);
    }

    @Override
    public boolean isOpen() {
        return !closed;
    }

    @Override
    public void send(byte[] packet, int length) {
        if (!closed) {
            outgoing.add(packet, 0, length);
        }
    }

    @Override
    public int receive(byte[] into) {
        return incoming.take(into);
    }

    @Override
    public @Nullable Failure failure() {
        return closed ? Failure.CLOSED : null;
    }

    @Override
    public void close() {
        closed = true;
    }
}
