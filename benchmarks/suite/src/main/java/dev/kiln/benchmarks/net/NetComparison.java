package dev.kiln.benchmarks.net;

import com.sun.management.ThreadMXBean;
import dev.kiln.benchmarks.Bench;
import dev.kiln.benchmarks.Comparison;
import dev.kiln.net.Conditions;
import dev.kiln.net.Invite;
import dev.kiln.net.Match;
import dev.kiln.net.MatchOptions;
import dev.kiln.net.Rules;
import dev.kiln.net.Server;
import dev.kiln.net.ServerOptions;
import dev.kiln.net.Session;
import dev.kiln.net.SessionOptions;
import dev.kiln.net.SimulatedNetwork;
import dev.kiln.net.Stats;
import dev.kiln.world.Body;
import dev.kiln.world.Pose;
import dev.kiln.world.Query;
import dev.kiln.world.World;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** A client's rollbacks beside the server's plain steps, a client's bytes, and the load of real matches on a server. */
public final class NetComparison implements Comparison {
    private static final double FRAME = 1 / 60.0;
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    private final Random random = new Random(1);

    @Override
    public String name() {
        return "net";
    }

    @Override
    public void run(Bench bench) {
        int seconds = bench.option("seconds").map(Integer::parseInt).orElse(10);
        rollback(bench, seconds);
        for (int bodies : new int[] {10, 500}) {
            bandwidth(bench, bodies, seconds);
        }
        for (int matches : new int[] {10, 100}) {
            load(bench, matches, seconds);
        }
    }

    /** The other player's input changes in every step, so the client rolls back in every frame. */
    private void rollback(Bench bench, int seconds) {
        List<Crowd> made = new ArrayList<>();
        Rules rules = Crowd.rules(500, made::add);
        var network = new SimulatedNetwork(1);
        Invite invite = network.open(rules, MatchOptions.defaults().seed(1)).invite();
        Session measured = network.join(rules, invite, SessionOptions.defaults());
        Session other = network.join(rules, invite, SessionOptions.defaults().predictionWindow(1));
        measured.simulate(new Conditions(0.08, 0, 0));
        Crowd server = made.get(0);
        Crowd client = made.get(1);
        Query bodies = measured.world().query(Body.COMPONENT);
        var pose = new Pose();

        int frames = 60 * seconds;
        long nanos = 0;
        double[] bytes = new double[frames];
        for (int frame = -frames; frame < frames; frame++) {
            if (frame == 0) {
                server.steps = server.nanos = client.steps = nanos = 0;
            }
            network.advance(FRAME);
            Crowd.fidget(other.input(), random, 1);
            other.update(FRAME);
            long allocated = THREADS.getCurrentThreadAllocatedBytes();
            long start = System.nanoTime();
            measured.update(FRAME);
            nanos += System.nanoTime() - start;
            bytes[Math.max(frame, 0)] = THREADS.getCurrentThreadAllocatedBytes() - allocated;
            // Only what is drawn is smoothed, which is part of a rollback's cost.
            for (long body = bodies.first(); body != World.NONE; body = bodies.next()) {
                measured.pose(body, pose);
            }
        }
        double replayed = nanos / 1e9 / client.steps;
        double plain = server.nanos / 1e9 / server.steps;
        bench.atMost(
                "rollback of 500 bodies, time over as many plain steps'",
                replayed / plain,
                1.25,
                String.format(
                        Locale.ROOT,
                        "%s against %s, at %.1f steps a frame",
                        Bench.time(8 * replayed),
                        Bench.time(8 * plain),
                        (double) client.steps / frames));
        long growing = Arrays.stream(bytes).filter(count -> count > 0).count();
        bench.atMost(
                "bytes allocated in such a frame",
                Bench.median(bytes),
                0,
                "in " + growing + " of " + frames + " frames the world or a snapshot grew");
    }

    /** The worst case: four players who move both sticks in every step. */
    private void bandwidth(Bench bench, int bodies, int seconds) {
        Rules rules = Crowd.rules(bodies, crowd -> {});
        var network = new SimulatedNetwork(1);
        Invite invite = network.open(rules, MatchOptions.defaults()).invite();
        List<Session> sessions = new ArrayList<>();
        for (int player = 0; player < 4; player++) {
            sessions.add(network.join(rules, invite, SessionOptions.defaults()));
            sessions.get(player).simulate(new Conditions(0.15, 0.03, 0));
        }
        Stats before = sessions.get(0).stats();
        for (int frame = -120; frame < 60 * seconds; frame++) {
            before = frame == 0 ? sessions.get(0).stats() : before;
            network.advance(FRAME);
            for (Session session : sessions) {
                Crowd.fidget(session.input(), random, 1);
                session.update(FRAME);
            }
        }
        Stats after = sessions.get(0).stats();
        double up = (after.bytesSent() - before.bytesSent()) / 1000.0 / seconds;
        double down = (after.bytesReceived() - before.bytesReceived()) / 1000.0 / seconds;
        bench.atMost(
                "kB/s of a client of four among " + bodies + " bodies, the busier way",
                Math.max(up, down),
                8,
                String.format(Locale.ROOT, "%.1f up, %.1f down", up, down));
    }

    /** Real time and real DTLS on loopback. Only the server's thread is counted. */
    private void load(Bench bench, int count, int seconds) {
        Rules rules = Crowd.rules(10, crowd -> {});
        List<Session> sessions = new ArrayList<>();
        List<Match> matches = new ArrayList<>();
        try (Server server = Server.start(ServerOptions.defaults().port(0))) {
            while (matches.size() < count) {
                Match match = server.open(rules);
                matches.add(match);
                for (int player = 0; player < 4; player++) {
                    sessions.add(Session.join(rules, match.invite()));
                }
                play(sessions, () -> sessions.stream().allMatch(each -> each.player() != Session.SPECTATOR));
            }
            long thread = Thread.getAllStackTraces().keySet().stream()
                    .filter(each -> each.getName().equals("kiln-server"))
                    .findFirst()
                    .orElseThrow()
                    .getId();
            playFor(sessions, seconds / 2.0);
            long steps = matches.stream().mapToLong(Match::steps).sum();
            long cpu = THREADS.getThreadCpuTime(thread);
            playFor(sessions, seconds);
            double used = (THREADS.getThreadCpuTime(thread) - cpu) / 1e9;
            steps = matches.stream().mapToLong(Match::steps).sum() - steps;
            bench.note(
                    "matches of four that a core holds, measured at " + count,
                    Math.floor(steps / 60.0 / used),
                    String.format(
                            Locale.ROOT,
                            "%.0f%% of a core, at %.1f steps a second",
                            100 * used / seconds,
                            (double) steps / count / seconds));
            sessions.forEach(Session::close);
        }
    }

    private void playFor(List<Session> sessions, double seconds) {
        long end = System.nanoTime() + (long) (seconds * 1e9);
        play(sessions, () -> System.nanoTime() > end);
    }

    private void play(List<Session> sessions, BooleanSupplier done) {
        for (long before = System.nanoTime(), now; !done.getAsBoolean(); before = now) {
            LockSupport.parkNanos(before + (long) (FRAME * 1e9) - System.nanoTime());
            now = System.nanoTime();
            for (Session session : sessions) {
                Crowd.fidget(session.input(), random, 12);
                session.update((now - before) / 1e9);
                session.disconnect().ifPresent(cause -> {
                    throw new IllegalStateException("a client was cut off: " + cause);
                });
            }
        }
    }
}
