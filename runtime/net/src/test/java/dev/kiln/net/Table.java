package dev.kiln.net;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.net.event.Desync;
import dev.kiln.net.event.Disconnect;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** A match of {@link Pucks} on a simulated network, and those who play it. */
final class Table {
    static final double FRAME = 1 / 60.0;
    static final Conditions BAD = new Conditions(0.15, 0.03, 0.1, 0.02);

    final SimulatedNetwork network;
    final Match match;
    final List<Session> sessions = new ArrayList<>();
    final List<Desync> desyncs = new ArrayList<>();
    final Random random;

    private final List<Pucks> made = new ArrayList<>();
    private final Map<Session, Pucks> simulations = new HashMap<>();
    private final Rules rules;

    Table() {
        this(1, MatchOptions.defaults());
    }

    Table(long seed, MatchOptions options) {
        this(seed, options, null);
    }

    Table(long seed, MatchOptions options, Rules other) {
        rules = other == null ? Pucks.rules(made) : other;
        random = new Random(seed);
        network = new SimulatedNetwork(seed);
        match = network.open(rules, options);
    }

    Session join() {
        return join(match.invite(), SessionOptions.defaults());
    }

    Session join(Conditions conditions) {
        Session session = join();
        session.simulate(conditions);
        return session;
    }

    Session join(Invite invite, SessionOptions options) {
        Session session = join(rules, invite, options);
        if (!made.isEmpty()) {
            simulations.put(session, made.get(made.size() - 1));
        }
        return session;
    }

    Session join(Rules own, Invite invite, SessionOptions options) {
        Session session = network.join(own, invite, options);
        session.onDesync(desyncs::add);
        sessions.add(session);
        return session;
    }

    void frame() {
        network.advance(FRAME);
        sessions.forEach(session -> session.update(FRAME));
    }

    /** Lets time pass with the inputs as they are. */
    void idle(double seconds) {
        for (long frame = Math.round(seconds / FRAME); frame > 0; frame--) {
            frame();
        }
    }

    void play(double seconds) {
        for (long frame = Math.round(seconds / FRAME); frame > 0; frame--) {
            sessions.forEach(session -> Pucks.fidget(session.input(), random));
            frame();
        }
    }

    int kicksOnServer(int player) {
        return match.read(world -> world.get(Pucks.puckOf(world, player), Pucks.KICKS));
    }

    /** Checks that a session is up to date and ran each confirmed step to the server's hash, and gives their number. */
    int assertAgrees(Session session) {
        assertThat(session.state()).isEqualTo(Session.State.PLAYING);
        int confirmed = session.stats().confirmedSteps();
        assertThat(confirmed).isGreaterThan(match.steps() - 45);
        Map<Integer, Long> servers = made.get(0).hashes;
        List<Integer> compared = simulations.get(session).hashes.keySet().stream()
                .filter(step -> step < confirmed)
                .toList();
        assertThat(compared.stream()
                        .filter(step ->
                                !simulations.get(session).hashes.get(step).equals(servers.get(step))))
                .as("steps with another hash than the server's")
                .isEmpty();
        assertThat(desyncs).isEmpty();
        return compared.size();
    }

    static Disconnect.Reason reasonOf(Session session) {
        return session.disconnect().orElseThrow().reason();
    }
}
