package dev.kiln.benchmarks.world;

import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** The mean seconds of a step over the start of a scene, which is built afresh and untimed for each iteration. */
@State(Scope.Thread)
@Fork(1)
@BenchmarkMode(Mode.SingleShotTime)
@OperationsPerInvocation(Scene.STEPS)
@OutputTimeUnit(TimeUnit.SECONDS)
@SuppressWarnings("NullAway.Init") // JMH calls build first.
public abstract class StepBenchmark {
    private KilnEngine kiln;
    private Dyn4jEngine dyn4j;
    private Box2dEngine box2d;

    abstract Scene scene();

    @Setup(Level.Iteration)
    public void build() {
        kiln = new KilnEngine();
        dyn4j = new Dyn4jEngine();
        box2d = new Box2dEngine();
        scene().build(kiln);
        scene().build(dyn4j);
        scene().build(box2d);
    }

    @TearDown(Level.Iteration)
    public void dispose() {
        box2d.close();
    }

    @Benchmark
    public void kiln() {
        run(kiln);
    }

    @Benchmark
    public void dyn4j() {
        run(dyn4j);
    }

    @Benchmark
    public void box2d() {
        run(box2d);
    }

    static void run(Engine engine) {
        for (int i = 0; i < Scene.STEPS; i++) {
            engine.step();
        }
    }
}
