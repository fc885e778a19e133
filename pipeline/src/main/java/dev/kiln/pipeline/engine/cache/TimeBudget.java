package dev.kiln.pipeline.engine.cache;

import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/**
 * Limits how long a bake waits for a server. The budget runs down while any request is pending, and useful answers
 * refill it, though never beyond its initial size. So a good server can be asked any number of times, while the bake
 * soon gives up on one that is silent, trickles its bytes, or is slow over every small answer.
 */
final class TimeBudget {
    private static final long MISS_NANOS = 50_000_000;
    private static final long ENTRY_NANOS = 250_000_000;
    private static final long BYTE_NANOS = 1000;
    private static final long POLL_MILLIS = 50;

    private final long most;
    private long left;
    private long settled;
    private int waiting;

    TimeBudget(Duration most) {
        this.most = most.toNanos();
        this.left = this.most;
    }

    /** @throws TimeoutException once patience has run out */
    <T> T await(Future<T> answer) throws TimeoutException, ExecutionException, InterruptedException {
        update(1, 0);
        try {
            while (update(0, 0)) {
                try {
                    return answer.get(POLL_MILLIS, TimeUnit.MILLISECONDS);
                } catch (TimeoutException stillWaiting) {
                    continue;
                }
            }
            throw new TimeoutException();
        } finally {
            update(-1, 0);
        }
    }

    void creditMiss() {
        update(0, MISS_NANOS);
    }

    void creditEntry() {
        update(0, ENTRY_NANOS);
    }

    void creditBytes(long count) {
        update(0, count * BYTE_NANOS);
    }

    /** Charges the time that has passed, adds {@code credit}, and returns whether any budget is left. */
    private synchronized boolean update(int newWaiters, long credit) {
        long now = System.nanoTime();
        left = Math.min(most, left - (waiting > 0 ? now - settled : 0) + credit);
        settled = now;
        waiting += newWaiters;
        return left > 0;
    }
}
