package dev.kiln.net;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kiln.net.event.Desync;
import dev.kiln.net.event.Disconnect.Reason;
import dev.kiln.net.event.Message;
import dev.kiln.net.internal.rollback.MatchTimeline;
import dev.kiln.net.internal.server.MatchRegistry;
import dev.kiln.net.internal.server.Room;
import dev.kiln.net.internal.server.Seat;
import dev.kiln.net.internal.wire.Notice;
import dev.kiln.world.World;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * One game on a {@link Server}, until it is closed. Any thread may call it. Its handlers run on the server's thread,
 * between steps, and hold up every match while they do.
 */
public final class Match implements AutoCloseable {
    private final MatchRegistry registry;
    private final Room room;
    private final String host;
    private final int port;

    /** Opens one. Its invites name the host and the port. */
    Match(MatchRegistry registry, String host, int port, Rules rules, MatchOptions options) {
        this.registry = registry;
        this.host = host;
        this.port = port;
        // This is outside the monitor, so that the other matches do not wait while a game makes its world.
        MatchTimeline timeline = rules.newTimeline(options.history);
        timeline.seed(options.seed.orElseGet(registry::nextSeed));
        timeline.requireSendable();
        room = registry.open(timeline, new Room.Settings(options.spectators, options.lobby, options.seatSeconds));
    }

    /** What lets anybody take a free seat, or watch. */
    public Invite invite() {
        synchronized (registry) {
            return new Invite(host, port, room.code());
        }
    }

    /** Keeps a seat for one player, and gives the invite that alone opens it: the way for a matchmaker to seat people. */
    public Invite reserve(int player) {
        synchronized (registry) {
            requireOpen();
            Seat seat = seat(player);
            seat.reserved = true;
            return new Invite(host, port, room.codeOf(seat));
        }
    }

    /** Makes a new {@link #invite}, and the old one worthless. Those who have a seat keep it. */
    public Invite renewInvite() {
        synchronized (registry) {
            requireOpen();
            room.renewCode();
            return invite();
        }
    }

    /** Ends the {@linkplain MatchOptions#lobby(boolean) lobby}. */
    public void start() {
        synchronized (registry) {
            room.started = true;
        }
    }

    /** Sends a player away, and frees the seat. To keep them out, also {@linkplain #renewInvite renew the invite}. */
    public void remove(int player) {
        synchronized (registry) {
            seat(player).reserved = false;
            room.vacate(seat(player), Reason.REMOVED, "you were removed from the match");
        }
    }

    /** Whether a player is connected. */
    public boolean isConnected(int player) {
        synchronized (registry) {
            return seat(player).isConnected();
        }
    }

    /** How many are watching. */
    public int spectators() {
        synchronized (registry) {
            return room.spectators();
        }
    }

    /** How many steps it has run. */
    public int steps() {
        synchronized (registry) {
            return room.timeline.steps();
        }
    }

    /** Looks at the server's world between two steps, as for the score. The reader must not change or keep it. */
    public <T> T read(Function<World, T> reader) {
        synchronized (registry) {
            return reader.apply(room.timeline.world);
        }
    }

    /** Sends text as a message. */
    public void send(String text) {
        send(text.getBytes(UTF_8));
    }

    /** Sends up to 1,024 bytes to all in the match. */
    public void send(byte[] message) {
        synchronized (registry) {
            room.broadcast(new Notice.Chat(Message.SERVER, RangeCheck.checkMessage(message)));
        }
    }

    /** Sets what is done with the clients' messages, besides passing them on. */
    public void onMessage(Consumer<Message> handler) {
        synchronized (registry) {
            room.messages = handler;
        }
    }

    /** Sets what is done when a client reports a desync, in place of printing it. The detail comes from the client, unchecked. */
    public void onDesync(Consumer<Desync> handler) {
        synchronized (registry) {
            room.desyncs = handler;
        }
    }

    /** Sets what is done, in place of printing it, when the simulation or a handler throws and so closes the match. */
    public void onFailure(Consumer<Throwable> handler) {
        synchronized (registry) {
            room.failures = handler;
        }
    }

    /** Records from now on, in place of any earlier recording. */
    public void startRecording() {
        synchronized (registry) {
            room.timeline.startRecording();
        }
    }

    /** What has been recorded so far, for {@link Session#replay}. It can still be had once the match is closed. */
    public byte[] recording() {
        synchronized (registry) {
            return room.timeline.recording();
        }
    }

    /** Whether it has been closed, or has failed. */
    public boolean isClosed() {
        synchronized (registry) {
            return room.isClosed();
        }
    }

    /** Ends the match for all in it. */
    @Override
    public void close() {
        synchronized (registry) {
            room.close("the match has ended");
        }
    }

    private Seat seat(int player) {
        return room.seats[RangeCheck.check("a player's number", player, 0, room.seats.length - 1)];
    }

    private void requireOpen() {
        if (room.isClosed()) {
            throw new IllegalStateException("the match is closed; open another");
        }
    }
}
