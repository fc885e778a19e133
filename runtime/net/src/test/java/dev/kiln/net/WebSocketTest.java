package dev.kiln.net;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.net.event.Disconnect;
import dev.kiln.net.internal.transport.Connection;
import dev.kiln.net.internal.wire.AccessCode;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.SocketException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Queue;
import java.util.Random;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The server's side, against the JDK's client. A real browser plays in the browser tests. */
@Timeout(120)
class WebSocketTest extends ServerFixture {
    private static final String UPGRADE = "GET / HTTP/1.1\r\nHost: a\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
            + "Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\nSec-WebSocket-Version: 13\r\n\r\n";

    @Test
    void webSocketAndUdpShareAMatchAndAWrongCodeIsRefused() {
        Session udp = join(match.invite());
        Session web = joinByWebSocket(match.invite());
        Session guesser = joinByWebSocket(match.invite().with(AccessCode.random(random)));
        playSteps(web, 60);
        playSteps(udp, 30);
        playUntil("it is refused", () -> guesser.disconnect().isPresent());

        int step = Math.min(web.stats().confirmedSteps(), udp.stats().confirmedSteps()) - 1;
        assertThat(made.subList(1, 3)).extracting(each -> each.hashes.get(step)).containsOnly(serversHash(step));
        assertThat(Table.reasonOf(guesser)).isEqualTo(Disconnect.Reason.WRONG_CODE);
        assertThat(desyncs).isEmpty();
    }

    /** What comes first, and what is then repeated. Frames are masked with zeros. */
    static Stream<Named<String[]>> endless() {
        return Stream.of(
                Named.of("header", new String[] {"GET / HTTP/1.1\r\n", "A: b\r\n"}),
                Named.of("frame", new String[] {UPGRADE + "\202\377\0\0\0\0\177\0\0\0\0\0\0\0", "a"}),
                Named.of("message in parts", new String[] {UPGRADE + "\2\200\0\0\0\0", "\0\201\0\0\0\0a"}),
                Named.of("pings", new String[] {UPGRADE, "\211\200\0\0\0\0"}),
                Named.of("packets", new String[] {UPGRADE, "\202\201\0\0\0\0a"}));
    }

    @ParameterizedTest
    @MethodSource("endless")
    void aPeerThatSendsWithoutEndIsCutOffAndPlayGoesOn(String[] parts) throws IOException {
        Session honest = join(match.invite());
        playSteps(honest, 1);
        long sent = 0;
        try (var socket = new Socket(InetAddress.getLoopbackAddress(), server.port())) {
            socket.setSendBufferSize(4096);
            socket.getOutputStream().write(latin(parts[0]));
            byte[] more = latin(parts[1].repeat(1000));
            for (; sent < 64 << 20; sent += more.length) {
                socket.getOutputStream().write(more);
            }
        } catch (SocketException cutOff) {
            // What it sent before that includes what the system had buffered.
        }
        assertThat(sent).isLessThan(8 << 20);
        playSteps(honest, 5);
    }

    private static byte[] latin(String text) {
        return text.getBytes(ISO_8859_1);
    }

    private Session joinByWebSocket(Invite invite) {
        return add(new Session(new Client(
                rules,
                invite,
                SessionOptions.defaults(),
                JdkSocket::new,
                () -> System.nanoTime() / 1e9,
                new Random())));
    }

    private static final class JdkSocket implements Connection, WebSocket.Listener {
        private final Queue<byte[]> packets = new ConcurrentLinkedQueue<>();
        private final ByteBuffer parts = ByteBuffer.allocate(LARGEST_PACKET);
        private final WebSocket socket;

        JdkSocket(Invite invite) {
            socket = HttpClient.newHttpClient()
                    .newWebSocketBuilder()
                    .buildAsync(URI.create("ws://" + invite.address()), this)
                    .join();
        }

        @Override
        public CompletionStage<?> onBinary(WebSocket from, ByteBuffer part, boolean last) {
            parts.put(part);
            if (last) {
                packets.add(Arrays.copyOf(parts.array(), parts.position()));
                parts.clear();
            }
            from.request(1);
            return null;
        }

        @Override
        public boolean isOpen() {
            return !socket.isInputClosed();
        }

        @Override
        public void send(byte[] packet, int length) {
            socket.sendBinary(ByteBuffer.wrap(packet, 0, length), true)
                    .exceptionally(lost -> socket)
                    .join();
        }

        @Override
        public int receive(byte[] into) {
            byte[] packet = packets.poll();
            return packet == null ? -1 : ByteBuffer.wrap(into).put(packet).position();
        }

        @Override
        public Failure failure() {
            return isOpen() ? null : Failure.CLOSED;
        }

        @Override
        public void close() {
            socket.abort();
        }
    }
}
