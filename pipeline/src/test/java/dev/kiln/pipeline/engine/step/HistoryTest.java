package dev.kiln.pipeline.engine.step;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.pipeline.engine.result.StepResult;
import dev.kiln.pipeline.engine.scan.ScannedFile;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class HistoryTest {
    private static final int NAMES = 80;

    private static String name(int number) {
        return "%02d.txt".formatted(number);
    }

    @Test
    void aSourceIsFoundWhicheverWasLookedUpBefore() {
        List<FinishedStep> odd = IntStream.range(0, NAMES / 2 - 1)
                .mapToObj(i -> new BakeStep.Single(new ScannedFile(name(2 * i + 1), null), null))
                .map(step -> new FinishedStep(step, StepResult.of(List.of()), null, null))
                .toList();
        History history = new History(odd, List.of());

        for (int before = 0; before < NAMES; before++) {
            for (int wanted = 0; wanted < NAMES; wanted++) {
                history.find(name(before));
                boolean present = wanted % 2 == 1 && wanted / 2 < odd.size();
                assertThat(history.find(name(wanted))).isSameAs(present ? odd.get(wanted / 2) : null);
            }
        }
    }
}
