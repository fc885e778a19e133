package dev.kiln.benchmarks.world;

import dev.kiln.world.Body;
import dev.kiln.world.EntityKind;
import dev.kiln.world.Motion;
import dev.kiln.world.World;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** A step of 100 movers that pace up and down, spread over floors of 1,000 and of 100,000 static tiles. */
@State(Scope.Thread)
@Fork(1)
@BenchmarkMode(Mode.AverageTime)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 2, time = 1)
@OutputTimeUnit(TimeUnit.SECONDS)
public class LevelBenchmark {
    private static final EntityKind TILE = EntityKind.named("Tile").with(Body.COMPONENT);
    private static final EntityKind WALKER = EntityKind.named("Walker").with(Body.MOTION, Motion.MOVER);

    private final World small = level(1);
    private final World large = level(100);

    private static World level(int floors) {
        var world = new World(1, List.of(TILE, WALKER));
        for (int tile = 0; tile < 1000 * floors; tile++) {
            world.spawn(TILE, tile % 1000, tile / 1000 * 4);
        }
        for (int i = 0; i < 100; i++) {
            world.spawn(WALKER, 10 * i + 1, i % floors * 4 - 1);
        }
        world.onUpdate(WALKER, (w, it, seconds) -> w.set(it, Body.VELOCITY.x(), w.steps() / 90 % 2 == 0 ? 4 : -4));
        world.step(Scene.STEP);
        return world;
    }

    @Benchmark
    public void small() {
        small.step(Scene.STEP);
    }

    @Benchmark
    public void large() {
        large.step(Scene.STEP);
    }
}
