package dev.kiln.net;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kiln.net.event.Disconnect.Reason;
import dev.kiln.net.internal.wire.AccessCode;
import dev.kiln.testing.Command;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.SocketTimeoutException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(120)
class UdpTest extends ServerFixture {
    @Test
    void processesPlayAndOneThatIsKilledComesBackToItsSeat() throws Exception {
        List<Process> started = new ArrayList<>();
        try {
            BufferedReader steady = bot(match.invite(), started);
            assertThat(steady.readLine()).startsWith("0 ");
            BufferedReader doomed = bot(match.invite(), started);
            String[] seat = doomed.readLine().split(" ");
            assertThat(seat[0]).isEqualTo("1");
            assertHashes(doomed, 90);
            long puck = match.read(world -> Pucks.puckOf(world, 1));

            started.get(1).destroyForcibly().waitFor();
            int killedAt = match.steps();
            BufferedReader back = bot(Invite.parse(seat[1]), started);
            assertThat(back.readLine()).isEqualTo("1 " + seat[1]);
            int last = assertHashes(back, 90);
            assertThat(last).isGreaterThan(killedAt + 80);
            assertThat((long) match.read(world -> Pucks.puckOf(world, 1)))
                    .isEqualTo(puck)
                    .isNotZero();
            while (assertHashes(steady, 1) < last) {
                assertThat(match.isConnected(0)).isTrue();
            }

            server.close();
            assertThat(back.lines().reduce((earlier, later) -> later)).contains("the server has closed");
            assertThat(started.get(2).waitFor()).isZero();
        } finally {
            started.forEach(Process::destroyForcibly);
        }
    }

    @Test
    void trafficIsEncryptedAndDamagedOrReplayedDatagramsChangeNothing() throws IOException {
        List<String> heard = new ArrayList<>();
        try (var relay = new Relay(server)) {
            Session session = join(relay.through(match.invite()));
            session.onMessage(message -> heard.add(message.text()));
            playSteps(session, 5);
            var damage = new Random(1);
            relay.change = datagram -> {
                byte[] flipped = datagram.clone();
                flipped[damage.nextInt(flipped.length)] ^= 1 << damage.nextInt(8);
                byte[] stub = Arrays.copyOf(datagram, 13 + damage.nextInt(17));
                stub[12] = (byte) (stub.length - 13);
                byte[] alert = {21, (byte) 254, (byte) 253, 0, 0, 0, 0, 0, 0, 1, 0, 0, 2, 2, 40};
                return List.of(flipped, stub, alert, Arrays.copyOf(datagram, 20), datagram, datagram);
            };
            session.send("a secret plan");
            playSteps(session, 90);
            for (byte[] old : relay.fromClient) {
                relay.sendToServer(old);
            }
            playSteps(session, 30);

            assertThat(heard).containsExactly("a secret plan");
            assertThat(desyncs).isEmpty();
            assertThat(relay.fromClient.stream().filter(datagram -> datagram[0] == 22 && datagram[13] == 16))
                    .as("key exchanges, of which a second connection would have another")
                    .extracting(datagram -> new String(datagram, 25, 32, ISO_8859_1))
                    .satisfies(keys -> assertThat(keys.stream().distinct()).hasSize(1));
            String key = match.invite().code.key();
            assertThat(relay.fromClient)
                    .extracting(datagram -> new String(datagram, ISO_8859_1))
                    .noneMatch(text ->
                            text.contains("secret") || text.replace("-", "").contains(key));
        }
    }

    @Test
    void aHandshakeGetsThroughLoss() throws IOException {
        try (var relay = new Relay(server)) {
            var count = new AtomicInteger();
            relay.change =
                    datagram -> count.incrementAndGet() % 3 == 2 && count.get() < 15 ? List.of() : List.of(datagram);
            Session session = join(relay.through(match.invite()));
            playSteps(session, 10);
            assertThat(session.player()).isZero();
        }
    }

    @Test
    void anAddressThatHasNotAnsweredGetsNoMoreBytesThanItSent() throws IOException {
        List<byte[]> handshake;
        try (var relay = new Relay(server)) {
            playSteps(join(relay.through(match.invite())), 1);
            handshake = List.copyOf(relay.fromClient);
        }
        try (var stranger = new DatagramSocket(0, InetAddress.getLoopbackAddress())) {
            stranger.connect(InetAddress.getLoopbackAddress(), server.port());
            stranger.setSoTimeout(300);
            int answered = 0;
            // The second is a hello with a cookie that was good for another port.
            for (byte[] datagram : List.of(handshake.get(0), handshake.get(1), handshake.get(2), new byte[1])) {
                stranger.send(new DatagramPacket(datagram, datagram.length));
                int bytes = bytesUntilSilence(stranger);
                assertThat(bytes).isLessThanOrEqualTo(datagram.length);
                answered += bytes;
            }
            assertThat(answered).as("cookies").isPositive();
        }
    }

    @Test
    void aWrongCodeIsRefusedByTheHandshake() {
        Invite good = match.invite();
        Session unknown =
                join(good.with(new AccessCode(good.code.identity().equals("AAAA") ? "BBBB" : "AAAA", good.code.key())));
        Session guesser = join(good.with(new AccessCode(good.code.identity(), "A".repeat(16))));
        playUntil(
                "both end",
                () -> unknown.disconnect().isPresent() && guesser.disconnect().isPresent());
        assertThat(Table.reasonOf(unknown)).isEqualTo(Reason.WRONG_CODE);
        assertThat(guesser.disconnect().orElseThrow().message()).endsWith("the handshake did not finish");
        assertThat(match.steps()).isZero();
    }

    @Test
    void aServerIsOnLoopbackAndFreesItsPort() {
        assertThat(match.invite().address()).isEqualTo("127.0.0.1:" + server.port());
        ServerOptions samePort = ServerOptions.defaults().port(server.port());
        assertThatThrownBy(() -> Server.start(samePort))
                .isInstanceOf(UncheckedIOException.class)
                .hasMessageStartingWith("cannot listen on 127.0.0.1:" + server.port());
        server.close();
        try (Server next = Server.start(samePort.name("play.example.com"))) {
            assertThat(next.open(rules).invite().address()).isEqualTo("play.example.com:" + server.port());
        }
    }

    private static int bytesUntilSilence(DatagramSocket socket) throws IOException {
        var packet = new DatagramPacket(new byte[2000], 2000);
        for (int bytes = 0; ; bytes += packet.getLength()) {
            try {
                socket.receive(packet);
            } catch (SocketTimeoutException silence) {
                return bytes;
            }
        }
    }

    private static BufferedReader bot(Invite invite, List<Process> started) throws IOException {
        Process process = Command.java(Bot.class.getName())
                .env("KILN_INVITE", invite)
                .builder()
                .redirectErrorStream(true)
                .start();
        started.add(process);
        return process.inputReader();
    }

    /** Gives the last step. */
    private int assertHashes(BufferedReader bot, int count) throws IOException {
        int step = -1;
        for (int i = 0; i < count; i++) {
            String line = bot.readLine();
            assertThat(line).matches("\\d+ -?\\d+");
            step = Integer.parseInt(line.split(" ")[0]);
            assertThat(line).isEqualTo(step + " " + serversHash(step));
        }
        return step;
    }
}
