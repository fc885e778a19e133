package dev.kiln.net;

import static dev.kiln.net.Pucks.*;
import static dev.kiln.net.Table.BAD;
import static dev.kiln.net.Table.FRAME;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kiln.world.Body;
import dev.kiln.world.Pose;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RollbackTest {
    private static final Conditions OUTAGE = new Conditions(0.15, 0.03, 1);
    private static final Conditions FAR = new Conditions(0.15, 0, 0);

    @ParameterizedTest
    @ValueSource(longs = {1, 2})
    void allAgreeOnEveryHashThroughTenMinutesOfABadNetworkAndAnOutage(long seed) {
        var table = new Table(seed, MatchOptions.defaults());
        for (int i = 0; i < 4; i++) {
            table.join(BAD);
        }
        table.join(table.match.invite(), SessionOptions.defaults().spectator(true))
                .simulate(BAD);
        table.play(200);
        table.sessions.forEach(session -> session.simulate(OUTAGE));
        table.play(3);
        table.sessions.forEach(session -> session.simulate(BAD));
        table.play(397);

        assertThat(table.match.steps()).isBetween(35_950, 36_000);
        for (Session session : table.sessions) {
            assertThat(table.assertAgrees(session)).isGreaterThan(35_800);
            assertThat(session.stats().roundTrip()).isBetween(0.12, 0.19);
            assertThat(session.stats().loss()).isBetween(0.05, 0.16);
            if (session.player() != Session.SPECTATOR) {
                assertThat(session.stats().rollbacks()).isGreaterThan(1000);
                assertThat(session.stats().rollbackDepth()).isBetween(1, 24);
                assertThat(table.kicksOnServer(session.player())).isGreaterThan(700);
            }
        }
    }

    @Test
    void eightPlayersAgree() {
        List<Pucks> made = new ArrayList<>();
        var table = new Table(1, MatchOptions.defaults(), rules(made).players(8));
        for (int i = 0; i < 8; i++) {
            table.join(BAD);
        }
        table.play(10);
        assertThat(table.sessions).extracting(Session::player).containsExactlyInAnyOrder(0, 1, 2, 3, 4, 5, 6, 7);
        assertThat(made)
                .extracting(each -> each.hashes.get(500))
                .containsOnly(made.get(0).hashes.get(500));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 3})
    void ownInputShowsAfterTheInputDelayAndIsNeverTakenBack(int delay) {
        var table = new Table();
        Session session =
                table.join(table.match.invite(), SessionOptions.defaults().inputDelay(delay));
        session.simulate(FAR);
        table.idle(3);
        long rollbacks = session.stats().rollbacks();
        long puck = puckOf(session.world(), 0);

        session.input().set(X, 1);
        for (int frame = 0; frame < delay; frame++) {
            table.frame();
            assertThat(session.world().get(puck, Body.X)).isEqualTo(-7);
        }
        table.frame();
        assertThat(session.world().get(puck, Body.X)).isCloseTo(-7 + 3 / 60f, within(1e-4f));
        table.idle(1);
        assertThat(session.stats().rollbacks()).isEqualTo(rollbacks);
    }

    @Test
    void lostPacketsDelayFewInputsAndLoseNoTap() {
        var table = new Table();
        Session session = table.join(BAD);
        table.idle(3);
        long rollbacks = session.stats().rollbacks();
        for (int tap = 0; tap < 400; tap++) {
            session.input().set(KICK, true).set(KICK, false);
            table.idle(0.1);
        }
        table.idle(1);
        assertThat(table.kicksOnServer(0)).isEqualTo(400);
        // Alone, a player is wrong only about an input that came late. Without redundancy that would be 1 in 10.
        assertThat(session.stats().rollbacks() - rollbacks).isLessThan(8);
    }

    @Test
    void aRoundTripBeyondTheWindowBecomesInputDelay() {
        var table = new Table();
        Session session =
                table.join(table.match.invite(), SessionOptions.defaults().predictionWindow(4));
        session.simulate(new Conditions(0.3, 0.01, 0));
        table.play(4);
        int before = session.stats().steps();
        for (int frame = 0; frame < 300; frame++) {
            table.play(FRAME);
            assertThat(session.stats().steps() - session.stats().confirmedSteps())
                    .isLessThanOrEqualTo(4);
        }
        assertThat(session.stats().steps() - before).isBetween(297, 303);
        assertThat(session.stats().inputDelay()).isBetween(14, 24);
        table.assertAgrees(session);

        session.simulate(Conditions.NONE);
        table.play(10);
        assertThat(session.stats().inputDelay()).isLessThanOrEqualTo(2);
    }

    /** The display runs at 144 Hz by a clock that is 2% fast or slow, and the round trip grows on the way. */
    @ParameterizedTest
    @ValueSource(doubles = {0.98, 1.02})
    void clocksKeepInStepWithNoJumpOnScreen(double drift) {
        var table = new Table();
        Session session = table.join(new Conditions(0.05, 0.01, 0.05));
        table.idle(3);
        long puck = puckOf(session.world(), 0);
        var pose = new Pose();
        session.input().set(X, 0.1f);
        table.idle(1);
        float stride = 3 * 13 / 127f / 144;
        float x = session.pose(puck, pose).x();
        for (int frame = 0; frame < 144 * 30; frame++) {
            if (frame == 144 * 10) {
                session.simulate(new Conditions(0.12, 0.01, 0.05));
            }
            table.network.advance(1 / 144.0);
            session.update(drift / 144);
            assertThat((session.pose(puck, pose).x() - x) / stride).isBetween(0.8f, 1.2f);
            x = pose.x();
        }
        assertThat(session.stats().steps() - table.match.steps()).isBetween(4, 10);
    }

    @Test
    void aCorrectionIsSpreadOverFrames() {
        var table = new Table();
        Session runner = table.join(FAR);
        Session watcher = table.join(FAR);
        table.idle(3);
        long puck = puckOf(watcher.world(), runner.player());
        var pose = new Pose();
        float shown = watcher.pose(puck, pose).y();
        float real = shown;
        float longestShown = 0;
        float longestReal = 0;
        runner.input().set(Y, 1);
        for (int frame = 0; frame < 70; frame++) {
            table.frame();
            longestShown =
                    Math.max(longestShown, Math.abs(watcher.pose(puck, pose).y() - shown));
            longestReal = Math.max(longestReal, watcher.world().get(puck, Body.Y) - real);
            shown = pose.y();
            real = watcher.world().get(puck, Body.Y);
        }
        float stride = 3 / 60f;
        assertThat(longestReal).isGreaterThan(9 * stride);
        assertThat(longestShown).isLessThan(3.5f * stride);
        assertThat(shown).isCloseTo(real, within(1.1f * stride));
    }

    @Test
    void cuesFireOnceHoweverOftenTheirStepsAreReplayed() {
        var table = new Table();
        Session kicker = table.join(BAD);
        table.idle(1);
        Session other = table.join(BAD);
        var fired = new int[4];
        kicker.onCue(KICKED, (puck, x, y) -> fired[0]++);
        kicker.onCue(SCORED, (puck, x, y) -> fired[1]++);
        other.onCue(KICKED, (puck, x, y) -> fired[2]++);
        other.onCue(SCORED, (puck, x, y) -> fired[3]++);
        table.idle(3);

        for (int frame = 0; frame < 3000; frame++) {
            kicker.input().set(KICK, frame % 30 == 0);
            other.input().set(X, table.random.nextFloat(-1, 1));
            table.frame();
            if (frame == 2) {
                assertThat(fired).as("before the server has it").containsExactly(1, 0, 0, 0);
            }
        }
        table.idle(1);
        assertThat(kicker.stats().rollbacks()).isGreaterThan(1000);
        assertThat(fired).containsOnly(100);
    }

    @ParameterizedTest
    @ValueSource(ints = {4, 400})
    void aClientOfFourNeedsAtMostEightKilobytesASecondWhateverTheWorldHolds(int balls) {
        Rules rules = Rules.of("1", CONTROLS, step -> new Pucks(step, balls)).players(4);
        var table = new Table(1, MatchOptions.defaults(), rules);
        for (int i = 0; i < 4; i++) {
            table.join(FAR);
        }
        table.play(2);
        Stats before = table.sessions.get(0).stats();
        table.play(3);
        Stats after = table.sessions.get(0).stats();
        assertThat(after.confirmedSteps() - before.confirmedSteps()).isGreaterThan(170);
        assertThat((after.bytesSent() - before.bytesSent()) / 3).isBetween(3000L, 8000L);
        assertThat((after.bytesReceived() - before.bytesReceived()) / 3).isBetween(3000L, 8000L);
    }
}
