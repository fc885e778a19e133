package dev.kiln.net;

import static org.assertj.core.api.Assertions.fail;

import dev.kiln.net.event.Desync;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.AfterEach;

/** A real server on a free port of loopback, with one match. */
abstract class ServerFixture {
    final List<Pucks> made = new ArrayList<>();
    final Rules rules = Pucks.rules(made);
    final Server server = Server.start(ServerOptions.defaults().port(0));
    final Match match = server.open(rules);
    final List<Session> sessions = new ArrayList<>();
    final List<Desync> desyncs = new ArrayList<>();
    final Random random = new Random(1);

    @AfterEach
    void closeAll() {
        sessions.forEach(Session::close);
        server.close();
    }

    Session join(Invite invite) {
        return add(Session.join(rules, invite));
    }

    Session add(Session session) {
        session.onDesync(desyncs::add);
        sessions.add(session);
        return session;
    }

    /** Plays in real time. */
    void playUntil(String what, BooleanSupplier condition) {
        long start = System.nanoTime();
        for (long before = start, now; !condition.getAsBoolean(); before = now) {
            LockSupport.parkNanos(10_000_000);
            now = System.nanoTime();
            if (now - start > 60e9
                    || sessions.stream().allMatch(each -> each.disconnect().isPresent())) {
                fail("gave up waiting until " + what + ": "
                        + sessions.stream().map(Session::disconnect).toList());
            }
            for (Session session : sessions) {
                Pucks.fidget(session.input(), random);
                session.update((now - before) / 1e9);
            }
        }
    }

    /** Plays until a session has confirmed so many more steps. */
    void playSteps(Session session, int steps) {
        playUntil("it plays", () -> session.state() == Session.State.PLAYING);
        int goal = session.stats().confirmedSteps() + steps;
        playUntil("it gets on", () -> session.stats().confirmedSteps() >= goal);
    }

    Long serversHash(int step) {
        return match.read(world -> made.get(0).hashes.get(step));
    }
}
