package dev.kiln.net.internal.wire;

/**
 * Numbers packets, and so finds doubles and measures loss and the round trip. Times are in seconds.
 *
 * <pre>
 * 16 bits: this packet's number   16: the newest that has arrived   8: for how many milliseconds that was held
 * </pre>
 */
public final class LinkMeter {
    private static final int REMEMBERED = 256;
    private static final int HELD_TOO_LONG = 255;
    private static final int ROUND_TRIP_SAMPLES = 32;
    private static final int LOSS_SAMPLES = 256;

    private final double[] sentAt = new double[REMEMBERED];
    private long sent;

    private int newest = 0xFFFF;
    private double newestAt = Double.NEGATIVE_INFINITY;
    /** Bit n says whether packet {@code newest - n} has arrived. */
    private long window = -1;

    private double loss;
    private double roundTrip = 0.2;
    private double deviation;
    private int samples;
    private double sampledAt = Double.NEGATIVE_INFINITY;

    LinkMeter() {}

    void write(BitWriter out, double now) {
        sentAt[(int) (sent % REMEMBERED)] = now;
        out.write(sent++, 16);
        out.write(newest, 16);
        out.write(Math.round(Math.min((now - newestAt) * 1000, HELD_TOO_LONG)), 8);
    }

    /** Returns false for a packet that came before, or is too late to tell. */
    boolean read(BitReader in, double now) throws MalformedException {
        int number = in.readInt(16);
        int echo = in.readInt(16);
        int held = in.readInt(8);
        int ahead = (short) (number - newest);
        if (ahead <= -Long.SIZE || ahead <= 0 && (window >>> -ahead & 1) != 0) {
            return false;
        }
        if (ahead > 0) {
            // A packet counts as lost only as it leaves the window, so one that was overtaken does not.
            for (int i = Math.min(ahead, LOSS_SAMPLES); i > 0; i--) {
                loss += ((window < 0 ? 0 : 1) - loss) / LOSS_SAMPLES;
                window <<= 1;
            }
            newest = number;
            newestAt = now;
        }
        window |= 1L << Math.max(-ahead, 0);

        long age = sent - 1 - echo & 0xFFFF;
        // One sample from each batch, since packets that queued while this end stood still say nothing of the line.
        if (held < HELD_TOO_LONG && age < Math.min(sent, REMEMBERED) && now > sampledAt) {
            sampledAt = now;
            sample(Math.max(0, now - sentAt[(int) ((sent - 1 - age) % REMEMBERED)] - held / 1000.0));
        }
        return true;
    }

    /** The smoothed mean and deviation of RFC 6298, with one outlier held to a small effect. */
    private void sample(double seconds) {
        samples = Math.min(samples + 1, ROUND_TRIP_SAMPLES);
        double error = samples == 1 ? seconds - roundTrip : Math.min(seconds - roundTrip, roundTrip + 0.05);
        roundTrip += error / samples;
        if (samples > 1) {
            deviation += (Math.abs(error) - deviation) / samples;
        }
    }

    public double roundTrip() {
        return roundTrip;
    }

    /** How far a round trip is from the mean, on average. */
    public double deviation() {
        return deviation;
    }

    /** The share of the other end's packets that did not come. */
    public double loss() {
        return loss;
    }
}
