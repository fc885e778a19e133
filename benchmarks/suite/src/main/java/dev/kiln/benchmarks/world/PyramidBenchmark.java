package dev.kiln.benchmarks.world;

import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Warmup;

/** Steps of {@link Scene#PYRAMID}. */
@Warmup(iterations = 8)
@Measurement(iterations = 8)
public class PyramidBenchmark extends StepBenchmark {
    @Override
    Scene scene() {
        return Scene.PYRAMID;
    }
}
