package dev.kiln.pipeline.engine.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Phaser;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(60)
class WorkersTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void loopsNestAndKeepTheirOrder(int threads) {
        try (Workers workers = new Workers(threads)) {
            List<List<Integer>> products = workers.map(3, i -> workers.map(3, j -> i * j));

            assertThat(products).containsExactly(List.of(0, 0, 0), List.of(0, 1, 2), List.of(0, 2, 4));
        }
    }

    @Test
    void allThreadsJoinInANestedLoop() {
        Phaser meeting = new Phaser(3);
        try (Workers workers = new Workers(3)) {
            assertThat(workers.map(1, i -> workers.map(3, j -> meeting.arriveAndAwaitAdvance()))
                            .get(0))
                    .containsExactly(1, 1, 1);
        }
    }

    @Test
    void theFirstTaskThatFailsIsReportedWhicheverFailsSooner() {
        CompletableFuture<Void> later = new CompletableFuture<>();
        try (Workers workers = new Workers(2)) {
            assertThatThrownBy(() -> workers.map(2, i -> {
                        if (i == 0) {
                            later.join();
                        }
                        later.complete(null);
                        throw new IllegalStateException("task " + i);
                    }))
                    .hasMessage("task 0");
        }
    }
}
