package dev.kiln.net;

import dev.kiln.net.event.Desync;
import dev.kiln.net.event.Disconnect;
import dev.kiln.net.event.Disconnect.Reason;
import dev.kiln.net.event.Message;
import dev.kiln.net.internal.rollback.Checkpoint;
import dev.kiln.net.internal.rollback.Prediction;
import dev.kiln.net.internal.rollback.TimeSync;
import dev.kiln.net.internal.transport.Connection;
import dev.kiln.net.internal.wire.AccessCode;
import dev.kiln.net.internal.wire.BitReader;
import dev.kiln.net.internal.wire.Channel;
import dev.kiln.net.internal.wire.MalformedException;
import dev.kiln.net.internal.wire.Notice;
import java.util.Random;
import java.util.function.DoubleSupplier;
import java.util.function.Function;

/** A player or a spectator of a server's match. {@link #update} shows a frame's work in order. */
final class Client extends SessionDriver implements Channel.InputReader {
    /** States kept beyond the prediction window, to look into a desync. */
    private static final int SPARE_STATES = 16;

    private static final int MOST_QUEUED_MESSAGES = 64;

    final ServerLink link;

    private final SessionOptions options;
    private final DoubleSupplier clock;
    private final PlayerInput input;
    private final Prediction prediction;
    private final TimeSync timeSync;
    private int player = Session.SPECTATOR;
    private int roster;
    /** How many states this connection has been given. */
    private int epoch;
    /** False until a state has come, and from a desync until the next. */
    private boolean hasState;

    private boolean lobby;
    private boolean started;
    private int sampledSteps;

    Client(
            Rules rules,
            Invite invite,
            SessionOptions options,
            Function<Invite, Connection> dialer,
            DoubleSupplier clock,
            Random random) {
        super(rules.newTimeline(options.predictionWindow + SPARE_STATES), options.smoothing);
        this.options = options;
        this.clock = clock;
        input = new PlayerInput(rules.controls);
        prediction = new Prediction(timeline, input::take);
        timeSync = new TimeSync(options.spectator, options.inputDelay, options.predictionWindow, rules.stepRate);
        link = new ServerLink(dialer, clock, random, invite, timeline.id, options.spectator);
    }

    @Override
    void update(double seconds) {
        double now = clock.getAsDouble();
        link.channel().receive(now, this);
        readNotices();
        Disconnect cause = ending == null ? link.check(now) : null;
        if (cause != null) {
            end(cause);
        }
        if (ending != null) {
            return;
        }
        hasState &= link.isWelcomed();
        boolean sampled = false;
        if (hasState && followClock(now)) {
            correct();
            sampled = predict(seconds, now);
        }
        Channel channel = link.channel();
        if (hasState && (sampled || channel.isQuiet(now)) && channel.maySendInputs(now)) {
            prediction.write(channel.beginInputs(now), epoch);
            channel.sendInputs(now);
        }
        channel.flush(now);
    }

    @Override
    public void readInputs(BitReader in) throws MalformedException {
        if (hasState) {
            prediction.read(in);
        }
    }

    /** Returns whether the server's time is known. Of a frame's packets only the newest tells it. */
    private boolean followClock(double now) {
        if (prediction.serverSteps() > sampledSteps) {
            sampledSteps = prediction.serverSteps();
            timeSync.server.sample(sampledSteps, now);
        }
        return timeSync.server.isSet();
    }

    /** If a guess was wrong, goes back to it and runs up to the present again. */
    private void correct() {
        int mistake = prediction.firstMistake();
        if (mistake >= 0) {
            int present = timeline.steps();
            smoothing.beforeRollback(alpha());
            rewind(mistake);
            while (timeline.steps() < present) {
                prediction.advance();
            }
            smoothing.afterRollback(alpha());
        }
        confirm();
    }

    /** Runs this frame's steps, and says whether there is a new input to send. */
    private boolean predict(double seconds, double now) {
        int limit = prediction.received() + (options.spectator ? 0 : options.predictionWindow);
        position = Math.min(timeSync.advance(position, seconds, link.channel().meter(), now), limit);
        boolean sampled = false;
        for (int due = stepsDue(); due > 0 && hasState; due--) {
            sampled |= prediction.sampleUpTo(timeline.steps() + 1 + timeSync.inputDelay());
            prediction.advance();
            confirm();
        }
        started |= hasState && stepsDue() <= 0;
        return sampled;
    }

    /** After a desync it stands still, so that its states are still there when the server's comes to compare. */
    private void confirm() {
        if (!prediction.confirm()) {
            link.channel().post(prediction.uncheckedHashes().encode());
            hasState = false;
        }
    }

    private void readNotices() {
        try {
            for (byte[] notice; ending == null && (notice = link.channel().take()) != null; ) {
                read(Notice.decode(notice));
            }
        } catch (MalformedException e) {
            end(new Disconnect(Reason.PROTOCOL_ERROR, "what the server sent cannot be read: " + e.getMessage()));
        }
    }

    private void read(Notice notice) throws MalformedException {
        if (notice instanceof Notice.Welcome welcome) {
            readWelcome(welcome);
        } else if (!link.isWelcomed()) {
            throw new MalformedException("it sent no welcome");
        } else if (notice instanceof Notice.Roster players) {
            roster = players.players();
        } else if (notice instanceof Notice.Chat chat) {
            messages.accept(new Message(chat.sender(), chat.bytes()));
        } else if (notice instanceof Notice.State state) {
            prediction.start(Checkpoint.decode(state.checkpoint(), timeline.format, timeline.world), player);
            position = timeline.steps();
            sampledSteps = timeline.steps();
            timeSync.reset();
            epoch++;
            hasState = true;
        } else if (notice instanceof Notice.Evidence evidence) {
            var desync = new Desync(player, evidence.step(), explain(evidence));
            link.channel().post(new Notice.Report(desync.step(), desync.detail()).encode());
            desyncs.accept(desync);
        } else {
            throw new MalformedException("it sent a client's notice");
        }
    }

    private void readWelcome(Notice.Welcome welcome) throws MalformedException {
        AccessCode code = AccessCode.parse(welcome.code());
        boolean fits = options.spectator
                ? welcome.player() == Session.SPECTATOR
                : welcome.player() >= 0 && welcome.player() < timeline.format.players();
        if (code == null || !fits) {
            throw new MalformedException("its welcome names no seat");
        }
        link.welcome(code);
        player = welcome.player();
        lobby = welcome.lobby();
        epoch = 0;
    }

    private String explain(Notice.Evidence evidence) throws MalformedException {
        int after = evidence.step() + 1;
        if (evidence.checkpoint().length == 0 || !timeline.remembers(after)) {
            return "that step is too long ago to name the entity; look for it with Session.syncTest";
        }
        Checkpoint servers = Checkpoint.decode(evidence.checkpoint(), timeline.format, timeline.world);
        return timeline.after(after)
                .difference(servers.snapshot())
                .map(difference -> difference + " on the server")
                .orElse("the hashes differ, but the states do not");
    }

    @Override
    Session.State state() {
        if (!link.isWelcomed()) {
            return link.wasEverWelcomed() ? Session.State.RECONNECTING : Session.State.JOINING;
        }
        return started ? Session.State.PLAYING : lobby ? Session.State.LOBBY : Session.State.JOINING;
    }

    @Override
    int player() {
        return player;
    }

    @Override
    PlayerInput input(int wanted) {
        if (wanted != player) {
            throw new IllegalArgumentException("this session cannot act for player " + wanted + "; use input()");
        }
        return input;
    }

    @Override
    boolean isConnected(int other) {
        return (roster >> other & 1) != 0;
    }

    @Override
    boolean send(byte[] message) {
        boolean room = state() != Session.State.RECONNECTING && link.channel().queuedNotices() < MOST_QUEUED_MESSAGES;
        if (room) {
            link.channel().post(new Notice.Chat(0, message).encode());
        }
        return room;
    }

    @Override
    void end(Disconnect cause) {
        super.end(cause);
        link.close(cause);
    }

    @Override
    Stats stats() {
        Channel channel = link.channel();
        return new Stats(
                channel.meter().roundTrip(),
                channel.meter().loss(),
                rollbackDepth,
                rollbacks,
                timeSync.inputDelay(),
                timeline.steps(),
                timeline.confirmed(),
                channel.bytesSent(),
                channel.bytesReceived());
    }
}
