package dev.kiln.net;

import java.io.IOException;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;

/** Stands between one client and the test's own server, notes what the client sends, and can change what passes. */
final class Relay implements AutoCloseable {
    final List<byte[]> fromClient = new CopyOnWriteArrayList<>();

    /** What to send on in place of a datagram, in either direction. */
    volatile Function<byte[], List<byte[]>> change = List::of;

    private final DatagramSocket socket = new DatagramSocket(0, InetAddress.getLoopbackAddress());
    private final SocketAddress server;
    private SocketAddress client;

    Relay(Server to) throws IOException {
        server = new InetSocketAddress(InetAddress.getLoopbackAddress(), to.port());
        new Thread(this::run).start();
    }

    Invite through(Invite invite) {
        return new Invite(invite.host, socket.getLocalPort(), invite.code);
    }

    void sendToServer(byte[] datagram) throws IOException {
        socket.send(new DatagramPacket(datagram, datagram.length, server));
    }

    private void run() {
        try {
            while (true) {
                var packet = new DatagramPacket(new byte[2000], 2000);
                socket.receive(packet);
                byte[] datagram = Arrays.copyOf(packet.getData(), packet.getLength());
                boolean upward = !packet.getSocketAddress().equals(server);
                if (upward) {
                    client = packet.getSocketAddress();
                    fromClient.add(datagram);
                }
                for (byte[] sent : change.apply(datagram)) {
                    socket.send(new DatagramPacket(sent, sent.length, upward ? server : client));
                }
            }
        } catch (IOException closed) {
            // The test is over.
        }
    }

    @Override
    public void close() {
        socket.close();
    }
}
