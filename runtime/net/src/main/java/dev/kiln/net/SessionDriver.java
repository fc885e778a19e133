package dev.kiln.net;

import dev.kiln.net.event.Desync;
import dev.kiln.net.event.Disconnect;
import dev.kiln.net.event.Message;
import dev.kiln.net.internal.rollback.MatchTimeline;
import dev.kiln.net.internal.rollback.Smoothing;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Where a session's inputs come from, and what sets its pace. */
abstract sealed class SessionDriver permits Client, LocalPlay, ReplayPlayer {
    /** Keeps a frame short when there is much to catch up on. */
    static final int MOST_STEPS_AT_ONCE = 32;

    final MatchTimeline timeline;
    final Smoothing smoothing;

    Consumer<Message> messages = message -> {};
    Consumer<Desync> desyncs = desync -> System.err.println("kiln: " + desync);

    @Nullable
    Disconnect ending;

    /** The time on screen, in steps. The world is at the next whole step, and is drawn that much back. */
    double position;

    int rollbackDepth;
    long rollbacks;

    SessionDriver(MatchTimeline timeline, double smoothingSeconds) {
        this.timeline = timeline;
        smoothing = new Smoothing(timeline.world, smoothingSeconds);
    }

    /** Called only until it has ended. */
    abstract void update(double seconds);

    abstract Session.State state();

    abstract int player();

    abstract PlayerInput input(int player);

    abstract boolean isConnected(int player);

    abstract boolean send(byte[] message);

    void end(Disconnect cause) {
        ending = cause;
    }

    Stats stats() {
        return new Stats(0, 0, rollbackDepth, rollbacks, 0, timeline.steps(), timeline.confirmed(), 0, 0);
    }

    /** How many steps to run now, to come up to the position. */
    final int stepsDue() {
        // Sixty times a float's 1/60 is a little over 1, which must not start one more step.
        return (int) Math.min(Math.ceil(position - 1e-3) - timeline.steps(), MOST_STEPS_AT_ONCE);
    }

    final float alpha() {
        return (float) Math.max(0, Math.min(position - timeline.steps() + 1, 1));
    }

    /** Undoes the steps from one on. */
    final void rewind(int to) {
        rollbackDepth = timeline.steps() - to;
        rollbacks++;
        timeline.rewind(to);
    }
}
