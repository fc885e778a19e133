package dev.kiln.net.internal.sockets;

import dev.kiln.net.internal.transport.Connection;
import java.io.Closeable;
import java.io.IOException;
import java.net.BindException;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.DatagramChannel;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A server's sockets: UDP, and TCP for WebSocket, under one port number and on one thread. */
public final class Sockets {
    private static final int UDP_BUFFER_BYTES = 4 << 20;
    private static final int TCP_BUFFER_BYTES = 64 << 10;
    private static final int TRIES_FOR_A_FREE_PORT = 8;

    private final Selector selector;
    private final InetSocketAddress address;
    private final ServerSocketChannel tcp;
    private final UdpListener udp;
    private final Consumer<Connection> accepted;
    private final ByteBuffer buffer = ByteBuffer.allocate(4096);

    private Sockets(
            InetSocketAddress udpAddress,
            InetAddress tcpAddress,
            Function<String, @Nullable String> keys,
            Consumer<Connection> accepted,
            List<Closeable> opened)
            throws IOException {
        this.accepted = accepted;
        selector = Selector.open();
        opened.add(selector);

        DatagramChannel datagrams = DatagramChannel.open();
        opened.add(datagrams);
        datagrams.socket().setReceiveBufferSize(UDP_BUFFER_BYTES);
        datagrams.bind(udpAddress).configureBlocking(false).register(selector, SelectionKey.OP_READ);
        address = new InetSocketAddress(
                udpAddress.getAddress(), datagrams.socket().getLocalPort());
        udp = new UdpListener(datagrams, keys, accepted);

        tcp = ServerSocketChannel.open();
        opened.add(tcp);
        tcp.bind(new InetSocketAddress(tcpAddress, address.getPort()), 256);
        tcp.configureBlocking(false).register(selector, SelectionKey.OP_ACCEPT);
    }

    /**
     * @param port or 0 for any that is free
     * @param keys gives the pre-shared key of an identity, or null, on any thread
     */
    public static Sockets open(
            String udpHost,
            String tcpHost,
            int port,
            Function<String, @Nullable String> keys,
            Consumer<Connection> accepted)
            throws IOException {
        var udpAddress = new InetSocketAddress(InetAddress.getByName(udpHost), port);
        for (int tries = 1; ; tries++) {
            List<Closeable> opened = new ArrayList<>();
            try {
                return new Sockets(udpAddress, InetAddress.getByName(tcpHost), keys, accepted, opened);
            } catch (IOException e) {
                opened.forEach(Sockets::close);
                // A number that is free for UDP may be taken for TCP.
                if (port != 0 || !(e instanceof BindException) || tries == TRIES_FOR_A_FREE_PORT) {
                    throw e;
                }
            }
        }
    }

    public int port() {
        return address.getPort();
    }

    /** An address at which the UDP socket can be reached: its own, or if it has them all, this machine's on its network. */
    public String host() throws SocketException {
        InetAddress bound = address.getAddress();
        if (!bound.isAnyLocalAddress()) {
            return bound instanceof Inet4Address ? bound.getHostAddress() : "[" + bound.getHostAddress() + "]";
        }
        String best = "127.0.0.1";
        int bestIndex = Integer.MAX_VALUE;
        for (NetworkInterface card : Collections.list(NetworkInterface.getNetworkInterfaces())) {
            for (InetAddress own : Collections.list(card.getInetAddresses())) {
                boolean usable = own instanceof Inet4Address && !own.isLoopbackAddress() && !own.isLinkLocalAddress();
                // Bridges and tunnels are made after the real cards.
                if (usable && card.isUp() && card.getIndex() < bestIndex) {
                    best = own.getHostAddress();
                    bestIndex = card.getIndex();
                }
            }
        }
        return best;
    }

    /** Waits until something arrives, or for so long. */
    public void await(int millis) throws IOException {
        selector.select(millis);
    }

    /** Hands what {@link #await} found to its connections, and announces new ones. */
    public void read(double now) throws IOException {
        for (SelectionKey key : selector.selectedKeys()) {
            if (key.attachment() instanceof WebSocketConnection browser) {
                browser.read(buffer, now);
            } else if (key.channel() == tcp) {
                acceptBrowser();
            } else {
                udp.read();
            }
        }
        selector.selectedKeys().clear();
        udp.update(now);
    }

    /** Running out of descriptors, or a peer that is gone at once, costs only this connection. */
    private void acceptBrowser() {
        SocketChannel socket = null;
        try {
            socket = tcp.accept();
            if (socket != null) {
                socket.setOption(StandardSocketOptions.TCP_NODELAY, true);
                socket.setOption(StandardSocketOptions.SO_SNDBUF, TCP_BUFFER_BYTES);
                var browser = new WebSocketConnection(socket);
                socket.configureBlocking(false).register(selector, SelectionKey.OP_READ, browser);
                accepted.accept(browser);
            }
        } catch (IOException e) {
            if (socket != null) {
                close(socket);
            }
        }
    }

    public void close() {
        udp.close();
        for (SelectionKey key : selector.keys().toArray(new SelectionKey[0])) {
            close(key.channel());
        }
        close(selector);
    }

    static void close(Closeable socket) {
        try {
            socket.close();
        } catch (IOException e) {
            // It is of no more use either way.
        }
    }
}
