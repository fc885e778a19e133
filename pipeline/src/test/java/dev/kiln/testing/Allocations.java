package dev.kiln.testing;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;

/** Counts what a part of a frame allocates, without the driver's calls around it, which allocate from JDK 25 on. */
public final class Allocations {
    private final ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private long bytes;

    public void begin() {
        bytes -= threads.getCurrentThreadAllocatedBytes();
    }

    public void end() {
        bytes += threads.getCurrentThreadAllocatedBytes();
    }

    /** The bytes counted in the quietest of some rounds. The JIT allocates on this thread now and then. */
    public long leastOf(int rounds, Runnable round) {
        long least = Long.MAX_VALUE;
        for (int i = 0; i < rounds && least > 0; i++) {
            bytes = 0;
            round.run();
            least = Math.min(least, bytes);
        }
        return least;
    }
}
