package dev.kiln.core.internal.loop;

/** Turns uneven frame times into whole updates and a remainder. It counts in integers, so it never drifts. */
final class FixedStep {
    /** The length of one update in the unit of {@link #owed}, which is nanoseconds times updates a second. */
    private static final long STEP = 1_000_000_000;

    /** A longer frame counts as only this long, because catching up on a stall would cause the next stall. */
    static final long LONGEST_FRAME_NANOS = 250_000_000;

    private final int rate;
    private long owed;
    private long playedNanos;
    private long frameNanos;

    FixedStep(int updatesPerSecond) {
        rate = updatesPerSecond;
    }

    /** Counts a frame, and says how many updates it calls for. */
    int advance(long nanos) {
        frameNanos = Math.max(0, Math.min(nanos, LONGEST_FRAME_NANOS));
        playedNanos += frameNanos;
        owed += frameNanos * rate;
        int updates = (int) (owed / STEP);
        owed %= STEP;
        return updates;
    }

    float stepSeconds() {
        return 1f / rate;
    }

    float alpha() {
        return Math.min((float) owed / STEP, Math.nextDown(1f));
    }

    float frameSeconds() {
        return frameNanos * 1e-9f;
    }

    double playedSeconds() {
        return playedNanos * 1e-9;
    }
}
