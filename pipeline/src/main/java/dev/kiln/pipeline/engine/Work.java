package dev.kiln.pipeline.engine;

import dev.kiln.pipeline.engine.step.StepLog;
import java.util.List;
import java.util.Map;

/**
 * What an update of the bake did.
 *
 * @param baked the steps whose bakers were called
 * @param fetched those that were read from the cache, since the last update did not have them
 * @param runs each call of a baker, if an explanation was asked for
 * @param stages the nanoseconds of each stage, in order
 */
public record Work(int steps, int baked, int fetched, List<StepLog.Run> runs, Map<String, Long> stages) {
    static Work none(int steps) {
        return new Work(steps, 0, 0, List.of(), Map.of());
    }
}
