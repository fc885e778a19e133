package dev.kiln.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.Arrays;

/**
 * Checks that repeated work allocates nothing. The work runs for {@value #ROUNDS} rounds in which its arrays may grow, and
 * then for {@value #ROUNDS} that are all counted.
 *
 * <p>The JIT has an allowance. When a class first has a method hot enough for HotSpot's optimising compiler, the calling
 * thread creates that class's string constants, once. So up to {@value #JIT_ROUNDS} of the counted rounds may allocate
 * {@value #JIT_BYTES} bytes between them, as long as no more than {@value #JIT_REPEATS} allocate the same amount: what
 * recurs is the work's own.
 */
public final class Allocations {
    static final int ROUNDS = 20;
    static final int JIT_ROUNDS = 9;
    static final int JIT_REPEATS = 2;
    static final int JIT_BYTES = 16_384;

    private final ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private long start = -1;
    private long bytes;
    private int parts;

    /** Fails if the rounds allocate on this thread. */
    public static void assertNone(Runnable round) {
        Allocations whole = new Allocations();
        whole.assertNoneInParts(() -> {
            whole.begin();
            round.run();
            whole.end();
        });
    }

    /** Begins a part that counts, for a round that also holds work which may allocate, such as a driver's calls. */
    public void begin() {
        start = threads.getCurrentThreadAllocatedBytes();
    }

    /** Ends the part. A JVM that does not count gives -1, and then the part was not measured. */
    public void end() {
        if (start >= 0) {
            bytes += threads.getCurrentThreadAllocatedBytes() - start;
            parts++;
            start = -1;
        }
    }

    /** Fails if the parts between {@link #begin} and {@link #end} allocate, or if a round has no such part. */
    public void assertNoneInParts(Runnable round) {
        long[] counted = new long[ROUNDS];
        for (int i = -ROUNDS; i < ROUNDS; i++) {
            bytes = 0;
            parts = 0;
            round.run();
            if (parts == 0) {
                throw new AssertionError("nothing was measured in round " + (ROUNDS + i + 1));
            }
            counted[Math.max(i, 0)] = bytes;
        }
        String all = Arrays.toString(counted);
        long[] some = Arrays.stream(counted).filter(each -> each > 0).sorted().toArray();
        assertThat(some.length).as("rounds that allocated, of %s", all).isLessThanOrEqualTo(JIT_ROUNDS);
        assertThat(Arrays.stream(some).sum()).as("bytes allocated, in %s", all).isLessThanOrEqualTo(JIT_BYTES);
        for (int i = JIT_REPEATS; i < some.length; i++) {
            assertThat(some[i]).as("an amount that recurs, in %s", all).isNotEqualTo(some[i - JIT_REPEATS]);
        }
    }
}
