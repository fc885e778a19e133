package dev.kiln.examples.arena;

import static dev.kiln.examples.arena.Brawl.*;
import static dev.kiln.examples.arena.Kinds.*;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.net.Conditions;
import dev.kiln.net.Match;
import dev.kiln.net.MatchOptions;
import dev.kiln.net.PlayerInput;
import dev.kiln.net.Rules;
import dev.kiln.net.Session;
import dev.kiln.net.SessionOptions;
import dev.kiln.net.SimulatedNetwork;
import dev.kiln.net.event.Desync;
import dev.kiln.world.Body;
import dev.kiln.world.Query;
import dev.kiln.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class BrawlTest {
    private final Rules rules = Brawl.rules();
    private final Random random = new Random(1);

    @Test
    void allStateIsInTheWorldAndNothingLeavesTheArena() {
        Session session = Session.syncTest(rules, 4, 1);
        var hits = new int[1];
        session.onCue(STRUCK, (fighter, x, y) -> hits[0]++);
        for (int frame = 0; frame < 3600; frame++) {
            for (int player = 0; player < 4; player++) {
                mash(session.input(player));
            }
            session.update(1 / 60.0);
        }
        assertThat(hits[0]).isPositive();
        World world = session.world();
        Query things = world.query(MISSILE);
        for (long thing = things.first(); thing != World.NONE; thing = things.next()) {
            assertThat(world.get(thing, Body.X)).isBetween(0.5f, 31.5f);
            assertThat(world.get(thing, Body.Y)).isBetween(-2f, 16.5f);
        }
    }

    @Test
    void aFighterRunsUpTheSlope() {
        Session session = Session.local(rules, 1, 1);
        session.input().set(RUN, -1);
        run(session, 200);
        World world = session.world();
        long fighter = world.first(FIGHTER);
        assertThat(world.get(fighter, Body.X)).isLessThan(3);
        assertThat(world.get(fighter, Body.Y)).as("the floor is at 16.5").isLessThan(14);
    }

    @Test
    void fiveHitsWinARoundAndTheNextStartsAfresh() {
        Session session = Session.local(rules, 2, 1);
        var wins = new int[1];
        session.onCue(WON, (fighter, x, y) -> wins[0]++);
        run(session, 1);
        World world = session.world();
        long thrower = world.first(FIGHTER);
        Query fighters = world.query(FIGHTER);
        fighters.first();
        long target = fighters.next();
        long crate = world.first(CRATE);
        for (int hit = 1; hit <= POINTS_TO_WIN; hit++) {
            place(world, thrower, 14, 7.2f);
            place(world, crate, 13.2f, 7.3f);
            place(world, target, 18.7f, 7.2f);
            for (int press = 0; press < 2; press++) {
                session.input().set(GRAB, true).set(GRAB, false);
                run(session, 30);
            }
            assertThat(world.get(thrower, POINTS)).isEqualTo(hit);
        }
        assertThat(wins[0]).isEqualTo(1);
        run(session, 240);
        assertThat(world.get(thrower, POINTS)).isZero();
    }

    @Test
    void itIsPlayedOverABadNetworkWithNoDesync() {
        var network = new SimulatedNetwork(1);
        Match match = network.open(rules, MatchOptions.defaults());
        List<Session> sessions = new ArrayList<>();
        List<Desync> desyncs = new ArrayList<>();
        for (int player = 0; player < 4; player++) {
            Session session = network.join(rules, match.invite(), SessionOptions.defaults());
            session.simulate(new Conditions(0.15, 0.03, 0.1));
            session.onDesync(desyncs::add);
            sessions.add(session);
        }
        for (int frame = 0; frame < 1800; frame++) {
            network.advance(1 / 60.0);
            for (Session session : sessions) {
                mash(session.input());
                session.update(1 / 60.0);
            }
        }
        assertThat(desyncs).isEmpty();
        assertThat(sessions).allMatch(session -> session.stats().confirmedSteps() > 1750);
    }

    private void mash(PlayerInput input) {
        if (random.nextInt(10) == 0) {
            input.set(RUN, random.nextInt(3) - 1)
                    .set(JUMP, random.nextInt(3) == 0)
                    .set(GRAB, random.nextBoolean());
        }
    }

    private static void place(World world, long body, float x, float y) {
        world.set(body, Body.POSITION, x, y);
        world.set(body, Body.VELOCITY, 0, 0);
    }

    private static void run(Session session, int frames) {
        for (int frame = 0; frame < frames; frame++) {
            session.update(1 / 60.0);
        }
    }
}
