package dev.kiln.net;

import static dev.kiln.net.Pucks.*;
import static dev.kiln.net.Table.BAD;
import static dev.kiln.net.Table.reasonOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.net.Session.State;
import dev.kiln.net.event.Disconnect;
import dev.kiln.net.event.Disconnect.Reason;
import dev.kiln.net.event.Message;
import dev.kiln.net.internal.wire.AccessCode;
import dev.kiln.pack.Pack;
import dev.kiln.testing.Bakery;
import dev.kiln.testing.Waves;
import dev.kiln.world.Component;
import dev.kiln.world.EntityKind;
import dev.kiln.world.TextField;
import dev.kiln.world.World;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JoiningTest {
    private static final SessionOptions PLAYER = SessionOptions.defaults();

    private final Table table = new Table();

    @Test
    void aLateJoinerGetsALargeWorldOverABadNetwork() {
        List<Pucks> made = new ArrayList<>();
        Rules rules = Rules.of("1", CONTROLS, step -> {
            made.add(new Pucks(step, made.isEmpty() ? 3000 : 0));
            return made.get(made.size() - 1);
        });
        var large = new Table(1, MatchOptions.defaults(), rules);
        large.join(large.match.invite(), PLAYER.spectator(true));
        large.idle(1);
        large.sessions.remove(0).close();
        Session late = large.join(BAD);
        large.idle(3);
        int step = late.stats().confirmedSteps() - 1;
        assertThat(step).isGreaterThan(200);
        assertThat(made.get(2).hashes)
                .doesNotContainKey(0)
                .containsEntry(step, made.get(0).hashes.get(step));
    }

    @Test
    void aWorldThatHasGrownTooLargeTurnsJoinersAwayAndPlayGoesOn() {
        var page = new Component("Page");
        page.textField("Text", "", 4096);
        EntityKind book = EntityKind.named("Book").with(page);
        Rules growing = Rules.of("1", CONTROLS, step -> new Simulation() {
            private final World world = new World(1, List.of(book));

            @Override
            public World world() {
                return world;
            }

            @Override
            public void update(float seconds) {
                IntStream.range(0, step.number() == 20 ? 520 : 0).forEach(i -> world.spawn(book));
            }
        });
        var large = new Table(1, MatchOptions.defaults().history(0), growing);
        Session first = large.join(large.match.invite(), PLAYER.predictionWindow(1));
        large.idle(0.4);
        Session late = large.join();
        large.idle(0.1);
        assertThat(late.disconnect().orElseThrow().message()).contains("past 4 MiB");
        assertThat(first.state()).isEqualTo(State.PLAYING);
    }

    /** Some 200 kB of noise take three round trips, and the server keeps the inputs of 7.5 seconds. */
    @Test
    void aJoinerWhoseSnapshotIsAlwaysTooOldWhenItArrivesIsToldSo() {
        var page = new Component("Page");
        TextField text = page.textField("Text", "", 4096);
        EntityKind book = EntityKind.named("Book").with(page);
        Rules rules = Rules.of("1", CONTROLS, step -> {
            var world = new World(1, List.of(book));
            var noise = new Random(1);
            for (int i = 0; i < 24; i++) {
                world.set(
                        world.spawn(book),
                        text,
                        new String(noise.ints(4096, 0x100, 0xD000).toArray(), 0, 4096));
            }
            return new Simulation() {
                @Override
                public World world() {
                    return world;
                }

                @Override
                public void update(float seconds) {}
            };
        });
        var large = new Table(1, MatchOptions.defaults().history(0), rules.stepRate(120));
        Session far = large.join(new Conditions(3, 0, 0));
        large.idle(30);
        assertThat(far.disconnect().orElseThrow().message()).contains("too slow");

        Session nearer = large.join(new Conditions(1, 0, 0));
        large.idle(8);
        assertThat(nearer.state()).isEqualTo(State.PLAYING);
    }

    @Test
    void aSessionComesBackByItselfToItsSeatAndItsPuck() {
        Session steady = table.join();
        Session lost = table.join(BAD);
        table.play(3);
        long puck = puckOf(steady.world(), 1);
        lost.simulate(new Conditions(0, 0, 1));
        table.play(20);
        assertThat(lost.state()).isEqualTo(State.RECONNECTING);
        assertThat(steady.isConnected(1)).isFalse();
        table.assertAgrees(steady);

        lost.simulate(BAD);
        int kicks = table.kicksOnServer(1);
        table.play(8);
        assertThat(lost.state()).isEqualTo(State.PLAYING);
        assertThat(lost.stats().confirmedSteps()).isGreaterThan(table.match.steps() - 30);
        assertThat(puckOf(lost.world(), 1)).isEqualTo(puck);
        assertThat(table.kicksOnServer(1)).isGreaterThan(kicks);
        assertThat(table.desyncs).isEmpty();
    }

    @Test
    void aGameThatStoodStillGoesOnWhereTheMatchIs() {
        table.join();
        Session hidden = table.join();
        table.play(1);
        for (int seconds : new int[] {2, 7, 40}) {
            table.sessions.remove(hidden);
            table.play(seconds);
            table.sessions.add(hidden);
            table.play(1.5);
            assertThat(hidden.state()).isEqualTo(State.PLAYING);
            assertThat(hidden.player()).isEqualTo(1);
            assertThat(hidden.stats().steps() - table.match.steps()).isBetween(0, 12);
        }
        assertThat(table.desyncs).isEmpty();
    }

    @Test
    void aSeatIsHeldForItsOwnInviteAndThenGivenUp() {
        var two = new Table(1, MatchOptions.defaults().holdSeats(5), rules().players(2));
        Session steady = two.join();
        Session crashed = two.join();
        two.idle(1);
        Invite own = crashed.seatInvite().orElseThrow();
        two.sessions.remove(crashed);
        two.idle(12);

        Session stranger = two.join();
        Session back = two.join(own, PLAYER);
        two.idle(1);
        assertThat(reasonOf(stranger)).isEqualTo(Reason.FULL);
        assertThat(back.player()).isEqualTo(1);

        Session again = two.join(own, PLAYER);
        two.idle(1);
        assertThat(reasonOf(back)).isEqualTo(Reason.REPLACED);
        assertThat(again.state()).isEqualTo(State.PLAYING);

        two.sessions.remove(again);
        two.idle(16);
        assertThat(puckOf(steady.world(), 1)).isEqualTo(World.NONE);
        Session tooLate = two.join(own, PLAYER);
        Session next = two.join();
        two.idle(1);
        assertThat(reasonOf(tooLate)).isEqualTo(Reason.WRONG_CODE);
        assertThat(puckOf(steady.world(), next.player())).isNotEqualTo(World.NONE);
    }

    @Test
    void leavingFreesTheSeatAtOnceAndRemovingRevokesIt() {
        Session stays = table.join();
        Session leaves = table.join();
        Session removed = table.join();
        table.idle(1);
        Invite old = table.match.invite();
        leaves.close();
        table.match.remove(2);
        table.match.renewInvite();
        Session bySeat = table.join(removed.seatInvite().orElseThrow(), PLAYER);
        Session byMatch = table.join(old, PLAYER);
        table.idle(0.5);
        assertThat(List.of(leaves, removed, bySeat, byMatch))
                .extracting(Table::reasonOf)
                .containsExactly(Reason.LEFT, Reason.REMOVED, Reason.WRONG_CODE, Reason.WRONG_CODE);
        assertThat(List.of(puckOf(stays.world(), 1), puckOf(stays.world(), 2))).containsOnly(World.NONE);

        table.match.close();
        table.idle(0.1);
        assertThat(reasonOf(stays)).isEqualTo(Reason.MATCH_ENDED);
    }

    @Test
    void aCodeOpensOnlyItsOwnMatchOrSeat() {
        Match other = table.network.open(rules(), MatchOptions.defaults().spectators(0));
        Invite reserved = table.match.reserve(0);
        Invite guessed = reserved.with(guess(reserved.code.identity()));
        Session guesser = table.join(guessed, PLAYER);
        Session anybody = table.join();
        Session expected = table.join(reserved, PLAYER);
        Session watcher = table.join(other.invite(), PLAYER.spectator(true));
        table.idle(1);
        assertThat(reasonOf(guesser)).isEqualTo(Reason.WRONG_CODE);
        assertThat(anybody.player()).isEqualTo(1);
        assertThat(expected.player()).isZero();
        assertThat(reasonOf(watcher)).isEqualTo(Reason.FULL);
        assertThat(other.steps()).isZero();
    }

    @Test
    void anotherGameIsTurnedAwayWithTheReason(@TempDir Path folder) {
        Rules rules = rules().content(pack(folder.resolve("a"), "one", 440));
        var versioned = new Table(1, MatchOptions.defaults(), rules);
        Simulation bare = new Simulation() {
            private final World world = new World(1, List.of(WALL));

            @Override
            public World world() {
                return world;
            }

            @Override
            public void update(float seconds) {}
        };
        for (Rules other : List.of(
                Rules.of("pucks 2", CONTROLS, Pucks::new).players(4),
                Rules.of("pucks 1", CONTROLS, step -> bare).players(4),
                rules.stepRate(30),
                rules().content(pack(folder.resolve("b"), "two", 440)),
                rules().content(pack(folder.resolve("c"), "one", 880)))) {
            versioned.join(other, versioned.match.invite(), PLAYER).simulate(BAD);
        }
        versioned.idle(3);
        String build = "the server has another build of 'pucks 1': its kinds, controls, players or step rate differ";
        assertThat(versioned.sessions)
                .extracting(
                        session -> session.disconnect().map(Disconnect::message).orElse("plays"))
                .containsExactly(
                        "the server has version 'pucks 1' of the game, and this is 'pucks 2'",
                        build,
                        build,
                        "the server has another pack for 'pucks 1': its levels or other data differ",
                        "plays");
        assertThat(reasonOf(versioned.sessions.get(0))).isEqualTo(Reason.OTHER_VERSION);
    }

    @Test
    void aLobbyPassesMessagesInOneOrderUntilTheMatchStarts() {
        var lobby = new Table(1, MatchOptions.defaults().lobby(true));
        List<List<String>> heard = List.of(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        lobby.match.onMessage(message -> heard.get(2).add(message.sender() + " " + message.text()));
        for (int i = 0; i < 2; i++) {
            List<String> own = heard.get(i);
            lobby.join(new Conditions(0.15, 0.07, 0.3, 0.2))
                    .onMessage(message -> own.add(message.sender() + " " + message.text()));
            lobby.idle(3);
        }
        for (int i = 0; i < 60; i++) {
            for (Session session : lobby.sessions) {
                assertThat(session.send("grüß " + i)).isTrue();
            }
        }
        lobby.idle(12);
        assertThat(heard.get(0)).hasSize(120).isEqualTo(heard.get(1)).isEqualTo(heard.get(2));
        assertThat(heard.get(0).stream().filter(line -> line.startsWith("1 ")))
                .isEqualTo(IntStream.range(0, 60).mapToObj(i -> "1 grüß " + i).toList());
        assertThat(lobby.sessions).allMatch(session -> session.state() == State.LOBBY && session.isConnected(1));
        assertThat(lobby.match.steps()).isZero();

        lobby.match.send("go");
        lobby.match.start();
        lobby.play(5);
        assertThat(heard.get(1)).endsWith(Message.SERVER + " go");
        assertThat(lobby.sessions).allMatch(session -> lobby.assertAgrees(session) > 200);
    }

    @Test
    void aServerThatNeverAnswersOrNeverComesBackEndsTheSession() {
        Session once = table.join();
        table.idle(1);
        Session never = table.join(new Conditions(0, 0, 1));
        once.simulate(new Conditions(0, 0, 1));
        table.idle(11);
        assertThat(never.disconnect()).contains(new Disconnect(Reason.UNREACHABLE, "localhost:7777 does not answer"));
        table.idle(25);
        assertThat(once.disconnect().orElseThrow()).hasToString("the connection to localhost:7777 was lost");
    }

    /** A code that is well formed, and has only this much right. */
    private static AccessCode guess(String identity) {
        return "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
                .chars()
                .mapToObj(check -> AccessCode.parse(identity + "0".repeat(15) + (char) check))
                .filter(Objects::nonNull)
                .findFirst()
                .orElseThrow();
    }

    private static Pack pack(Path folder, String level, int pitch) {
        return new Bakery(folder)
                .put("level.txt", level)
                .put("beep.wav", Waves.wave(48_000, new float[][] {Waves.tone(pitch, 48_000, 480)}))
                .pack();
    }
}
