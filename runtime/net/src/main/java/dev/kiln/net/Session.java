package dev.kiln.net;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kiln.net.event.Desync;
import dev.kiln.net.event.Disconnect;
import dev.kiln.net.event.Disconnect.Reason;
import dev.kiln.net.event.Message;
import dev.kiln.net.internal.sockets.UdpClient;
import dev.kiln.net.internal.wire.Protocol;
import dev.kiln.world.Pose;
import dev.kiln.world.World;
import java.util.Optional;
import java.util.Random;
import java.util.function.Consumer;

/**
 * One machine's part in a match. In each frame a game sets the input, calls {@link #update}, and draws the world. No call
 * waits, one thread makes them all, and handlers run inside {@code update}.
 *
 * <pre>{@code
 * session.input().set(RUN, input.axis(KeyCode.LEFT, KeyCode.RIGHT)).set(JUMP, input.down(KeyCode.SPACE));
 * session.update(frame.delta());
 * painter.draw(session.world(), frame.canvas());
 * }</pre>
 */
public final class Session implements AutoCloseable {
    /** In place of a player's number, for one who has no seat. */
    public static final int SPECTATOR = Protocol.SPECTATOR;

    /** Where a session stands. */
    public enum State {
        /** It is connecting, or getting the world. */
        JOINING,
        /** It is in a match that has not started. Messages work. */
        LOBBY,
        /** The world is the match's. */
        PLAYING,
        /** The connection was lost, and it is trying to get back. The world stands still. */
        RECONNECTING,
        /** It is over, and {@link Session#disconnect} says why. */
        ENDED
    }

    private final SessionDriver driver;

    Session(SessionDriver driver) {
        this.driver = driver;
    }

    /** Starts to join a match as a player, over UDP, or in a browser over WebSocket. */
    public static Session join(Rules rules, Invite invite) {
        return join(rules, invite, SessionOptions.defaults());
    }

    /** The same, with options. */
    public static Session join(Rules rules, Invite invite, SessionOptions options) {
        long start = System.nanoTime();
        return new Session(new Client(
                rules,
                invite,
                options,
                to -> UdpClient.connect(to.host, to.port, to.code.identity(), to.code.key()),
                () -> (System.nanoTime() - start) / 1e9,
                new Random()));
    }

    /** A match for one or more players at this machine, with no server. */
    public static Session local(Rules rules, int players, long seed) {
        return new Session(new LocalPlay(rules, players, seed, false));
    }

    /**
     * A local match that rolls back 8 steps after every step, and now and then joins itself from a snapshot. If a step
     * gives another result, {@link #update} throws {@link IllegalStateException} with the step, the entity and the field.
     */
    public static Session syncTest(Rules rules, int players, long seed) {
        return new Session(new LocalPlay(rules, players, seed, true));
    }

    /**
     * Plays a recording, as fast as {@link #update} is told that time passes.
     *
     * @throws IllegalArgumentException if it is damaged, or of another version of the game
     */
    public static Session replay(Rules rules, byte[] recording) {
        return new Session(new ReplayPlayer(rules, recording));
    }

    /** Receives, rolls back if it must, runs the steps of a frame of this length, sends, and fires the cues. */
    public void update(double seconds) {
        if (!(seconds >= 0)) {
            throw new IllegalArgumentException("a frame cannot last " + seconds + " seconds");
        }
        if (driver.ending == null) {
            driver.update(seconds);
            driver.smoothing.fade(seconds);
            driver.timeline.cues.fire(driver.timeline.steps(), driver.timeline.confirmed());
        }
    }

    /** Where to put what this machine's player does. For a spectator it goes nowhere. */
    public PlayerInput input() {
        return driver.input(driver.player());
    }

    /** The same for one of a local match's players. */
    public PlayerInput input(int player) {
        return driver.input(player);
    }

    /** The world to draw, which is the same object throughout. Only the simulation may change it. */
    public World world() {
        return driver.timeline.world;
    }

    /** Finds where to draw a body in this frame, between steps and with corrections smoothed, and returns that. */
    public Pose pose(long entity, Pose into) {
        return driver.smoothing.pose(entity, driver.alpha(), into);
    }

    /** Where it stands, as of the last update. */
    public State state() {
        return driver.ending != null ? State.ENDED : driver.state();
    }

    /** Why it has ended, if it has. */
    public Optional<Disconnect> disconnect() {
        return Optional.ofNullable(driver.ending);
    }

    /** This machine's player, or {@link #SPECTATOR}, as also until the server has given it a seat. */
    public int player() {
        return driver.player();
    }

    /** Whether a player is connected, for a lobby. A simulation asks its {@link Step}. */
    public boolean isConnected(int player) {
        return driver.isConnected(
                RangeCheck.check("a player's number", player, 0, driver.timeline.format.players() - 1));
    }

    /**
     * The invite to this player's own seat, once the server has given one. Store it to come back after a crash, and show
     * it to nobody.
     */
    public Optional<Invite> seatInvite() {
        return driver instanceof Client client && client.player() != SPECTATOR
                ? Optional.of(client.link.invite())
                : Optional.empty();
    }

    /** Sends text as a message. */
    public boolean send(String text) {
        return send(text.getBytes(UTF_8));
    }

    /**
     * Sends up to 1,024 bytes to the server and all in the match, this session too.
     *
     * @return false if it was not taken, because too many are waiting or there is no connection
     */
    public boolean send(byte[] message) {
        return driver.ending == null && driver.send(RangeCheck.checkMessage(message));
    }

    /** Sets what is done with messages. */
    public void onMessage(Consumer<Message> handler) {
        driver.messages = handler;
    }

    /** Sets what is done on a cue. */
    public void onCue(Cue cue, Cue.Handler handler) {
        driver.timeline.cues.on(cue, handler::fire);
    }

    /** Sets what is done about a desync, in place of printing it. The session then goes on from the server's state. */
    public void onDesync(Consumer<Desync> handler) {
        driver.desyncs = handler;
    }

    /** The round trip, the loss and the rollbacks. */
    public Stats stats() {
        return driver.stats();
    }

    /** Makes the network worse from now on, for testing. A session with no server is not affected. */
    public void simulate(Conditions conditions) {
        if (driver instanceof Client client) {
            client.link.conditions = conditions;
        }
    }

    /** Records the confirmed steps from now on, in place of any earlier recording. */
    public void startRecording() {
        driver.timeline.startRecording();
    }

    /** What has been recorded so far, for {@link #replay}. */
    public byte[] recording() {
        return driver.timeline.recording();
    }

    /** Leaves the match, and gives up the seat. */
    @Override
    public void close() {
        if (driver.ending == null) {
            driver.end(new Disconnect(Reason.LEFT, "you left the match"));
        }
    }
}
