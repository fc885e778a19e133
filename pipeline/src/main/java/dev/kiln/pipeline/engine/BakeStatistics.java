package dev.kiln.pipeline.engine;

import dev.kiln.pipeline.engine.run.StepLog;
import java.util.List;
import java.util.Map;

/**
 * Counts and times what one update of a bake did.
 *
 * @param baked the steps whose bakers were called
 * @param fetched those that were read from the cache, since the last update did not have them
 * @param runs each call of a baker, if an explanation was asked for
 * @param stages the nanoseconds of each stage, in order
 */
public record BakeStatistics(int steps, int baked, int fetched, List<StepLog.Run> runs, Map<String, Long> stages) {
    static BakeStatistics none(int steps) {
        return new BakeStatistics(steps, 0, 0, List.of(), Map.of());
    }

    /** The steps whose results came from the last bake or from a cache. */
    public int cached() {
        return Math.max(0, steps - baked);
    }
}
