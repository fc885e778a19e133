package dev.kiln.benchmarks.world;

import dev.kiln.world.Body;
import dev.kiln.world.EntityKind;
import dev.kiln.world.Joint;
import dev.kiln.world.Motion;
import dev.kiln.world.World;
import java.util.List;

/** Kiln's world. */
final class KilnEngine implements Engine {
    private static final EntityKind WALL = EntityKind.named("Wall").with(Body.FRICTION, Scene.FRICTION);
    private static final EntityKind LOOSE = WALL.renamed("Loose").with(Body.MOTION, Motion.DYNAMIC);

    private static final EntityKind HINGE = EntityKind.named("Hinge").with(Joint.COMPONENT);

    final World world = new World(1, List.of(WALL, LOOSE, HINGE));

    private long previous;
    private long last;

    KilnEngine() {
        world.physics().gravity(0, Scene.GRAVITY);
        world.physics().iterations(Scene.VELOCITY_ITERATIONS, Scene.POSITION_ITERATIONS);
        world.physics().sleeping(false);
    }

    @Override
    public void wall(float x, float y, float width, float height) {
        world.set(add(WALL, x, y), Body.SIZE, width, height);
    }

    @Override
    public void box(float x, float y, float width, float height) {
        long box = add(LOOSE, x, y);
        world.set(box, Body.SIZE, width, height);
        world.set(box, Body.MASS, width * height);
    }

    @Override
    public void circle(float x, float y, float radius) {
        long circle = add(LOOSE, x, y);
        world.set(circle, Body.RADIUS, radius);
        world.set(circle, Body.MASS, (float) Math.PI * radius * radius);
    }

    private long add(EntityKind kind, float x, float y) {
        previous = last;
        last = world.spawn(kind, x, y);
        return last;
    }

    @Override
    public void hinge(float x, float y) {
        world.physics().join(HINGE, previous, last, x, y);
    }

    @Override
    public void step() {
        world.step(Scene.STEP);
    }
}
