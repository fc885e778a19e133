package dev.kiln.net.internal.server;

import dev.kiln.net.event.Disconnect.Reason;
import dev.kiln.net.internal.rollback.MatchTimeline;
import dev.kiln.net.internal.transport.Connection;
import dev.kiln.net.internal.wire.AccessCode;
import dev.kiln.net.internal.wire.MalformedException;
import dev.kiln.net.internal.wire.Notice;
import dev.kiln.net.internal.wire.Protocol;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * A server without its sockets. It holds the matches, and passes each new connection to the one whose code it brings.
 * Its monitor guards it and all its matches.
 */
public final class MatchRegistry {
    private static final int MOST_MATCHES = 10_000;
    /** The most connections that have shown no code yet, and the most that are being closed. */
    private static final int MOST_UNIDENTIFIED = 256;

    private final Random random;
    private final Map<String, Ticket> tickets = new ConcurrentHashMap<>();
    private final List<Room> rooms = new ArrayList<>();
    private final List<Peer> arriving = new ArrayList<>();
    private final List<Peer> leaving = new ArrayList<>();

    private double now;
    private boolean closed;

    /** What a code opens: one seat, or with none, any that is free. */
    private record Ticket(
            AccessCode code, Room room, @Nullable Seat seat) {}

    /** @param random makes the codes */
    public MatchRegistry(Random random) {
        this.random = random;
    }

    public synchronized Room open(MatchTimeline timeline, Room.Settings settings) {
        if (closed || rooms.size() == MOST_MATCHES) {
            throw new IllegalStateException(
                    closed ? "the server is closed" : "a server holds 10,000 matches; close those that are over");
        }
        var room = new Room(this, timeline, settings);
        rooms.add(room);
        return room;
    }

    /** A seed for a match's world. Any thread may ask. */
    public long nextSeed() {
        return random.nextLong();
    }

    AccessCode issue(Room room, @Nullable Seat seat) {
        AccessCode code;
        do {
            code = AccessCode.random(random);
        } while (tickets.putIfAbsent(code.identity(), new Ticket(code, room, seat)) != null);
        return code;
    }

    void revoke(AccessCode code) {
        tickets.remove(code.identity());
    }

    /** The key that goes with an identity, or null. Any thread may ask, without the monitor. */
    public @Nullable String key(String identity) {
        Ticket ticket = tickets.get(identity);
        return ticket == null ? null : ticket.code.key();
    }

    public double now() {
        return now;
    }

    public void accept(Connection connection) {
        addBounded(arriving, new Peer(connection, now));
    }

    void dismiss(Peer peer, Reason reason, String text) {
        peer.dismiss(reason, text, now);
        addBounded(leaving, peer);
    }

    /** The oldest gives way, so that idle connections cannot keep players out. */
    private static void addBounded(List<Peer> peers, Peer peer) {
        if (peers.size() == MOST_UNIDENTIFIED) {
            peers.remove(0).channel.connection().close();
        }
        peers.add(peer);
    }

    public void update(double time) {
        now = time;
        for (int i = 0; i < arriving.size(); i++) {
            if (!awaitHello(arriving.get(i))) {
                arriving.remove(i--);
            }
        }
        // A handler may open a match meanwhile.
        for (int i = 0; i < rooms.size(); i++) {
            rooms.get(i).update(now);
            if (rooms.get(i).isClosed()) {
                rooms.remove(i--);
            }
        }
        for (int i = 0; i < leaving.size(); i++) {
            if (!leaving.get(i).linger(now)) {
                leaving.remove(i--);
            }
        }
    }

    /** Returns whether it is still waiting for the peer's hello. */
    private boolean awaitHello(Peer peer) {
        peer.channel.receive(now, peer);
        try {
            Notice first = peer.nextNotice(now);
            if (first instanceof Notice.Hello hello) {
                admit(peer, hello);
            } else if (first instanceof Notice.ForeignHello) {
                dismiss(peer, Reason.OTHER_VERSION, "the server has another version of the game's engine");
            } else if (first != null) {
                throw new MalformedException("it does not start with a hello");
            } else if (peer.isGone(now) || now - peer.arrivedAt > Protocol.TIMEOUT) {
                peer.channel.connection().close();
            } else {
                return true;
            }
        } catch (MalformedException e) {
            dismiss(peer, Reason.PROTOCOL_ERROR, "the server cannot read what the game sent: " + e.getMessage());
        }
        return false;
    }

    private void admit(Peer peer, Notice.Hello hello) {
        AccessCode code = AccessCode.parse(hello.code());
        Ticket ticket = code == null ? null : tickets.get(code.identity());
        if (code == null || ticket == null || !ticket.code.hasKeyOf(code)) {
            dismiss(peer, Reason.WRONG_CODE, Protocol.UNKNOWN_CODE);
            return;
        }
        String mismatch = ticket.room.timeline.id.mismatch("the server", hello.game());
        if (mismatch != null) {
            dismiss(peer, Reason.OTHER_VERSION, mismatch);
        } else if (hello.spectator()) {
            ticket.room.admitSpectator(peer, code);
        } else {
            ticket.room.admitPlayer(peer, ticket.seat);
        }
    }

    /** Ends all matches. */
    public void close() {
        closed = true;
        rooms.forEach(room -> room.close("the server has closed"));
    }

    /** Whether all goodbyes have been answered, or given up on. */
    public boolean hasClosedAll() {
        return leaving.isEmpty();
    }
}
