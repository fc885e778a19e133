package dev.kiln.net.internal.transport;

/** A token bucket. It may run into debt, so a cost need not be known before it is allowed. Times are in seconds. */
public final class RateLimit {
    private final double perSecond;
    private final double burst;
    private double tokens;
    private double filled = Double.NEGATIVE_INFINITY;

    public RateLimit(double perSecond, double burst) {
        this.perSecond = perSecond;
        this.burst = burst;
    }

    public boolean allows(double now) {
        tokens = Math.min(burst, tokens + (now - filled) * perSecond);
        filled = now;
        return tokens > 0;
    }

    public void charge(double cost) {
        tokens = Math.max(tokens - cost, -burst);
    }

    /** Charges a cost if it is allowed, and says whether it was. */
    public boolean take(double cost, double now) {
        boolean allowed = allows(now);
        if (allowed) {
            charge(cost);
        }
        return allowed;
    }
}
