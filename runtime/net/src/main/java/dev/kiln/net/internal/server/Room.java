package dev.kiln.net.internal.server;

import dev.kiln.net.event.Desync;
import dev.kiln.net.event.Disconnect.Reason;
import dev.kiln.net.event.Message;
import dev.kiln.net.internal.rollback.MatchTimeline;
import dev.kiln.net.internal.transport.RateLimit;
import dev.kiln.net.internal.wire.AccessCode;
import dev.kiln.net.internal.wire.MalformedException;
import dev.kiln.net.internal.wire.Notice;
import dev.kiln.net.internal.wire.Protocol;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One match on a server: who is in it, and its steps. It steps by the clock, with whatever inputs have come,
 * and stands still while nobody is connected.
 */
public final class Room {
    /** An overloaded server runs late, and lets the other matches have their turn. */
    private static final int MOST_STEPS_AT_ONCE = 4;

    private static final double LONGEST_BACKLOG = 0.5;

    /** All spectators together. With 10 from each player, that is what a slow and lossy connection still delivers. */
    private static final int SPECTATOR_NOTICES_PER_SECOND = 20;

    public final MatchTimeline timeline;
    public final Seat[] seats;

    public Consumer<Message> messages = message -> {};
    public Consumer<Desync> desyncs = desync -> System.err.println("kiln: " + desync);
    public Consumer<Throwable> failures = Throwable::printStackTrace;
    public boolean started;

    private final MatchRegistry registry;
    private final Settings settings;
    private final CheckpointCache checkpoints;
    private final List<Peer> peers = new ArrayList<>();

    /** The limits of peers that have gone. Newcomers take them over, so connecting again brings no fresh burst. */
    private final List<RateLimit> usedLimits = new ArrayList<>();

    private final RateLimit spectatorNotices =
            new RateLimit(SPECTATOR_NOTICES_PER_SECOND, 4 * SPECTATOR_NOTICES_PER_SECOND);

    private AccessCode code;
    private int nextSpectator;
    private double nextStepAt;
    private boolean closed;

    /** @param seatSeconds how long a seat is held for a player who has lost the connection */
    public record Settings(int spectators, boolean lobby, int seatSeconds) {}

    Room(MatchRegistry registry, MatchTimeline timeline, Settings settings) {
        this.registry = registry;
        this.timeline = timeline;
        this.settings = settings;
        checkpoints = new CheckpointCache(timeline);
        seats = new Seat[timeline.format.players()];
        Arrays.setAll(seats, player -> new Seat(player, timeline.format));
        started = !settings.lobby();
        code = registry.issue(this, null);
    }

    public AccessCode code() {
        return code;
    }

    public void renewCode() {
        registry.revoke(code);
        code = registry.issue(this, null);
    }

    /** A seat's own code, which is made if it has none. */
    public AccessCode codeOf(Seat seat) {
        if (seat.code == null) {
            seat.code = registry.issue(this, seat);
        }
        return seat.code;
    }

    /** @param own the seat that the peer's code opens, or null if that is the match's */
    void admitPlayer(Peer peer, @Nullable Seat own) {
        Seat seat = own != null
                ? own
                : Arrays.stream(seats)
                        .filter(each -> each.code == null)
                        .findFirst()
                        .orElse(null);
        if (seat == null) {
            registry.dismiss(peer, Reason.FULL, "the match is full");
            return;
        }
        if (seat.peer != null) {
            drop(seat.peer, Reason.REPLACED, "this seat was taken from another connection");
        }
        seat.peer = peer;
        welcome(peer, seat, codeOf(seat));
    }

    void admitSpectator(Peer peer, AccessCode brought) {
        if (spectators() == settings.spectators()) {
            registry.dismiss(peer, Reason.FULL, "the match has no room for another spectator");
        } else {
            welcome(peer, null, brought);
        }
    }

    private void welcome(Peer peer, @Nullable Seat seat, AccessCode toComeBack) {
        if (!usedLimits.isEmpty()) {
            peer.notices = usedLimits.remove(usedLimits.size() - 1);
        }
        peer.enter(timeline, seat);
        peers.add(peer);
        peer.channel.post(new Notice.Welcome(peer.player(), toComeBack.toString(), !started).encode());
    }

    public int spectators() {
        return (int) peers.stream().filter(peer -> peer.seat() == null).count();
    }

    /** Ends a connection. Its seat is held. */
    private void drop(Peer peer, Reason reason, String text) {
        if (peers.remove(peer)) {
            usedLimits.add(peer.notices);
        }
        registry.dismiss(peer, reason, text);
        Seat seat = peer.seat();
        if (seat != null) {
            seat.peer = null;
            seat.heldUntil = registry.now() + settings.seatSeconds();
        }
    }

    /** Takes a seat from its player. Unless it is reserved, its code no longer holds, and another may have it. */
    public void vacate(Seat seat, Reason reason, String text) {
        if (seat.peer != null) {
            drop(seat.peer, reason, text);
        }
        seat.present = false;
        seat.inputs.reset();
        if (seat.code != null && !seat.reserved) {
            registry.revoke(seat.code);
            seat.code = null;
        }
    }

    public void broadcast(Notice notice) {
        byte[] encoded = notice.encode();
        peers.forEach(peer -> peer.channel.post(encoded));
    }

    /** A fault in the game's code ends this match and no other. */
    void update(double now) {
        try {
            receive(now);
            if (!closed) {
                int roster = updateSeats(now);
                send(now, roster, step(now));
            }
        } catch (RuntimeException | AssertionError | LinkageError | StackOverflowError fault) {
            close("the match has stopped with an error on the server");
            failures.accept(fault);
        }
    }

    private void receive(double now) {
        // Handlers may remove any peer. One that is passed over because of that is heard in the next round.
        for (int i = 0; i < peers.size(); i++) {
            Peer peer = peers.get(i);
            peer.channel.receive(now, peer);
            boolean more = peer.seat() != null;
            while (more) {
                more = readNext(peer, now);
            }
        }
        // Spectators take turns, so that none uses up what they share.
        for (int silent = 0; silent < peers.size() && spectatorNotices.allows(now); ) {
            nextSpectator = (nextSpectator + 1) % peers.size();
            Peer peer = peers.get(nextSpectator);
            if (peer.seat() == null && readNext(peer, now)) {
                spectatorNotices.charge(1);
                silent = 0;
            } else {
                silent++;
            }
        }
        for (int i = peers.size() - 1; i >= 0; i--) {
            dropIfGone(peers.get(i), now);
        }
    }

    /** Acts on a peer's next notice, and says whether there was one. */
    private boolean readNext(Peer peer, double now) {
        try {
            Notice notice = peer.isInMatch() ? peer.nextNotice(now) : null;
            if (notice != null) {
                read(peer, notice);
            }
            return notice != null;
        } catch (MalformedException e) {
            drop(peer, Reason.PROTOCOL_ERROR, "the server cannot read what the game sent: " + e.getMessage());
            return false;
        }
    }

    private void dropIfGone(Peer peer, double now) {
        Seat seat = peer.seat();
        if (peer.channel.goodbye() != null && seat != null) {
            vacate(seat, Reason.LEFT, "");
        } else if (peer.channel.goodbye() != null || peer.isGone(now)) {
            drop(peer, Reason.UNREACHABLE, "the connection timed out");
        } else if (peer.isTooSlow()) {
            drop(peer, Reason.FULL, "the connection is too slow for a world of this size");
        }
    }

    private void read(Peer peer, Notice notice) throws MalformedException {
        if (notice instanceof Notice.Chat chat) {
            broadcast(new Notice.Chat(peer.player(), chat.bytes()));
            messages.accept(new Message(peer.player(), chat.bytes()));
        } else if (notice instanceof Notice.Hashes hashes) {
            peer.channel.post(checkpoints.evidence(hashes, !peer.isBusy()).encode());
            peer.askForState();
        } else if (notice instanceof Notice.Report report) {
            desyncs.accept(new Desync(peer.player(), report.step(), report.detail()));
        } else {
            throw new MalformedException("it sent a notice out of turn");
        }
    }

    /** Returns a bit for each player who is connected. */
    private int updateSeats(double now) {
        int connected = 0;
        for (Seat seat : seats) {
            if (seat.peer != null) {
                connected |= 1 << seat.player;
            } else if (now >= seat.heldUntil && (seat.present || seat.code != null && !seat.reserved)) {
                vacate(seat, Reason.UNREACHABLE, "");
            }
        }
        return connected;
    }

    /** Returns whether it ran a step. */
    private boolean step(double now) {
        if (!started || peers.isEmpty() || now - nextStepAt > LONGEST_BACKLOG) {
            nextStepAt = now;
            return false;
        }
        int count = 0;
        for (; count < MOST_STEPS_AT_ONCE && now >= nextStepAt; count++) {
            int step = timeline.steps();
            if (step == Protocol.LAST_STEP - 1000) {
                throw new IllegalStateException("a match lasts at most two billion steps; open another");
            }
            timeline.inputs.clear(step);
            for (Seat seat : seats) {
                seat.fill(timeline.inputs, step);
            }
            timeline.advance();
            timeline.confirm();
            nextStepAt += 1.0 / timeline.format.stepRate();
        }
        return count > 0;
    }

    private void send(double now, int roster, boolean stepped) {
        for (int i = 0; i < peers.size(); i++) {
            Peer peer = peers.get(i);
            peer.announce(roster, now);
            if (started && peer.wantsState()) {
                if (!timeline.isSendable(timeline.steps())) {
                    drop(peer, Reason.FULL, "the match's world has grown past 4 MiB, which is too much to send");
                    continue;
                }
                checkpoints.sendRecent(peer);
            }
            if (stepped) {
                peer.sendSteps(timeline, now);
            }
            peer.channel.flush(now);
        }
    }

    public void close(String why) {
        if (!closed) {
            closed = true;
            registry.revoke(code);
            new ArrayList<>(peers).forEach(peer -> drop(peer, Reason.MATCH_ENDED, why));
            for (Seat seat : seats) {
                seat.reserved = false;
                vacate(seat, Reason.MATCH_ENDED, why);
            }
        }
    }

    public boolean isClosed() {
        return closed;
    }
}
