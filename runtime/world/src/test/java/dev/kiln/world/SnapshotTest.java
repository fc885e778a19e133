package dev.kiln.world;

import static dev.kiln.world.Scenes.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.kiln.testing.Allocations;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SnapshotTest {
    /** What Scenes.main prints on any JDK. Any change to the physics moves it. */
    private static final long BUSY_HASH = -9004371856278915527L;

    @Test
    void everyThreadAndEveryJdkGivesTheSameHash() {
        List<CompletableFuture<Long>> runs = Stream.generate(
                        () -> CompletableFuture.supplyAsync(SnapshotTest::busyHash, task -> new Thread(task).start()))
                .limit(3)
                .toList();
        assertThat(runs).map(CompletableFuture::join).containsOnly(BUSY_HASH);
    }

    private static long busyHash() {
        World world = busy();
        run(world, 600);
        return world.hash();
    }

    @Test
    void restoreAndReplayGivesTheSameHashInAWorldWithAnyPast() {
        World world = busy();
        World other = withBusyHooks(empty());
        pyramid(other, 25);
        run(other, 3);
        for (int round = 0; round < 12; round++) {
            Snapshot snapshot = world.snapshot();
            long before = world.hash();
            run(world, 67);
            long after = world.hash();
            assertThat(after).isNotEqualTo(before);
            for (World replay : List.of(other, world)) {
                replay.restore(snapshot);
                assertThat(replay.hash()).isEqualTo(before);
                run(replay, 67);
                assertThat(replay.hash()).isEqualTo(after);
            }
        }
    }

    @Test
    void noStateHidesOutsideTheBlockWhateverTheGameDoes() {
        World world = busy();
        World fresh = withBusyHooks(empty());
        for (int round = 0; round < 1500; round++) {
            fresh.restore(world.snapshot());
            for (World each : List.of(world, fresh)) {
                meddle(each);
                each.step(STEP);
                meddle(each);
            }
            assertThat(fresh.hash()).as("round %d", round).isEqualTo(world.hash());
        }
    }

    private static void meddle(World world) {
        Hits near = world.physics().queryCircle(world.randomFloat(-15, 15), -3, 2, Physics.ALL_LAYERS, new Hits());
        long body = near.count() > 0 ? near.get(world.randomInt(near.count())) : world.spawn(BALL, 0, -9);
        switch (world.randomInt(40)) {
            case 0 -> world.destroy(body);
            case 1 -> world.set(body, Body.MOTION, Motion.values()[world.randomInt(4)]);
            case 2 -> world.set(body, Body.TRIGGER, world.randomInt(3) == 0);
            case 3 -> world.set(body, Body.POSITION, world.randomFloat(-15, 15), -4);
            case 4 -> world.physics().applyImpulse(body, 3, -6, 0, 0);
            case 5 -> world.remove(world.kind(body) == HERO ? world.spawn(BALL) : body, Body.COMPONENT);
            case 6 -> world.shiftOrigin(world.randomFloat(-1, 1), 0);
            case 7 -> world.physics().setShape(body, Shape.of(Shape.circle(0.4f, 0, 0.3f), Shape.box(0, 0, 1, 0.3f)));
            case 8 -> world.physics().clearShape(body);
            case 9 -> world.physics().join(JOINT, World.NONE, body, world.get(body, Body.X), -4);
            default -> world.set(body, Body.FRICTION, 0.6f);
        }
    }

    @Test
    void aRenderThreadSeesOnlyWholeStatesAndTheLastOne() {
        var buffer = new TripleBuffer();
        var engine = CompletableFuture.runAsync(() -> {
            World world = empty();
            for (int i = 0; i < 1000; i++) {
                world.spawn(WALL, i, 0);
                world.step(STEP);
                buffer.publish(world);
            }
        });
        World view = empty();
        Query walls = view.query(WALL);
        while (view.steps() < 1000 && !engine.isCompletedExceptionally()) {
            long before = view.steps();
            if (buffer.receive(view)) {
                assertThat(view.steps()).isGreaterThan(before).isEqualTo(walls.count());
            }
            Thread.yield();
        }
        engine.join();
        assertThat(buffer.receive(view)).isFalse();
    }

    @Test
    void aSteadyFrameAllocatesNothing() {
        World world = busy();
        Snapshot start = world.snapshot();
        var copy = new Snapshot();
        var hits = new Hits();
        var hit = new RayHit();
        Query balls = world.query(BALL);
        var painter = new Painter<float[]>().onDraw(BALL, (w, ball, sum) -> sum[0] += w.get(ball, Body.X));
        var sum = new float[1];
        Allocations.assertNone(() -> {
            world.restore(start);
            for (int i = 0; i < 300; i++) {
                world.step(STEP);
                world.physics().queryCircle(0, -2, 5, Physics.ALL_LAYERS, hits);
                world.physics().castRay(0, -30, 1, 5, Physics.ALL_LAYERS, hit);
                for (long ball = balls.first(); ball != World.NONE; ball = balls.next()) {
                    world.physics().applyImpulse(ball, 0.001f, 0);
                }
                painter.draw(world, sum);
                world.snapshot(copy);
            }
        });
    }

    @Test
    void misuseIsNamed() {
        World world = busy();
        assertThatThrownBy(() -> new World(1, List.of(WALL)).restore(world.snapshot()))
                .hasMessageContaining("other kinds");
        world.onUpdate(HERO, (w, hero, seconds) -> w.snapshot());
        assertThatThrownBy(() -> world.step(STEP)).hasMessageContaining("a hook cannot call snapshot");
    }

    @Test
    void tooManyOverlapsAreRefusedAndTheWorldCarriesOn() {
        World world = empty();
        for (int i = 0; i < 1500; i++) {
            world.spawn(CRATE);
        }
        long before = world.hash();
        assertThatThrownBy(() -> world.step(STEP)).hasMessageContaining("pairs of bodies overlap");
        assertThat(world.hash()).isEqualTo(before);
        while (world.query(CRATE).count() > 1) {
            world.destroy(world.first(CRATE));
        }
        world.step(STEP);
        assertThat(world.get(world.first(CRATE), Body.VELOCITY.y())).isCloseTo(GRAVITY * STEP, within(1e-6f));
    }
}
