package dev.kiln.net.internal.server;

import dev.kiln.net.event.Disconnect.Reason;
import dev.kiln.net.internal.rollback.MatchTimeline;
import dev.kiln.net.internal.transport.Connection;
import dev.kiln.net.internal.transport.RateLimit;
import dev.kiln.net.internal.wire.BitReader;
import dev.kiln.net.internal.wire.Channel;
import dev.kiln.net.internal.wire.Channel.Goodbye;
import dev.kiln.net.internal.wire.ClientPacket;
import dev.kiln.net.internal.wire.InputLog;
import dev.kiln.net.internal.wire.MalformedException;
import dev.kiln.net.internal.wire.Notice;
import dev.kiln.net.internal.wire.Protocol;
import dev.kiln.net.internal.wire.ServerPacket;
import org.jspecify.annotations.Nullable;

/** A client, as the server sees it. All that it can cost the server is bounded here and in its {@link Channel}. */
final class Peer implements Channel.InputReader {
    private static final int NOTICE_BYTES_PER_SECOND = 2000;
    private static final int LEAST_NOTICE_COST = 200;
    private static final int MOST_QUEUED_NOTICES = 1024;
    /** A peer with more than this yet to read is given no further state. */
    private static final int BUSY_BYTES = 64 << 10;

    private static final int MOST_PACKETS_FOR_A_STEP = 4;
    /** One state may come too late because of an outage. If the next does too, the connection is too slow. */
    private static final int MOST_LATE_STATES = 2;

    private static final double LINGER_SECONDS = 1;
    private static final double SECONDS_BETWEEN_ROSTERS = 0.25;

    final Channel channel;
    final double arrivedAt;

    /** How much more it may say. A {@link Room} hands this on to the next who comes. */
    RateLimit notices = new RateLimit(NOTICE_BYTES_PER_SECOND, 4 * NOTICE_BYTES_PER_SECOND);

    private final ClientPacket incoming = new ClientPacket();
    private final ServerPacket outgoing = new ServerPacket();
    private @Nullable MatchTimeline timeline;
    private @Nullable Seat seat;

    /** How many states it has been sent. Its packets count only once they show that it has the latest. */
    private int epoch;

    private boolean wantsState = true;
    private boolean following;
    /** The first step that it is not known to have. */
    private int received;
    /** How often it has fallen too far behind since it last received a step. */
    private int lateStates;

    private int roster = -1;
    private double rosterSentAt = Double.NEGATIVE_INFINITY;
    private @Nullable Goodbye goodbye;
    private double dismissedAt;

    Peer(Connection connection, double now) {
        channel = Channel.toClient(connection, now);
        arrivedAt = now;
    }

    /** @param taken null for a spectator */
    void enter(MatchTimeline match, @Nullable Seat taken) {
        timeline = match;
        seat = taken;
    }

    boolean isInMatch() {
        return timeline != null;
    }

    @Nullable
    Seat seat() {
        return seat;
    }

    int player() {
        return seat == null ? Protocol.SPECTATOR : seat.player;
    }

    @Override
    public void readInputs(BitReader in) throws MalformedException {
        if (timeline == null || wantsState) {
            return;
        }
        incoming.read(in, timeline.format.codec());
        if (incoming.epoch == (epoch & 0xFF) && incoming.received <= timeline.steps()) {
            following = true;
            if (incoming.received > received) {
                received = incoming.received;
                lateStates = 0;
            }
            if (seat != null) {
                seat.inputs.add(incoming, timeline.steps());
            }
        }
    }

    /** Its next notice, or null. One that says too much is read more slowly. */
    @Nullable
    Notice nextNotice(double now) throws MalformedException {
        byte[] bytes = notices.allows(now) ? channel.take() : null;
        if (bytes == null) {
            return null;
        }
        Notice notice = Notice.decode(bytes);
        // Hashes make the server pack two states.
        notices.charge(
                notice instanceof Notice.Hashes
                        ? 2 * NOTICE_BYTES_PER_SECOND
                        : Math.max(bytes.length, LEAST_NOTICE_COST));
        return notice;
    }

    /** Whether it has fallen silent, has hung up, or does not read what it is sent. */
    boolean isGone(double now) {
        return channel.silence(now) > Protocol.TIMEOUT
                || channel.connection().failure() != null
                || channel.queuedNotices() > MOST_QUEUED_NOTICES;
    }

    /** Tells it who is connected, if that has changed. The wait keeps a player who comes and goes from flooding it. */
    void announce(int connected, double now) {
        if (connected != roster && now - rosterSentAt >= SECONDS_BETWEEN_ROSTERS) {
            roster = connected;
            rosterSentAt = now;
            channel.post(new Notice.Roster(connected).encode());
        }
    }

    boolean isBusy() {
        return channel.queuedBytes() > BUSY_BYTES;
    }

    /** Whether each state takes so long to reach it that the steps after that state are no longer kept. */
    boolean isTooSlow() {
        return lateStates >= MOST_LATE_STATES;
    }

    boolean wantsState() {
        return wantsState && !isBusy();
    }

    void askForState() {
        wantsState = true;
        following = false;
    }

    /** @param steps how many that state has been through */
    void sendState(byte[] notice, int steps) {
        channel.post(notice);
        epoch++;
        wantsState = false;
        received = steps;
        if (seat != null) {
            seat.inputs.forgetAhead();
        }
    }

    /** Sends the steps that it lacks. */
    void sendSteps(MatchTimeline match, double now) {
        if (following && match.steps() - received >= InputLog.CAPACITY - ServerPacket.MOST_STEPS) {
            lateStates++;
            askForState();
        }
        if (!following || !channel.maySendInputs(now)) {
            return;
        }
        outgoing.steps = match.steps();
        outgoing.acknowledged = seat == null ? 0 : seat.inputs.end();
        outgoing.end = received;
        for (int i = 0; i < MOST_PACKETS_FOR_A_STEP && outgoing.end < match.steps(); i++) {
            outgoing.first = outgoing.end;
            outgoing.write(channel.beginInputs(now), match.format.codec(), match.inputs, match.hashes);
            channel.sendInputs(now);
        }
    }

    void dismiss(Reason reason, String text, double now) {
        timeline = null;
        goodbye = new Goodbye(reason.ordinal(), text);
        dismissedAt = now;
        channel.sendGoodbye(goodbye, now);
    }

    /** Repeats the goodbye for a while, in case it is lost. Returns false once the connection is closed. */
    boolean linger(double now) {
        channel.receive(now, this);
        if (goodbye == null || channel.goodbye() != null || isGone(now) || now - dismissedAt > LINGER_SECONDS) {
            channel.connection().close();
            return false;
        }
        if (channel.isQuiet(now)) {
            channel.sendGoodbye(goodbye, now);
        }
        return true;
    }
}
