package dev.kiln.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.kiln.net.event.Disconnect.Reason;
import dev.kiln.net.event.Message;
import dev.kiln.net.internal.rollback.CueQueue;
import dev.kiln.net.internal.rollback.MatchTimeline;
import dev.kiln.net.internal.rollback.ReplayWriter;
import dev.kiln.net.internal.server.MatchRegistry;
import dev.kiln.net.internal.server.Room;
import dev.kiln.net.internal.transport.Pipe;
import dev.kiln.world.Component;
import dev.kiln.world.EntityKind;
import dev.kiln.world.Snapshot;
import dev.kiln.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/**
 * The limits of a match in the manual, each at its last value and just past it. Floods are in {@link BadPeerTest}, and
 * rates in {@link ChannelRatesTest}.
 */
class LimitsTest {
    private static final SessionOptions WATCHING =
            SessionOptions.defaults().spectator(true).predictionWindow(1);

    @Test
    void rulesAndOptions() {
        assertMost(8, Pucks.rules()::players);
        assertMost(120, Pucks.rules()::stepRate);
        assertMost(64, length -> Rules.of("1".repeat(length), Pucks.CONTROLS, Pucks::new));
        assertMost(64, MatchOptions.defaults()::spectators);
        assertMost(512, MatchOptions.defaults()::history);
        assertMost(86_400, MatchOptions.defaults()::holdSeats);
        assertMost(60, SessionOptions.defaults()::inputDelay);
        assertMost(120, SessionOptions.defaults()::predictionWindow);
    }

    @Test
    void aMessageHasAKilobyteAndOnlySoManyWait() {
        var table = new Table();
        Session session = table.join();
        table.idle(0.5);
        assertMost(1024, size -> table.match.send(new byte[size]));
        assertMost(1024, size -> session.send(new byte[size]));
        int taken = 0;
        for (int i = 0; i < 300; i++) {
            taken += session.send("hello") ? 1 : 0;
            if (i % 50 == 0) {
                session.update(0);
            }
        }
        assertThat(taken + 1).isEqualTo(128);
    }

    @Test
    void aClientThatHasTooMuchToReadMustConnectAgain() {
        var table = new Table();
        table.join();
        table.idle(0.5);
        IntStream.range(0, 1024).forEach(i -> table.match.send("news"));
        table.network.advance(0.001);
        assertThat(table.match.isConnected(0)).isTrue();
        IntStream.range(0, 65).forEach(i -> table.match.send("news"));
        table.network.advance(0.001);
        assertThat(table.match.isConnected(0)).isFalse();
    }

    @Test
    void aFullMatchInWhichAllChatWithoutPauseDropsNobodyAndHearsEverybody() {
        var table = new Table(
                1,
                MatchOptions.defaults().spectators(64).lobby(true),
                Pucks.rules().players(8));
        IntStream.range(0, 8).forEach(i -> table.join(Table.BAD));
        IntStream.range(0, 64).forEach(i -> table.join(table.match.invite(), WATCHING));
        table.idle(1.5);
        table.join(table.match.invite(), WATCHING);
        table.idle(0.1);
        assertThat(Table.reasonOf(table.sessions.remove(72))).isEqualTo(Reason.FULL);
        List<Message> heard = new ArrayList<>();
        table.sessions.get(0).onMessage(heard::add);
        for (int frame = 0; frame < 12 * 60; frame++) {
            for (int i = 0; i < table.sessions.size(); i++) {
                table.sessions.get(i).send(Integer.toString(i));
            }
            table.frame();
            assertThat(table.match.spectators()).isEqualTo(64);
            assertThat(IntStream.range(0, 8).allMatch(table.match::isConnected)).isTrue();
        }
        assertThat(heard.stream().map(Message::text).distinct()).hasSize(72);
        assertThat(heard.stream().filter(message -> message.sender() == Session.SPECTATOR))
                .hasSizeBetween(200, 80 + 12 * 20 + 1);
    }

    @Test
    void aServerHoldsTenThousandMatches() {
        var registry = new MatchRegistry(new Random(1));
        MatchTimeline shared = Pucks.rules().players(2).newTimeline(0);
        var settings = new Room.Settings(0, false, 0);
        IntStream.range(0, 10_000).forEach(i -> registry.open(shared, settings));
        assertThatIllegalStateException()
                .isThrownBy(() -> registry.open(shared, settings))
                .withMessageContaining("10,000 matches");
    }

    @Test
    void aRecordingStopsGrowingAtItsLimit() {
        MatchTimeline timeline = Pucks.rules().players(8).newTimeline(0);
        var writer = new ReplayWriter(timeline.format, timeline.id);
        for (int step = 0; step < 2_400_000; step++) {
            for (int player = 0; player < 8; player++) {
                timeline.inputs.input(step, player, -(step & 1));
            }
            writer.add(timeline.inputs, step, 0);
        }
        assertThat(writer.toBytes().length).isBetween(64 << 20, (64 << 20) + 100);
    }

    @Test
    void theOldestOfTooManyConnectionsWithNoCodeIsClosed() {
        var registry = new MatchRegistry(new Random(1));
        List<Pipe> pipes = IntStream.range(0, 257).mapToObj(i -> new Pipe()).toList();
        pipes.forEach(registry::accept);
        assertThat(pipes).filteredOn(pipe -> !pipe.isOpen()).containsExactly(pipes.get(0));
    }

    @Test
    void aSilentClientIsDroppedAfterTenSeconds() {
        var table = new Table();
        table.join();
        table.idle(0.5);
        table.network.advance(9.8);
        assertThat(table.match.isConnected(0)).isTrue();
        table.network.advance(0.3);
        assertThat(table.match.isConnected(0)).isFalse();
    }

    @Test
    void aWorldOfFourMebibytesCannotBeHosted() {
        var page = new Component("Page");
        page.textField("Text", "", 4096);
        EntityKind book = EntityKind.named("Book").with(page);
        var world = new World(1, List.of(book));
        Rules rules = Rules.of("1", Pucks.CONTROLS, step -> new Simulation() {
            @Override
            public World world() {
                return world;
            }

            @Override
            public void update(float seconds) {}
        });
        var last = new Snapshot();
        var next = new Snapshot();
        while (world.snapshot(next).size() < 4 << 20) {
            world.snapshot(last);
            IntStream.range(0, 10).forEach(i -> world.spawn(book));
        }
        var network = new SimulatedNetwork(1);
        MatchOptions options = MatchOptions.defaults().history(0);
        assertThatIllegalStateException()
                .isThrownBy(() -> network.open(rules, options))
                .withMessageContaining("can have 4096");
        world.restore(last);
        assertThat(network.open(rules, options).isClosed()).isFalse();
    }

    @Test
    void aFloodOfPredictedCuesCrowdsOutNoConfirmedOne() {
        var cues = new CueQueue();
        List<Cue> fired = new ArrayList<>();
        for (Cue cue : List.of(Pucks.KICKED, Pucks.SCORED)) {
            cues.on(cue, (entity, x, y) -> fired.add(cue));
        }
        IntStream.range(0, 2049).forEach(entity -> cues.emit(Pucks.KICKED, false, entity, 0, 0, 0));
        cues.emit(Pucks.SCORED, true, 0, 0, 0, 0);
        cues.fire(1, 1);
        assertThat(fired.indexOf(Pucks.SCORED)).isEqualTo(2048);
    }

    private static void assertMost(int most, IntConsumer use) {
        use.accept(most);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> use.accept(most + 1))
                .withMessageContaining("to " + most);
    }
}
