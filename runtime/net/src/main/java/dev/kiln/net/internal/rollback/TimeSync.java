package dev.kiln.net.internal.rollback;

import dev.kiln.net.internal.wire.LinkMeter;

/**
 * Keeps a client's time in step with the server's. A player runs ahead by the round trip and a margin, so that each
 * input arrives just before its step; a spectator stays a margin behind. A small error is made up by running a little
 * faster or slower, which cannot be seen.
 */
public final class TimeSync {
    /** In steps. */
    public static final int LONGEST_DELAY = 60;

    /** The error, in seconds, at which it runs at its fastest or slowest. */
    private static final double FULL_ERROR = 0.1;

    private static final double MOST_CHANGE = 0.15;
    /** An error beyond this comes of an outage or a pause, and is made up at once. */
    private static final double JUMP = 0.25;
    /** Covers one lost packet. */
    private static final double SPARE_STEPS = 1.5;

    public final ServerClock server;

    private final boolean spectator;
    private final int leastDelay;
    private final int predictionWindow;
    private final int stepRate;
    private int delay;
    private boolean started;

    public TimeSync(boolean spectator, int leastDelay, int predictionWindow, int stepRate) {
        this.spectator = spectator;
        this.leastDelay = leastDelay;
        this.predictionWindow = predictionWindow;
        this.stepRate = stepRate;
        server = new ServerClock(stepRate);
        delay = leastDelay;
    }

    public void reset() {
        server.reset();
        started = false;
    }

    /** In steps: the setting, or more while the round trip does not fit the prediction window. */
    public int inputDelay() {
        return delay;
    }

    /** The position after a frame of this length. It never goes back. */
    public double advance(double position, double seconds, LinkMeter link, double now) {
        double target = target(link, now);
        double error = (target - position) / stepRate - seconds;
        if (error > JUMP || !started) {
            started = true;
            return Math.max(position, target);
        }
        double speed = error < -JUMP ? 0 : 1 + MOST_CHANGE * Math.max(-1, Math.min(error / FULL_ERROR, 1));
        return position + speed * seconds * stepRate;
    }

    private double target(LinkMeter link, double now) {
        double margin = 2 * link.deviation() * stepRate + SPARE_STEPS;
        if (spectator) {
            return server.at(now) - margin - 1;
        }
        double lead = link.roundTrip() * stepRate + margin;
        // The confirmed steps are as unsteady on their way here, so the window needs the margin once more.
        int needed = (int) Math.min(Math.ceil(lead + margin) - predictionWindow, LONGEST_DELAY);
        // It comes down only to a step above the need, so that it does not flicker between two values.
        delay = Math.max(leastDelay, Math.max(needed, Math.min(delay, needed + 1)));
        return server.at(now) + lead - delay;
    }
}
