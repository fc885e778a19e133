package dev.kiln.benchmarks.world;

import com.sun.management.ThreadMXBean;
import dev.kiln.benchmarks.Bench;
import dev.kiln.benchmarks.Comparison;
import dev.kiln.world.Snapshot;
import java.lang.management.ManagementFactory;
import java.util.Map;
import java.util.Objects;

/** Physics steps beside dyn4j and native Box2D, and a snapshot beside a bare copy. */
public final class WorldComparison implements Comparison {
    @Override
    public String name() {
        return "world";
    }

    @Override
    public void run(Bench bench) throws Exception {
        reportSteps(bench, "20-row pyramid", Scene.PYRAMID, 3, bench.jmh(PyramidBenchmark.class));
        reportSteps(bench, "2,000 falling bodies", Scene.RAIN, 2.2, bench.jmh(RainBenchmark.class));
        reportSteps(bench, "600 hinged links", Scene.CHAINS, 1, bench.jmh(ChainsBenchmark.class));
        Map<String, Double> level = bench.jmh(LevelBenchmark.class);
        double large = score(level, "large");
        double small = score(level, "small");
        bench.atMost("100 movers among 100,000 tiles, time over 1,000 tiles'", large / small, 1.5, times(large, small));
        Map<String, Double> scores = bench.jmh(SnapshotBenchmark.class);
        double snapshot = score(scores, "snapshot");
        double copy = score(scores, "copy");
        bench.atMost(
                "snapshot of 10,000 entities, time over a bare copy's", snapshot / copy, 1.2, times(snapshot, copy));
    }

    private static void reportSteps(Bench bench, String name, Scene scene, double target, Map<String, Double> scores) {
        double kiln = score(scores, "kiln");
        double dyn4j = score(scores, "dyn4j");
        double box2d = score(scores, "box2d");
        bench.atLeast(name + ", speed over dyn4j's", dyn4j / kiln, 3, times(kiln, dyn4j));
        bench.atLeast(name + ", speed over native Box2D 2's", box2d / kiln, target, times(kiln, box2d));
        bench.atMost(name + ", bytes allocated in a step", bytesPerStep(scene), 0, "replayed, so the world has grown");
    }

    private static double bytesPerStep(Scene scene) {
        var kiln = new KilnEngine();
        scene.build(kiln);
        Snapshot start = kiln.world.snapshot();
        var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long bytes = 0;
        for (int round = 0; round < 3; round++) {
            kiln.world.restore(start);
            long before = threads.getCurrentThreadAllocatedBytes();
            StepBenchmark.run(kiln);
            bytes = threads.getCurrentThreadAllocatedBytes() - before;
        }
        return (double) bytes / Scene.STEPS;
    }

    private static double score(Map<String, Double> scores, String method) {
        return Objects.requireNonNull(scores.get(method), method);
    }

    private static String times(double kiln, double peer) {
        return Bench.time(kiln) + " against " + Bench.time(peer);
    }
}
