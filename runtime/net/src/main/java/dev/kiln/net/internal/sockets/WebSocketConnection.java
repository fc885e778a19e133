package dev.kiln.net.internal.sockets;

import dev.kiln.net.internal.transport.Connection;
import dev.kiln.net.internal.transport.PacketQueue;
import dev.kiln.net.internal.transport.RateLimit;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.SocketChannel;
import java.util.List;
import org.java_websocket.WebSocket;
import org.java_websocket.WebSocketAdapter;
import org.java_websocket.WebSocketImpl;
import org.java_websocket.drafts.Draft;
import org.java_websocket.drafts.Draft_6455;
import org.java_websocket.handshake.Handshakedata;
import org.jspecify.annotations.Nullable;

/**
 * A browser's connection, with one packet in each binary message. The library parses and frames, but the socket is read
 * and written here, because the library's own server bounds neither a handshake, nor a message in parts, nor its queues.
 */
final class WebSocketConnection extends WebSocketAdapter implements Connection {
    /** Enough for a handshake with a site's cookies. */
    private static final int MOST_BYTES_BETWEEN_PACKETS = 16 << 10;

    private static final int BYTES_PER_SECOND = 64 << 10;
    private static final int MOST_QUEUED = 64;

    static {
        // The library logs through SLF4J, which otherwise prints a warning in each game that has no logger.
        System.getProperties().putIfAbsent("slf4j.internal.verbosity", "ERROR");
    }

    private final SocketChannel socket;
    private final WebSocketImpl protocol;
    private final PacketQueue packets = new PacketQueue();
    private final RateLimit incoming = new RateLimit(BYTES_PER_SECOND, 4 * BYTES_PER_SECOND);
    private int bytesSincePacket;

    WebSocketConnection(SocketChannel socket) {
        this.socket = socket;
        protocol = new WebSocketImpl(this, List.<Draft>of(new Draft_6455(List.of(), LARGEST_PACKET)));
    }

    /** @param buffer any, with an array */
    void read(ByteBuffer buffer, double now) {
        try {
            buffer.clear();
            int count = socket.read(buffer);
            buffer.flip();
            bytesSincePacket += count;
            if (count < 0 || bytesSincePacket > MOST_BYTES_BETWEEN_PACKETS || !incoming.take(count, now)) {
                close();
            } else if (count > 0) {
                protocol.decode(buffer);
                write();
            }
        } catch (IOException | RuntimeException e) {
            // Whatever a peer's bytes do to the library's parser, they cost only this connection.
            close();
        }
    }

    /** What the socket does not take now goes with a later packet, of which there are at least 20 in a second. */
    private void write() throws IOException {
        for (ByteBuffer frame; (frame = protocol.outQueue.peek()) != null; protocol.outQueue.remove()) {
            socket.write(frame);
            if (frame.hasRemaining()) {
                break;
            }
        }
        // Only the answers to pings can fill the queue this far.
        if (protocol.isFlushAndClose() || protocol.outQueue.size() > 2 * MOST_QUEUED) {
            close();
        }
    }

    @Override
    public boolean isOpen() {
        return socket.isOpen() && protocol.isOpen();
    }

    @Override
    public void send(byte[] packet, int length) {
        if (!isOpen()) {
            return;
        }
        if (protocol.outQueue.size() < MOST_QUEUED) {
            protocol.send(ByteBuffer.wrap(packet, 0, length));
        }
        try {
            write();
        } catch (IOException e) {
            close();
        }
    }

    @Override
    public int receive(byte[] into) {
        return packets.take(into);
    }

    @Override
    public @Nullable Failure failure() {
        return socket.isOpen() ? null : Failure.CLOSED;
    }

    @Override
    public void close() {
        Sockets.close(socket);
    }

    @Override
    public void onWebsocketMessage(WebSocket from, ByteBuffer packet) {
        bytesSincePacket = 0;
        packets.add(packet.array(), packet.arrayOffset() + packet.position(), packet.remaining());
    }

    @Override
    public void onWebsocketMessage(WebSocket from, String text) {
        close();
    }

    @Override
    public void onWebsocketError(WebSocket from, Exception error) {
        close();
    }

    @Override
    public void onWebsocketClose(WebSocket from, int code, String reason, boolean remote) {
        close();
    }

    @Override
    public void onWebsocketOpen(WebSocket from, Handshakedata handshake) {}

    @Override
    public void onWebsocketClosing(WebSocket from, int code, String reason, boolean remote) {}

    @Override
    public void onWebsocketCloseInitiated(WebSocket from, int code, String reason) {}

    @Override
    public void onWriteDemand(WebSocket from) {}

    @Override
    public InetSocketAddress getLocalSocketAddress(WebSocket of) {
        return (InetSocketAddress) socket.socket().getLocalSocketAddress();
    }

    @Override
    public InetSocketAddress getRemoteSocketAddress(WebSocket of) {
        return (InetSocketAddress) socket.socket().getRemoteSocketAddress();
    }
}
