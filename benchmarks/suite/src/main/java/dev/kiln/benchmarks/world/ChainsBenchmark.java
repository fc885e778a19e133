package dev.kiln.benchmarks.world;

import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Warmup;

/** Steps of {@link Scene#CHAINS}. */
@Warmup(iterations = 3)
@Measurement(iterations = 3)
public class ChainsBenchmark extends StepBenchmark {
    @Override
    Scene scene() {
        return Scene.CHAINS;
    }
}
