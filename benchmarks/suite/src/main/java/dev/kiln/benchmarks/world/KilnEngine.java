package dev.kiln.benchmarks.world;

import dev.kiln.world.Body;
import dev.kiln.world.EntityKind;
import dev.kiln.world.Motion;
import dev.kiln.world.World;
import java.util.List;

/** Kiln's world. */
final class KilnEngine implements Engine {
    private static final EntityKind WALL = EntityKind.named("Wall").with(Body.FRICTION, Scene.FRICTION);
    private static final EntityKind LOOSE = WALL.renamed("Loose").with(Body.MOTION, Motion.DYNAMIC);

    final World world = new World(1, List.of(WALL, LOOSE));

    KilnEngine() {
        world.physics().gravity(0, Scene.GRAVITY);
        world.physics().iterations(Scene.VELOCITY_ITERATIONS, Scene.POSITION_ITERATIONS);
        world.physics().sleeping(false);
    }

    @Override
    public void wall(float x, float y, float width, float height) {
        world.set(world.spawn(WALL, x, y), Body.SIZE, width, height);
    }

    @Override
    public void box(float x, float y, float width, float height) {
        long box = world.spawn(LOOSE, x, y);
        world.set(box, Body.SIZE, width, height);
        world.set(box, Body.MASS, width * height);
    }

    @Override
    public void circle(float x, float y, float radius) {
        long circle = world.spawn(LOOSE, x, y);
        world.set(circle, Body.RADIUS, radius);
        world.set(circle, Body.MASS, (float) Math.PI * radius * radius);
    }

    @Override
    public void step() {
        world.step(Scene.STEP);
    }
}
