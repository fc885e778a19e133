package dev.kiln.net.internal.sockets;

import dev.kiln.net.internal.transport.Connection;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.PortUnreachableException;
import java.net.UnknownHostException;
import java.nio.ByteBuffer;
import java.nio.channels.DatagramChannel;
import org.bouncycastle.tls.TlsFatalAlertReceived;
import org.bouncycastle.tls.TlsTimeoutException;
import org.jspecify.annotations.Nullable;

/** A client's connection. A short-lived thread looks the server up and shakes hands; the caller's does all the rest. */
public final class UdpClient implements Connection {
    private static final int MOST_READ_AT_ONCE = 512;
    private static final Failure REFUSED = new Failure(true, "the server did not accept the code");

    private final ByteBuffer datagram = ByteBuffer.allocate(Datagrams.LARGEST);
    private volatile @Nullable Link link;
    private volatile @Nullable Failure failure;
    private volatile boolean answered;
    private boolean drained = true;

    private record Link(DatagramChannel socket, DtlsConnection connection) {}

    private UdpClient() {}

    /** A browser build sends this call to a WebSocket. */
    public static Connection connect(String host, int port, String identity, String key) {
        var client = new UdpClient();
        var thread = new Thread(() -> client.shakeHands(host, port, identity, key), "kiln-connect");
        thread.setDaemon(true);
        thread.start();
        return client;
    }

    private void shakeHands(String host, int port, String identity, String key) {
        try {
            DtlsConnection connection = openSocket(new InetSocketAddress(InetAddress.getByName(host), port));
            connection.open(new Dtls().connect(connection.datagrams, identity, key));
        } catch (UnknownHostException e) {
            fail(new Failure(false, "no machine has that name"));
        } catch (TlsFatalAlertReceived e) {
            fail(REFUSED);
        } catch (TlsTimeoutException e) {
            fail(new Failure(false, answered ? "the handshake did not finish" : "nothing answers there over UDP"));
        } catch (IOException | SecurityException e) {
            fail(new Failure(false, String.valueOf(e.getMessage())));
        }
    }

    private synchronized DtlsConnection openSocket(InetSocketAddress server) throws IOException {
        if (failure != null) {
            throw new IOException("the connection is closed");
        }
        DatagramChannel socket = DatagramChannel.open();
        var connection = new DtlsConnection(new Datagrams(socket, server));
        try {
            socket.configureBlocking(false);
            socket.connect(server);
        } finally {
            link = new Link(socket, connection);
        }
        return connection;
    }

    private synchronized void fail(Failure cause) {
        if (failure == null) {
            failure = cause;
        }
        Link current = link;
        if (current != null) {
            current.connection.close();
            Sockets.close(current.socket);
        }
    }

    @Override
    public boolean isOpen() {
        Link current = link;
        return current != null && current.connection.isOpen();
    }

    @Override
    public void send(byte[] packet, int length) {
        Link current = link;
        if (current != null) {
            current.connection.send(packet, length);
        }
    }

    @Override
    public int receive(byte[] into) {
        Link current = link;
        if (current == null) {
            return -1;
        }
        // The socket is read once for each round of calls, so that a flood cannot hold the caller.
        if (drained && failure == null) {
            read(current);
        }
        int length = current.connection.receive(into);
        drained = length < 0;
        return length;
    }

    private void read(Link current) {
        try {
            for (int i = 0; i < MOST_READ_AT_ONCE; i++) {
                datagram.clear();
                if (current.socket.receive(datagram) == null) {
                    return;
                }
                answered = true;
                current.connection.deliver(datagram.array(), datagram.position());
            }
        } catch (IOException e) {
            // Anybody can forge such news, so it ends no connection that is open.
            if (!isOpen()) {
                boolean closedPort = e instanceof PortUnreachableException;
                fail(new Failure(false, closedPort ? "no server listens there" : String.valueOf(e.getMessage())));
            }
        }
    }

    @Override
    public @Nullable Failure failure() {
        Link current = link;
        return failure != null || current == null ? failure : current.connection.failure();
    }

    @Override
    public void close() {
        fail(Failure.CLOSED);
    }
}
