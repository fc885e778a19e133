package dev.kiln.net;

import dev.kiln.net.Disconnect.Reason;
import dev.kiln.net.internal.transport.RateLimit;
import dev.kiln.net.internal.wire.MalformedException;
import dev.kiln.net.internal.wire.Notice;
import dev.kiln.net.internal.wire.Protocol;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The workings of a {@link Match}: who is in it, and its steps. It steps by the clock, with whatever inputs have come,
 * and stands still while nobody is connected.
 */
final class Room {
    /** An overloaded server runs late, and lets the other matches have their turn. */
    private static final int MOST_STEPS_AT_ONCE = 4;

    private static final double LONGEST_ARREARS = 0.5;

    final Timeline timeline;
    final Seat[] seats;

    Consumer<Message> messages = message -> {};
    Consumer<Desync> desyncs = Desync::print;
    Consumer<Throwable> failures = Throwable::printStackTrace;
    boolean started;

    private final Hub hub;
    private final MatchOptions options;
    private final Checkpoints checkpoints;
    private final List<Peer> peers = new ArrayList<>();

    /** The limits of peers that have gone. Newcomers take them over, so connecting again brings no fresh burst. */
    private final List<RateLimit> usedLimits = new ArrayList<>();

    private Code code;
    private int announced;
    private double nextStepAt;
    private boolean closed;

    Room(Hub hub, Timeline timeline, MatchOptions options) {
        this.hub = hub;
        this.timeline = timeline;
        this.options = options;
        checkpoints = new Checkpoints(timeline);
        seats = new Seat[timeline.rules.players];
        Arrays.setAll(seats, player -> new Seat(player, timeline.rules));
        started = !options.lobby;
        code = hub.issue(this, null);
    }

    Code code() {
        return code;
    }

    void renewCode() {
        hub.revoke(code);
        code = hub.issue(this, null);
    }

    /** A seat's own code, which is made if it has none. */
    Code codeOf(Seat seat) {
        if (seat.code == null) {
            seat.code = hub.issue(this, seat);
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
            hub.dismiss(peer, Reason.FULL, "the match is full");
            return;
        }
        if (seat.peer != null) {
            drop(seat.peer, Reason.REPLACED, "this seat was taken from another connection");
        }
        seat.peer = peer;
        welcome(peer, seat, codeOf(seat));
    }

    void admitSpectator(Peer peer, Code brought) {
        if (spectators() == options.spectators) {
            hub.dismiss(peer, Reason.FULL, "the match has no room for another spectator");
        } else {
            welcome(peer, null, brought);
        }
    }

    private void welcome(Peer peer, @Nullable Seat seat, Code toComeBack) {
        if (!usedLimits.isEmpty()) {
            peer.notices = usedLimits.remove(usedLimits.size() - 1);
        }
        peer.enter(timeline, seat);
        peers.add(peer);
        peer.channel.post(new Notice.Welcome(peer.player(), toComeBack.toString(), !started).encode());
        announced = -1;
    }

    int spectators() {
        return (int) peers.stream().filter(peer -> peer.seat() == null).count();
    }

    /** Ends a connection. Its seat is held. */
    private void drop(Peer peer, Reason reason, String text) {
        if (peers.remove(peer)) {
            usedLimits.add(peer.notices);
        }
        hub.dismiss(peer, reason, text);
        Seat seat = peer.seat();
        if (seat != null) {
            seat.peer = null;
            seat.heldUntil = hub.now() + options.seatSeconds;
        }
    }

    /** Takes a seat from its player. Unless it is reserved, its code no longer holds, and another may have it. */
    void vacate(Seat seat, Reason reason, String text) {
        if (seat.peer != null) {
            drop(seat.peer, reason, text);
        }
        seat.present = false;
        seat.inputs.reset();
        if (seat.code != null && !seat.reserved) {
            hub.revoke(seat.code);
            seat.code = null;
        }
    }

    void broadcast(Notice notice) {
        byte[] encoded = notice.encode();
        peers.forEach(peer -> peer.channel.post(encoded));
    }

    /** A fault in the game's code ends this match and no other. */
    void update(double now) {
        try {
            listen(now);
            if (!closed) {
                keepSeats(now);
                speak(now, step(now));
            }
        } catch (RuntimeException | AssertionError | LinkageError | StackOverflowError fault) {
            close("the match has stopped with an error on the server");
            failures.accept(fault);
        }
    }

    private void listen(double now) {
        // Handlers may remove any peer. One that is passed over because of that is heard in the next round.
        for (int i = 0; i < peers.size(); i++) {
            Peer peer = peers.get(i);
            peer.channel.receive(now, peer);
            try {
                for (Notice notice; peer.isInMatch() && (notice = peer.nextNotice(now)) != null; ) {
                    read(peer, notice);
                }
            } catch (MalformedException e) {
                drop(peer, Reason.PROTOCOL_ERROR, "the server cannot read what the game sent: " + e.getMessage());
            }
            if (peer.isInMatch()) {
                dropIfGone(peer, now);
            }
        }
    }

    private void dropIfGone(Peer peer, double now) {
        Seat seat = peer.seat();
        if (peer.channel.goodbye() != null && seat != null) {
            vacate(seat, Reason.LEFT, "");
        } else if (peer.channel.goodbye() != null || peer.isGone(now)) {
            drop(peer, Reason.UNREACHABLE, "the connection timed out");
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

    private void keepSeats(double now) {
        int connected = 0;
        for (Seat seat : seats) {
            if (seat.peer != null) {
                connected |= 1 << seat.player;
            } else if (now >= seat.heldUntil && (seat.present || seat.code != null && !seat.reserved)) {
                vacate(seat, Reason.UNREACHABLE, "");
            }
        }
        if (connected != announced) {
            announced = connected;
            broadcast(new Notice.Roster(connected));
        }
    }

    /** Returns whether it ran a step. */
    private boolean step(double now) {
        if (!started || peers.isEmpty() || now - nextStepAt > LONGEST_ARREARS) {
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
            nextStepAt += 1.0 / timeline.rules.stepRate;
        }
        return count > 0;
    }

    private void speak(double now, boolean stepped) {
        for (int i = 0; i < peers.size(); i++) {
            Peer peer = peers.get(i);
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

    void close(String why) {
        if (!closed) {
            closed = true;
            hub.revoke(code);
            new ArrayList<>(peers).forEach(peer -> drop(peer, Reason.MATCH_ENDED, why));
            for (Seat seat : seats) {
                seat.reserved = false;
                vacate(seat, Reason.MATCH_ENDED, why);
            }
        }
    }

    boolean isClosed() {
        return closed;
    }
}
