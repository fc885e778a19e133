package dev.kiln.benchmarks.world;

import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Warmup;

/** Steps of {@link Scene#RAIN}. */
@Warmup(iterations = 1)
@Measurement(iterations = 2)
public class RainBenchmark extends StepBenchmark {
    @Override
    Scene scene() {
        return Scene.RAIN;
    }
}
