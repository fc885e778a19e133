package dev.kiln.net.internal.sockets;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.net.internal.transport.Connection;
import java.io.IOException;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.net.SocketTimeoutException;
import java.nio.ByteBuffer;
import java.nio.channels.DatagramChannel;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class UdpListenerTest {
    private static final InetAddress LOOPBACK = InetAddress.getLoopbackAddress();
    private static final int APPLICATION_DATA = 23;
    private static final int HANDSHAKE_TYPE = 13;
    private static final int HELLO_VERIFY_REQUEST = 3;

    @Test
    void theNinthUnfinishedHandshakeFromOneAddressIsNotAnswered() throws IOException {
        var socket = DatagramChannel.open().bind(new InetSocketAddress(LOOPBACK, 0));
        socket.configureBlocking(false);
        var listener = new UdpListener(socket, identity -> "KEY", connection -> {});
        List<DatagramSocket> relays = new ArrayList<>();
        try {
            for (int i = 1; i <= 9; i++) {
                relays.add(new DatagramSocket(0, LOOPBACK));
                assertThat(isAnswered(listener, socket.getLocalAddress(), relays.get(i - 1), i <= 8 ? 10 : 1))
                        .as("handshake %d", i)
                        .isEqualTo(i <= 8);
            }
        } finally {
            listener.close();
            relays.forEach(DatagramSocket::close);
        }
    }

    @Test
    @Timeout(30)
    void theLargestPacketIsADatagramOf1179BytesAndALargerOneIsDropped() throws IOException {
        var socket = DatagramChannel.open().bind(new InetSocketAddress(LOOPBACK, 0));
        socket.configureBlocking(false);
        List<Connection> accepted = new ArrayList<>();
        var listener = new UdpListener(socket, identity -> "KEY", accepted::add);
        Connection client =
                UdpClient.connect(LOOPBACK.getHostAddress(), socket.socket().getLocalPort(), "ABCD", "KEY");
        var packet = new byte[1151];
        try {
            while (accepted.isEmpty() || !client.isOpen()) {
                LockSupport.parkNanos(1_000_000);
                listener.read();
                listener.update(0);
                assertThat(client.failure()).isNull();
                client.receive(packet);
            }
            client.send(packet, 1150);
            socket.configureBlocking(true);
            var datagram = ByteBuffer.allocate(2048);
            // The end of the handshake may have been sent twice.
            while (datagram.get(0) != APPLICATION_DATA) {
                socket.receive(datagram.clear());
            }
            assertThat(datagram.position()).isEqualTo(1179);

            socket.configureBlocking(false);
            client.send(packet, 1151);
            client.send(packet, 1150);
            int length;
            while ((length = accepted.get(0).receive(packet)) < 0) {
                listener.read();
            }
            assertThat(length).isEqualTo(1150);
        } finally {
            client.close();
            listener.close();
        }
    }

    /** Relays a client's hello and the server's cookie, and keeps back what the server sends after that. */
    private static boolean isAnswered(UdpListener listener, SocketAddress server, DatagramSocket relay, int seconds)
            throws IOException {
        Connection client = UdpClient.connect(LOOPBACK.getHostAddress(), relay.getLocalPort(), "ABCD", "KEY");
        SocketAddress clientAddress = null;
        relay.setSoTimeout(10);
        try {
            for (long end = System.nanoTime() + seconds * 1_000_000_000L; System.nanoTime() < end; ) {
                listener.read();
                client.receive(new byte[Connection.LARGEST_PACKET]);
                var packet = new DatagramPacket(new byte[2048], 2048);
                try {
                    relay.receive(packet);
                } catch (SocketTimeoutException nothingYet) {
                    continue;
                }
                boolean fromServer = packet.getSocketAddress().equals(server);
                if (fromServer && packet.getData()[HANDSHAKE_TYPE] != HELLO_VERIFY_REQUEST) {
                    return true;
                }
                clientAddress = fromServer ? clientAddress : packet.getSocketAddress();
                packet.setSocketAddress(fromServer ? clientAddress : server);
                relay.send(packet);
            }
            return false;
        } finally {
            client.close();
        }
    }
}
