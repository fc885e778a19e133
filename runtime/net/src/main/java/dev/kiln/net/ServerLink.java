package dev.kiln.net;

import dev.kiln.net.event.Disconnect;
import dev.kiln.net.event.Disconnect.Reason;
import dev.kiln.net.internal.transport.Connection;
import dev.kiln.net.internal.transport.Connection.Failure;
import dev.kiln.net.internal.wire.AccessCode;
import dev.kiln.net.internal.wire.Channel;
import dev.kiln.net.internal.wire.Channel.Goodbye;
import dev.kiln.net.internal.wire.GameId;
import dev.kiln.net.internal.wire.Notice;
import dev.kiln.net.internal.wire.Protocol;
import java.util.Random;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A client's connection to the server. Once it has been let in, it reconnects by itself when the connection is lost. */
final class ServerLink {
    private static final double SILENCE_TO_RECONNECT = 5;
    private static final double SECONDS_BETWEEN_DIALS = 1;
    private static final double SECONDS_TO_COME_BACK = 30;

    Conditions conditions = Conditions.NONE;

    private final Function<Invite, Connection> dialer;
    private final DoubleSupplier clock;
    private final Random random;
    private final GameId game;
    private final boolean spectator;
    private Invite invite;
    private Channel channel;
    private boolean welcomed;
    private boolean everWelcomed;
    private double dialedAt;
    private double checkedAt;
    /** How long it has been without a welcome, not counting the time that the game stood still. */
    private double waited;

    ServerLink(
            Function<Invite, Connection> dialer,
            DoubleSupplier clock,
            Random random,
            Invite invite,
            GameId game,
            boolean spectator) {
        this.dialer = dialer;
        this.clock = clock;
        this.random = random;
        this.invite = invite;
        this.game = game;
        this.spectator = spectator;
        checkedAt = clock.getAsDouble();
        channel = dial(checkedAt);
    }

    private Channel dial(double now) {
        var connection = new ImpairedConnection(dialer.apply(invite), () -> conditions, clock, random);
        Channel dialed = Channel.toServer(connection, now);
        dialed.post(new Notice.Hello(invite.code.toString(), spectator, game).encode());
        dialedAt = now;
        welcomed = false;
        return dialed;
    }

    Channel channel() {
        return channel;
    }

    Invite invite() {
        return invite;
    }

    /** Whether the server has let the present connection in. */
    boolean isWelcomed() {
        return welcomed;
    }

    boolean wasEverWelcomed() {
        return everWelcomed;
    }

    void welcome(AccessCode toComeBack) {
        invite = invite.with(toComeBack);
        welcomed = true;
        everWelcomed = true;
        waited = 0;
    }

    /** Dials again if that is called for. Gives the cause if the session is over, and otherwise null. */
    @Nullable
    Disconnect check(double now) {
        boolean stoodStill = now - checkedAt > SILENCE_TO_RECONNECT;
        waited += welcomed || stoodStill ? 0 : now - checkedAt;
        checkedAt = now;

        Goodbye goodbye = channel.goodbye();
        Failure failure = channel.connection().failure();
        if (goodbye != null && goodbye.reason() != Reason.UNREACHABLE.ordinal()) {
            Reason[] reasons = Reason.values();
            return new Disconnect(reasons[Math.min(goodbye.reason(), reasons.length - 1)], goodbye.text());
        }
        if (failure != null && !stoodStill && (failure.refused() || !everWelcomed)) {
            return failure.refused()
                    ? new Disconnect(Reason.WRONG_CODE, Protocol.UNKNOWN_CODE)
                    : unreachable("cannot reach ", ": " + failure.cause());
        }
        if (waited > (everWelcomed ? SECONDS_TO_COME_BACK : Protocol.TIMEOUT)) {
            return everWelcomed ? unreachable("the connection to ", " was lost") : unreachable("", " does not answer");
        }
        boolean dead =
                goodbye != null || failure != null || everWelcomed && channel.silence(now) > SILENCE_TO_RECONNECT;
        if (stoodStill || dead && now - dialedAt > SECONDS_BETWEEN_DIALS) {
            channel.connection().close();
            channel = dial(now);
        }
        return null;
    }

    private Disconnect unreachable(String before, String after) {
        return new Disconnect(Reason.UNREACHABLE, before + invite.address() + after);
    }

    /** Nothing waits for an answer, so the goodbye goes out several times. */
    void close(Disconnect cause) {
        for (int i = 0; i < 3 && cause.reason() != Reason.UNREACHABLE; i++) {
            channel.sendGoodbye(new Goodbye(cause.reason().ordinal(), cause.message()), clock.getAsDouble());
        }
        channel.connection().close();
    }
}
