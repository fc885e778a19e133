package dev.kiln.net;

import dev.kiln.net.internal.rollback.TimeSync;

/** How a session joins and predicts. It is immutable; each call gives a new one. */
public final class SessionOptions {

    final int inputDelay;
    final int predictionWindow;
    final double smoothing;
    final boolean spectator;

    private SessionOptions(int inputDelay, int predictionWindow, double smoothing, boolean spectator) {
        this.inputDelay = inputDelay;
        this.predictionWindow = predictionWindow;
        this.smoothing = smoothing;
        this.spectator = spectator;
    }

    /** A player with no input delay, a window of 24 steps, and 0.1 seconds of smoothing. */
    public static SessionOptions defaults() {
        return new SessionOptions(0, 24, 0.1, false);
    }

    /** Holds the player's own input back for up to 60 steps. Each makes rollbacks a step shorter. */
    public SessionOptions inputDelay(int steps) {
        RangeCheck.check("the input delay", steps, 0, TimeSync.LONGEST_DELAY);
        return new SessionOptions(steps, predictionWindow, smoothing, spectator);
    }

    /**
     * Predicts up to so many steps, from 1 to 120, and then waits for the server. A round trip that does not fit is made
     * up for with input delay.
     */
    public SessionOptions predictionWindow(int steps) {
        return new SessionOptions(
                inputDelay, RangeCheck.check("the prediction window", steps, 1, 120), smoothing, spectator);
    }

    /** How long {@link Session#pose} takes over most of a correction, up to 1 second; 0 shows it at once. */
    public SessionOptions smoothing(double seconds) {
        RangeCheck.check("the smoothing, in seconds,", seconds, 0, 1);
        return new SessionOptions(inputDelay, predictionWindow, seconds, spectator);
    }

    /** Whether to watch and take no seat. A spectator sees only confirmed steps. */
    public SessionOptions spectator(boolean watching) {
        return new SessionOptions(inputDelay, predictionWindow, smoothing, watching);
    }
}
