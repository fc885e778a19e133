package dev.kiln.net;

import dev.kiln.net.internal.server.MatchRegistry;
import dev.kiln.net.internal.transport.Connection;
import dev.kiln.net.internal.transport.Pipe;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/**
 * A server and its clients in memory, on a clock of their own, for a game's tests. Minutes of play take a moment, and
 * the same seed gives the same run, losses and all. One thread uses it and its sessions.
 *
 * <pre>{@code
 * var network = new SimulatedNetwork(1);
 * Session session = network.join(rules, network.open(rules, MatchOptions.defaults()).invite(), options);
 * session.simulate(new Conditions(0.15, 0.03, 0.1));
 * for (int frame = 0; frame < 3600; frame++) {
 *     network.advance(1 / 60.0);
 *     session.update(1 / 60.0);
 * }
 * }</pre>
 */
public final class SimulatedNetwork {
    private static final double TICK = 0.004;

    private final MatchRegistry registry;

    private final Random random;
    private final List<Client> clients = new ArrayList<>();
    private double now;

    /** A network with no matches, at time 0. */
    public SimulatedNetwork(long seed) {
        random = new Random(seed);
        registry = new MatchRegistry(new Random(random.nextLong()));
    }

    /** As {@link Server#open(Rules, MatchOptions)}. */
    public Match open(Rules rules, MatchOptions options) {
        return new Match(registry, "localhost", ServerOptions.DEFAULT_PORT, rules, options);
    }

    /** As {@link Session#join(Rules, Invite, SessionOptions)}. The line is perfect until {@link Session#simulate}. */
    public Session join(Rules rules, Invite invite, SessionOptions options) {
        var client = new Client(rules, invite, options, to -> dial(), () -> now, new Random(random.nextLong()));
        clients.add(client);
        return new Session(client);
    }

    Connection dial() {
        var end = new Pipe();
        registry.accept(end.otherEnd());
        return end;
    }

    double now() {
        return now;
    }

    /** Lets time pass, in which packets travel and the server runs. Sessions are updated by the caller. */
    public void advance(double seconds) {
        int ticks = (int) Math.ceil(RangeCheck.check("the seconds to pass", seconds, 0, 86_400) / TICK);
        for (int tick = 0; tick < ticks; tick++) {
            now += seconds / ticks;
            pump();
            registry.update(now);
            pump();
        }
    }

    private void pump() {
        for (int i = 0; i < clients.size(); i++) {
            ((ImpairedConnection) clients.get(i).link.channel().connection()).pump();
        }
    }
}
