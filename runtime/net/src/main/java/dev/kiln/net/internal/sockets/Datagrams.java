package dev.kiln.net.internal.sockets;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.SocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.DatagramChannel;
import java.util.Arrays;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.TimeUnit;
import org.bouncycastle.tls.DatagramTransport;

/**
 * One peer's share of a UDP socket, as Bouncy Castle wants it. That library waits for datagrams, which suits a
 * handshake on a thread of its own. Afterwards nobody may wait, and an empty queue ends the call with {@link Empty}.
 */
final class Datagrams implements DatagramTransport {
    static final int LARGEST = 1200;

    /** The one exception that leaves a DTLS connection as it was. */
    static final class Empty extends InterruptedIOException {
        private static final long serialVersionUID = 1;
        private static final Empty INSTANCE = new Empty();
    }

    private final DatagramChannel socket;
    private final SocketAddress peer;
    private final BlockingQueue<byte[]> queue = new ArrayBlockingQueue<>(16);
    private volatile boolean waits = true;
    private volatile boolean closed;

    Datagrams(DatagramChannel socket, SocketAddress peer) {
        this.socket = socket;
        this.peer = peer;
    }

    void add(byte[] datagram, int length) {
        queue.offer(Arrays.copyOf(datagram, length));
    }

    boolean isEmpty() {
        return queue.isEmpty();
    }

    void stopWaiting() {
        waits = false;
    }

    boolean isClosed() {
        return closed;
    }

    @Override
    public int receive(byte[] into, int offset, int length, int waitMillis) throws IOException {
        if (closed) {
            throw new IOException("the connection is closed");
        }
        byte[] datagram;
        try {
            datagram = waits ? queue.poll(waitMillis, TimeUnit.MILLISECONDS) : queue.poll();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException();
        }
        if (datagram == null && !waits) {
            throw Empty.INSTANCE;
        }
        if (datagram == null || datagram.length > length) {
            return -1;
        }
        System.arraycopy(datagram, 0, into, offset, datagram.length);
        return datagram.length;
    }

    @Override
    public void send(byte[] datagram, int offset, int length) {
        send(socket, peer, datagram, offset, length);
    }

    static void send(DatagramChannel socket, SocketAddress to, byte[] datagram, int offset, int length) {
        try {
            socket.send(ByteBuffer.wrap(datagram, offset, length), to);
        } catch (IOException e) {
            // A datagram that cannot be sent, as while a phone changes networks, is lost like any other.
        }
    }

    @Override
    public int getReceiveLimit() {
        return LARGEST;
    }

    @Override
    public int getSendLimit() {
        return LARGEST;
    }

    @Override
    public void close() {
        closed = true;
        // Wakes a handshake that is waiting.
        queue.offer(new byte[0]);
    }
}
