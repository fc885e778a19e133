package dev.kiln.net.internal.sockets;

import dev.kiln.net.internal.transport.Connection;
import dev.kiln.net.internal.transport.Connection.Failure;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.DatagramChannel;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import org.bouncycastle.tls.DTLSRequest;
import org.bouncycastle.tls.DTLSVerifier;
import org.bouncycastle.tls.DatagramSender;
import org.jspecify.annotations.Nullable;

/**
 * A server's UDP socket. A stranger gets only a cookie, in a datagram no larger than its own, and costs no memory. One
 * that returns the cookie gets a thread for its handshake, and one that knows a code becomes a connection.
 */
final class UdpListener {
    private static final int MOST_READ_AT_ONCE = 1024;
    private static final double COOKIE_SECONDS = 30;

    private final DatagramChannel socket;
    private final Function<String, @Nullable String> keys;
    private final Consumer<Connection> accepted;
    private final Dtls dtls = new Dtls();
    private final ByteBuffer datagram = ByteBuffer.allocate(Datagrams.LARGEST);
    private final Map<InetSocketAddress, DtlsConnection> connections = new HashMap<>();
    private final List<Handshake> handshakes = new ArrayList<>();
    private final HandshakeQuota quota = new HandshakeQuota();
    private DTLSVerifier verifier = dtls.newVerifier();
    private DTLSVerifier formerVerifier = verifier;
    private double renewed = Double.NEGATIVE_INFINITY;
    private double swept = Double.NEGATIVE_INFINITY;

    private record Handshake(InetAddress from, DtlsConnection connection) {}

    /** Sends to an address that may be forged, if the answer is within so many bytes. */
    private record Reply(DatagramChannel socket, InetSocketAddress to, int most) implements DatagramSender {
        @Override
        public int getSendLimit() {
            return Datagrams.LARGEST;
        }

        @Override
        public void send(byte[] answer, int offset, int length) {
            if (length <= most) {
                Datagrams.send(socket, to, answer, offset, length);
            }
        }
    }

    UdpListener(DatagramChannel socket, Function<String, @Nullable String> keys, Consumer<Connection> accepted) {
        this.socket = socket;
        this.keys = keys;
        this.accepted = accepted;
    }

    void read() throws IOException {
        for (int i = 0; i < MOST_READ_AT_ONCE; i++) {
            datagram.clear();
            var from = (InetSocketAddress) socket.receive(datagram);
            if (from == null) {
                return;
            }
            DtlsConnection known = connections.get(from);
            if (known != null) {
                known.deliver(datagram.array(), datagram.position());
            } else {
                acceptHello(from, datagram.array(), datagram.position());
            }
        }
    }

    private void acceptHello(InetSocketAddress from, byte[] hello, int length) {
        byte[] address = from.getAddress().getAddress();
        byte[] id = ByteBuffer.allocate(address.length + Integer.BYTES)
                .put(address)
                .putInt(from.getPort())
                .array();
        DTLSRequest request = verify(formerVerifier, id, hello, length, new Reply(socket, from, 0));
        if (request == null) {
            request = verify(verifier, id, hello, length, new Reply(socket, from, length));
        }
        if (request != null && quota.take(from.getAddress())) {
            var connection = new DtlsConnection(new Datagrams(socket, from));
            connections.put(from, connection);
            handshakes.add(new Handshake(from.getAddress(), connection));
            shakeHands(connection, request);
        }
    }

    private static @Nullable DTLSRequest verify(
            DTLSVerifier cookies, byte[] id, byte[] hello, int length, Reply reply) {
        try {
            return cookies.verifyRequest(id, hello, 0, length, reply);
        } catch (RuntimeException e) {
            // Whatever a stranger's bytes do to the library's parser, they must not stop the server.
            return null;
        }
    }

    private void shakeHands(DtlsConnection connection, DTLSRequest request) {
        Runnable work = () -> {
            try {
                connection.open(dtls.accept(connection.datagrams, request, keys));
            } catch (IOException e) {
                connection.fail(Failure.CLOSED);
            }
        };
        var thread = new Thread(work, "kiln-accept");
        thread.setDaemon(true);
        thread.start();
    }

    /** Hands on the connections whose handshakes are over, and forgets those that are closed. */
    void update(double now) {
        for (int i = handshakes.size() - 1; i >= 0; i--) {
            DtlsConnection connection = handshakes.get(i).connection;
            if (connection.failure() != null) {
                quota.release(handshakes.remove(i).from);
            } else if (connection.isOpen()) {
                quota.release(handshakes.remove(i).from);
                accepted.accept(connection);
            }
        }
        if (now - swept > 0.1) {
            swept = now;
            connections.values().removeIf(connection -> connection.failure() != null);
        }
        if (now - renewed > COOKIE_SECONDS) {
            renewed = now;
            formerVerifier = verifier;
            verifier = dtls.newVerifier();
        }
    }

    void close() {
        connections.values().forEach(DtlsConnection::close);
        Sockets.close(socket);
    }
}
