package dev.kiln.net.internal.rollback;

/**
 * A client's estimate of how many steps the server's packets say it has run, at any moment. It averages out their
 * jitter, and follows a server that drifts, stalls or pauses.
 */
public final class ServerClock {
    private static final int SAMPLES = 32;
    /** Further off than this, in seconds, a sample is not jitter. */
    private static final double OUTLIER = 0.2;

    private static final int LATE_SAMPLES_TO_BELIEVE = 10;

    private final int stepRate;
    private double offset;
    private int samples;
    private int late;

    ServerClock(int stepRate) {
        this.stepRate = stepRate;
    }

    void reset() {
        samples = 0;
    }

    public boolean isSet() {
        return samples > 0;
    }

    /** A packet that has just arrived says this many steps. */
    public void sample(int steps, double now) {
        double error = steps - at(now);
        // A delay makes a packet late, and never early.
        late = error < -OUTLIER * stepRate ? late + 1 : 0;
        if (error > OUTLIER * stepRate || late > LATE_SAMPLES_TO_BELIEVE) {
            reset();
        }
        if (late == 0 || !isSet()) {
            samples = Math.min(samples + 1, SAMPLES);
            offset += error / samples;
        }
    }

    double at(double now) {
        return offset + now * stepRate;
    }
}
