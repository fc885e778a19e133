package dev.kiln.net.internal.sockets;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.net.internal.transport.Connection;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The limits of a WebSocket to the byte, between two sockets on loopback and by a clock of the test's own. */
@Timeout(30)
class WebSocketConnectionTest {
    private static final String UPGRADE = "GET / HTTP/1.1\r\nHost: a\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
            + "Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\nSec-WebSocket-Version: 13\r\nCookie: %s\r\n\r\n";
    private static final int FRAME_HEADER = 8;

    private final ByteBuffer buffer = ByteBuffer.allocate(4096);
    private SocketChannel browser;
    private WebSocketConnection connection;
    private double now;

    @BeforeEach
    void connect() throws IOException {
        try (var listener = ServerSocketChannel.open()) {
            listener.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
            browser = SocketChannel.open(listener.getLocalAddress());
            connection = new WebSocketConnection(listener.accept());
        }
    }

    @AfterEach
    void close() throws IOException {
        connection.close();
        browser.close();
    }

    @ParameterizedTest
    @CsvSource({"16384, true", "16385, false"})
    void sixteenKibibytesMayComeWithNoPacket(int size, boolean open) throws IOException {
        upgrade(size);
        assertThat(connection.isOpen()).isEqualTo(open);
    }

    @Test
    void aPacketHas1150Bytes() throws IOException {
        upgrade(1024);
        sendPacket(1150);
        assertThat(connection.receive(new byte[Connection.LARGEST_PACKET])).isEqualTo(1150);
        sendPacket(1151);
        assertThat(connection.failure()).isNotNull();
    }

    @Test
    void aBurstHas256KibibytesAndEachSecondAllows64More() throws IOException {
        upgrade(1024);
        sendKibibytes(255);
        now++;
        sendKibibytes(64);
        assertThat(connection.isOpen()).isTrue();
        sendKibibytes(1);
        assertThat(connection.failure()).isNotNull();
    }

    private void upgrade(int size) throws IOException {
        String cookie = "a".repeat(size - UPGRADE.formatted("").length());
        deliver(ISO_8859_1.encode(UPGRADE.formatted(cookie)));
    }

    private void sendKibibytes(int count) throws IOException {
        for (int i = 0; i < count; i++) {
            sendPacket(1024 - FRAME_HEADER);
        }
    }

    /** One binary frame with a length of 16 bits, masked with zeros. */
    private void sendPacket(int size) throws IOException {
        deliver(ByteBuffer.allocate(FRAME_HEADER + size)
                .putShort(0, (short) 0x82FE)
                .putShort(2, (short) size));
    }

    /** The server's socket blocks here, so each read gets at least one byte. */
    private void deliver(ByteBuffer bytes) throws IOException {
        for (int left = browser.write(bytes); left > 0 && connection.failure() == null; left -= buffer.limit()) {
            connection.read(buffer, now);
        }
    }
}
