package dev.kiln.benchmarks.world;

import dev.kiln.world.Snapshot;
import java.util.Arrays;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** A snapshot of 10,000 bodies, and a copy of as many bytes. Several forks even out how the arrays happen to lie. */
@State(Scope.Thread)
@Fork(3)
@BenchmarkMode(Mode.AverageTime)
@Warmup(iterations = 1, time = 300, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 2, time = 300, timeUnit = TimeUnit.MILLISECONDS)
@OutputTimeUnit(TimeUnit.SECONDS)
public class SnapshotBenchmark {
    private final KilnEngine kiln = new KilnEngine();
    private final Snapshot snapshot = new Snapshot();
    private int[] source = {};
    private int[] target = {};

    @Setup
    public void fill() {
        for (int i = 0; i < 10_000; i++) {
            kiln.box(i % 100 * 2, i / 100 * 2, 1, 1);
        }
        kiln.step();
        source = new int[kiln.world.snapshot(snapshot).size() / Integer.BYTES];
        target = new int[source.length];
        Arrays.setAll(source, i -> i);
    }

    @Benchmark
    public Snapshot snapshot() {
        return kiln.world.snapshot(snapshot);
    }

    @Benchmark
    public int[] copy() {
        System.arraycopy(source, 0, target, 0, source.length);
        return target;
    }
}
