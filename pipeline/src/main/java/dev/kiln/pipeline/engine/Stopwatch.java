package dev.kiln.pipeline.engine;

import java.util.LinkedHashMap;
import java.util.Map;

/** Times the stages of one bake. */
final class Stopwatch {
    private final Map<String, Long> laps = new LinkedHashMap<>();
    private long start = System.nanoTime();

    /** Ends a stage, and starts the next. */
    void lap(String stage) {
        long now = System.nanoTime();
        laps.put(stage, now - start);
        start = now;
    }

    /** The nanoseconds of each stage, in order. */
    Map<String, Long> laps() {
        return laps;
    }
}
