package dev.kiln.testing;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import org.junit.jupiter.api.Test;

class AllocationsTest {
    private volatile Object kept;
    private int round;

    @Test
    void oneSmallObjectInEverySixthRoundFails() {
        assertThatThrownBy(() -> Allocations.assertNone(() -> kept = round++ % 6 == 0 ? new Object() : null))
                .hasMessageContaining("recurs");
    }

    @Test
    void differentAmountsInEveryOtherRoundFail() {
        assertThatThrownBy(() -> Allocations.assertNone(() -> kept = round++ % 2 == 0 ? new long[round] : null))
                .hasMessageContaining("rounds that allocated");
    }

    @Test
    void oneRoundThatAllocatesMoreThanTheJitMayFails() {
        assertThatThrownBy(() -> Allocations.assertNone(
                        () -> kept = ++round == 2 * Allocations.ROUNDS ? new byte[Allocations.JIT_BYTES] : null))
                .hasMessageContaining("bytes allocated");
    }

    @Test
    void aRoundWithNoCountedPartFails() {
        Allocations allocations = new Allocations();
        assertThatThrownBy(() -> allocations.assertNoneInParts(() -> {
                    if (++round < 30) {
                        allocations.begin();
                    }
                    allocations.end();
                }))
                .hasMessage("nothing was measured in round 30");
    }

    @Test
    void aJvmThatDoesNotCountFails() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        threads.setThreadAllocatedMemoryEnabled(false);
        try {
            assertThatThrownBy(() -> Allocations.assertNone(() -> {})).hasMessageContaining("nothing was measured");
        } finally {
            threads.setThreadAllocatedMemoryEnabled(true);
        }
    }

    @Test
    void theWarmUpAndWhatLiesBetweenThePartsMayAllocate() {
        Allocations allocations = new Allocations();
        assertThatCode(() -> allocations.assertNoneInParts(() -> {
                    kept = new byte[100];
                    allocations.begin();
                    kept = ++round <= Allocations.ROUNDS ? new byte[100] : null;
                    allocations.end();
                }))
                .doesNotThrowAnyException();
    }
}
