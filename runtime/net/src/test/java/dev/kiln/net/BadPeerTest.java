package dev.kiln.net;

import static dev.kiln.net.Pucks.*;
import static dev.kiln.net.Table.FRAME;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.kiln.net.event.Disconnect.Reason;
import dev.kiln.net.event.Message;
import dev.kiln.net.internal.transport.Connection;
import dev.kiln.net.internal.wire.Channel;
import dev.kiln.net.internal.wire.ClientPacket;
import dev.kiln.net.internal.wire.MalformedException;
import dev.kiln.net.internal.wire.Notice;
import dev.kiln.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Whatever a second client does, the first plays on undisturbed. */
class BadPeerTest {
    private final Table table = new Table();
    private final Session honest = table.join();
    private Channel bad;

    @BeforeEach
    void connect() {
        table.idle(1);
        bad = Channel.toServer(table.network.dial(), table.network.now());
    }

    @AfterEach
    void theHonestPlayerWasNeverHeldUp() {
        assertThat(table.match.steps()).isGreaterThan((int) (table.network.now() * 60) - 4);
        assertThat(table.assertAgrees(honest)).isGreaterThan(table.match.steps() - 8);
    }

    @Test
    void randomPacketsAreDropped() {
        hello();
        var packet = new byte[Connection.LARGEST_PACKET];
        run(5, () -> {
            for (int i = 0; i < 50; i++) {
                table.random.nextBytes(packet);
                bad.connection().send(packet, table.random.nextInt(packet.length));
            }
        });
    }

    @Test
    void inputsAndMessagesCountOnlyForTheirSendersSeat() {
        List<Message> heard = new ArrayList<>();
        honest.onMessage(heard::add);
        hello();
        bad.post(new Notice.Chat(0, new byte[] {1}).encode());
        run(2, () -> sendInputs(table.match.steps() + 2, (table.match.steps() & 1L) << 16));
        assertThat(heard).extracting(Message::sender).containsExactly(1);
        assertThat(table.kicksOnServer(0)).isZero();
        assertThat(table.kicksOnServer(1)).isGreaterThan(40);
        assertThatIllegalArgumentException().isThrownBy(() -> honest.input(1));
    }

    @Test
    void inputsForAFarFutureAreNotKept() {
        hello();
        run(2, () -> sendInputs(table.match.steps() + 300, 1));
        assertThat(puckOf(honest.world(), 1)).isEqualTo(World.NONE);
    }

    @Test
    void aFloodOfMessagesIsPassedOnAtTheStatedRate() {
        List<Message> heard = new ArrayList<>();
        honest.onMessage(heard::add);
        hello();
        IntStream.range(0, 1000).forEach(i -> bad.post(new Notice.Chat(0, new byte[1]).encode()));
        run(5, () -> {});
        assertThat(heard).hasSizeBetween(80, 40 + 5 * 10 + 1);
    }

    @Test
    void aFloodOfLargeMessagesIsPassedOnAtTwoKilobytesASecond() {
        List<Message> heard = new ArrayList<>();
        honest.onMessage(heard::add);
        hello();
        IntStream.range(0, 100).forEach(i -> bad.post(new Notice.Chat(0, new byte[1000]).encode()));
        run(5, () -> {});
        assertThat(heard).hasSizeBetween(17, 8 + 5 * 2 + 1);
    }

    @Test
    void connectingAgainBringsNoFreshBurstOfMessages() {
        List<Message> heard = new ArrayList<>();
        honest.onMessage(heard::add);
        for (int visit = 0; visit < 15; visit++) {
            bad = Channel.toServer(table.network.dial(), table.network.now());
            hello();
            IntStream.range(0, 40).forEach(i -> bad.post(new Notice.Chat(0, new byte[1]).encode()));
            run(0.1, () -> {});
            bad.sendGoodbye(new Channel.Goodbye(Reason.LEFT.ordinal(), ""), table.network.now());
            table.frame();
        }
        assertThat(heard).hasSizeBetween(40, 40 + 4 * 10 + 1);
    }

    @Test
    void falseClaimsOfADesyncAreAnsweredSeldom() throws MalformedException {
        hello();
        IntStream.range(0, 100).forEach(i -> bad.post(new Notice.Hashes(60, new int[1]).encode()));
        run(5, () -> {});
        int notices = 0;
        while (bad.take() != null) {
            notices++;
        }
        // A welcome, a roster, the first state, and at most five rounds of evidence and a state.
        assertThat(notices).isBetween(5, 13);
    }

    @Test
    void anOversizedOrMisplacedNoticeEndsTheConnection() {
        hello();
        bad.post(new byte[5000]);
        run(0.5, () -> {});
        assertThat(bad.goodbye().reason()).isEqualTo(Reason.PROTOCOL_ERROR.ordinal());
        assertThat(table.match.isConnected(1)).isFalse();

        connect();
        bad.post(new Notice.Roster(1).encode());
        run(0.5, () -> {});
        assertThat(bad.goodbye().text()).endsWith("it does not start with a hello");
    }

    @Test
    void anotherVersionOfTheProtocolIsToldSo() {
        bad.post(new Notice.ForeignHello(99).encode());
        run(0.5, () -> {});
        assertThat(bad.goodbye().reason()).isEqualTo(Reason.OTHER_VERSION.ordinal());
    }

    @Test
    void idleConnectionsKeepNoPlayerOut() {
        IntStream.range(0, 1000).forEach(i -> table.network.dial());
        Session next = table.join();
        table.play(1);
        assertThat(next.state()).isEqualTo(Session.State.PLAYING);
    }

    @Test
    void aMatchWhoseGameThrowsEndsAlone() {
        Rules throwing = Rules.of("1", CONTROLS, step -> new Pucks(step) {
            @Override
            void afterStep() {
                world.get(World.NONE, KICKS);
            }
        });
        Match doomed = table.network.open(throwing, MatchOptions.defaults());
        List<Throwable> failures = new ArrayList<>();
        doomed.onFailure(failures::add);
        Session player = table.join(throwing, doomed.invite(), SessionOptions.defaults());
        table.play(1);
        assertThat(failures).singleElement().isInstanceOf(IllegalArgumentException.class);
        assertThat(doomed.isClosed()).isTrue();
        assertThat(Table.reasonOf(player)).isEqualTo(Reason.MATCH_ENDED);
    }

    @Test
    void aPlayerWhoComesAndGoesCausesFourRostersASecond() throws MalformedException {
        hello();
        double start = table.network.now();
        int[] visits = {0};
        run(3, () -> {
            if (visits[0]++ % 4 == 0) {
                table.match.remove(2);
            } else if (visits[0] % 4 == 2) {
                table.join();
            }
        });
        run(0.5, () -> {});
        List<Notice> rosters = new ArrayList<>();
        for (byte[] bytes; (bytes = bad.take()) != null; ) {
            rosters.add(Notice.decode(bytes));
        }
        rosters.removeIf(notice -> !(notice instanceof Notice.Roster));
        assertThat(rosters).hasSizeBetween(5, 1 + (int) (4 * (table.network.now() - start)));
        assertThat(rosters).endsWith(new Notice.Roster(table.match.isConnected(2) ? 7 : 3));
    }

    private void hello() {
        var game = rules().newTimeline(0).id;
        bad.post(new Notice.Hello(table.match.invite().code.toString(), false, game).encode());
        run(0.1, () -> {});
    }

    private void sendInputs(int step, long input) {
        var packet = new ClientPacket();
        packet.epoch = 1;
        packet.received = table.match.steps();
        packet.first = step;
        packet.count = 1;
        packet.inputs[0] = input;
        packet.write(bad.beginInputs(table.network.now()), rules().codec);
        bad.sendInputs(table.network.now());
    }

    private void run(double seconds, Runnable mischief) {
        for (double passed = 0; passed < seconds; passed += FRAME) {
            bad.receive(table.network.now(), inputs -> {});
            mischief.run();
            bad.flush(table.network.now());
            table.frame();
        }
    }
}
