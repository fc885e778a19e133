package dev.kiln.net;

import static dev.kiln.net.Pucks.*;
import static dev.kiln.net.Table.BAD;
import static dev.kiln.net.Table.FRAME;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.kiln.net.event.Desync;
import dev.kiln.net.event.Disconnect;
import dev.kiln.world.Body;
import dev.kiln.world.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/** Comparing hashes: against the server, against a second run, and against a recording. */
class DesyncTest {
    /** In step 200 alone, a wall has another friction, and nothing comes of it. */
    private static final Rules SLIPS = rulesOf(step -> new Pucks(step) {
        @Override
        void afterStep() {
            if (step.number() == 200 || step.number() == 201) {
                world.set(world.first(WALL), Body.FRICTION, step.number() == 200 ? 0.25f : 0.6f);
            }
        }
    });

    @Test
    void aDesyncNamesTheFirstStepEntityAndFieldOnBothEndsAndPlayGoesOn() {
        var table = new Table();
        List<Desync> reported = new ArrayList<>();
        table.match.onDesync(reported::add);
        table.join(BAD);
        table.idle(1);
        Session faulty = table.join(SLIPS, table.match.invite(), SessionOptions.defaults());
        faulty.simulate(BAD);
        table.play(10);

        var expected = new Desync(1, 200, "Wall 0:1, Body.Friction: 0.25 against 0.6 on the server");
        assertThat(table.desyncs).containsExactly(expected);
        assertThat(reported).containsExactly(expected);
        assertThat(faulty.stats().confirmedSteps()).isGreaterThan(table.match.steps() - 30);
    }

    @Test
    void withNoHistoryADesyncStillNamesItsStep() {
        var table = new Table(1, MatchOptions.defaults().history(0));
        table.match.onDesync(desync -> {});
        table.join(SLIPS, table.match.invite(), SessionOptions.defaults()).simulate(BAD);
        table.play(6);
        assertThat(table.desyncs).singleElement().asString().startsWith("desync of player 0 in step 200: that step");
    }

    @Test
    void aSyncTestPlaysASoundGameAsALocalMatchDoes() {
        Session tested = Session.syncTest(rules(), 2, 7);
        Session plain = Session.local(rules(), 2, 7);
        var kicks = new int[1];
        tested.onCue(KICKED, (puck, x, y) -> kicks[0]++);
        play(tested, 600);
        play(plain, 600);
        World world = plain.world();
        assertThat(tested.world().hash()).isEqualTo(world.hash());
        assertThat(tested.stats().rollbacks()).isEqualTo(600);
        assertThat(tested.stats().rollbackDepth()).isEqualTo(8);
        assertThat(kicks[0])
                .isPositive()
                .isEqualTo(world.get(puckOf(world, 0), KICKS) + world.get(puckOf(world, 1), KICKS));
    }

    @Test
    void aSyncTestFindsACounterOutsideTheWorld() {
        Rules counting = rulesOf(step -> new Pucks(step) {
            private int count;

            @Override
            void afterStep() {
                world.set(puckOf(world, 0), KICKS, step.number() < 40 ? 0 : ++count);
            }
        });
        assertThatIllegalStateException()
                .isThrownBy(() -> play(Session.syncTest(counting, 1, 1), 100))
                .withMessageStartingWith(
                        "step 40 gave another result when it was run again: Puck 8:1, Driver.Kicks: 1 against 2;");
    }

    @Test
    void aSyncTestFindsAnIdThatALateJoinerWouldLack() {
        Rules remembering = rulesOf(step -> new Pucks(step) {
            private long puck;

            @Override
            void afterStep() {
                if (step.joined(0)) {
                    puck = puckOf(world, 0);
                }
                if (puck != World.NONE) {
                    world.set(puck, KICKS, step.number());
                }
            }
        });
        assertThatIllegalStateException()
                .isThrownBy(() -> play(Session.syncTest(remembering, 1, 1), 100))
                .withMessageContaining("as a player who joins late has: Puck 8:1, Driver.Kicks: 22 against");
    }

    @Test
    void theServersAndAClientsRecordingsReplayToTheSameWorlds() {
        var table = new Table();
        table.match.startRecording();
        table.join(BAD);
        table.play(2);
        Session late = table.join(BAD);
        late.startRecording();
        table.play(8);
        table.match.close();

        List<Pucks> made = new ArrayList<>();
        Session whole = replay(rules(made), table.match.recording(), table.desyncs);
        Session part = replay(rules(made), late.recording(), table.desyncs);
        assertThat(whole.stats().steps()).isEqualTo(table.match.steps());
        assertThat(whole.world().hash()).isEqualTo(table.match.read(World::hash));
        assertThat(part.stats().steps()).isEqualTo(late.stats().confirmedSteps());
        assertThat(made.get(0).hashes).containsAllEntriesOf(made.get(1).hashes);
        assertThat(made.get(1).hashes).hasSizeGreaterThan(400);
        assertThat(table.desyncs).isEmpty();

        replay(SLIPS, table.match.recording(), table.desyncs);
        assertThat(table.desyncs).extracting(Desync::step).containsExactly(200);
    }

    @Test
    void aRecordingThatIsDamagedOrOfAnotherGameIsRefused() {
        Session session = Session.local(rules(), 1, 1);
        session.startRecording();
        play(session, 50);
        byte[] good = session.recording();
        for (int length = 0; length < good.length; length += 7) {
            byte[] cut = Arrays.copyOf(good, length);
            assertThatIllegalArgumentException().isThrownBy(() -> Session.replay(rules(), cut));
        }
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Session.replay(Rules.of("pucks 2", CONTROLS, Pucks::new), good))
                .withMessageStartingWith("the recording has version 'pucks 1' of the game, and this is 'pucks 2'");
    }

    private static Rules rulesOf(Function<Step, Simulation> simulations) {
        return Rules.of("pucks 1", CONTROLS, simulations).players(4);
    }

    private static void play(Session session, int frames) {
        var random = new Random(1);
        for (int frame = 0; frame < frames; frame++) {
            for (int player = 0; session.isConnected(player); player++) {
                fidget(session.input(player), random);
            }
            session.update(FRAME);
        }
    }

    private static Session replay(Rules rules, byte[] recording, List<Desync> desyncs) {
        Session session = Session.replay(rules, recording);
        session.onDesync(desyncs::add);
        while (session.state() != Session.State.ENDED) {
            session.update(0.25);
        }
        assertThat(Table.reasonOf(session)).isEqualTo(Disconnect.Reason.MATCH_ENDED);
        return session;
    }
}
