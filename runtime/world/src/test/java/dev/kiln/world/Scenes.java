package dev.kiln.world;

import java.util.List;

/** Kinds and scenes that several tests share. Lengths are metres, y points down, and the floor's top is at y = 0. */
final class Scenes {
    static final float STEP = 1 / 60f;
    static final float GRAVITY = 10;

    static final EntityKind WALL = EntityKind.named("Wall").with(Body.COMPONENT);
    static final EntityKind LEDGE = WALL.renamed("Ledge").with(Body.ONE_WAY, true);
    static final EntityKind ZONE = WALL.renamed("Zone").with(Body.TRIGGER, true);
    static final EntityKind LIFT = WALL.renamed("Lift").with(Body.MOTION, Motion.KINEMATIC);
    static final EntityKind CRATE = WALL.renamed("Crate").with(Body.MOTION, Motion.DYNAMIC);
    static final EntityKind BALL = CRATE.renamed("Ball").with(Body.RADIUS, 0.5f);
    static final EntityKind HERO = WALL.renamed("Hero").with(Body.MOTION, Motion.MOVER);
    static final EntityKind WALKER = HERO.renamed("Walker").with(Mover.COMPONENT);
    static final EntityKind JOINT = EntityKind.named("Joint").with(Joint.COMPONENT);
    static final List<EntityKind> KINDS = List.of(WALL, LEDGE, ZONE, LIFT, CRATE, BALL, HERO, WALKER, JOINT);

    private Scenes() {}

    static World empty() {
        return new World(1, KINDS);
    }

    static long box(World world, EntityKind kind, float x, float y, float width, float height) {
        long box = world.spawn(kind, x, y);
        world.set(box, Body.SIZE, width, height);
        return box;
    }

    static long shaped(World world, EntityKind kind, float x, float y, Shape shape) {
        long body = world.spawn(kind, x, y);
        world.physics().setShape(body, shape);
        return body;
    }

    static long floor(World world) {
        return box(world, WALL, 0, 0.5f, 200, 1);
    }

    static void run(World world, int steps) {
        for (int i = 0; i < steps; i++) {
            world.step(STEP);
        }
    }

    /** Returns the top box. */
    static long pyramid(World world, int rows) {
        floor(world);
        long top = World.NONE;
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < rows - row; column++) {
                top = world.spawn(CRATE, column - (rows - row - 1) / 2f, -0.5f - row);
            }
        }
        return top;
    }

    /** A bit of everything, with hooks that destroy, spawn and draw random numbers. */
    static World busy() {
        World world = withBusyHooks(empty());
        floor(world);
        box(world, ZONE, 3, -1, 1, 1);
        box(world, LEDGE, -4, -3, 4, 0.2f);
        world.set(box(world, LIFT, 0, -2, 3, 0.3f), Body.SPIN, 1);
        world.spawn(HERO, -9, -3);
        world.spawn(CRATE, 40, -0.5f);
        shaped(world, WALL, 0, 0, Shape.chain(-16, -3, -13, -1, -10, 0));
        shaped(world, CRATE, -14, -6, Shape.polygon(0, 0, 2, 0, 2, 1, 1, 0.4f, 0, 1));
        long link = World.NONE;
        for (int i = 0; i < 4; i++) {
            long next = shaped(world, CRATE, 9.5f + i, -5, Shape.capsule(-0.4f, 0, 0.4f, 0, 0.1f));
            world.physics().join(JOINT, link, next, 9 + i, -5);
            link = next;
        }
        for (int i = 0; i < 120; i++) {
            long body = world.spawn(i % 2 == 0 ? BALL : CRATE, i % 10 * 1.5f - 7, -5 - i / 10 * 1.5f);
            world.set(body, Body.ANGLE, world.randomFloat(-3, 3));
            world.set(body, Body.BOUNCE, world.randomFloat(0, 0.6f));
            world.set(body, Body.ROLLING_RESISTANCE, 0.05f);
        }
        return world;
    }

    static World withBusyHooks(World world) {
        world.onUpdate(HERO, (w, hero, seconds) -> w.set(hero, Body.VELOCITY.x(), w.randomFloat(-3, 4)));
        world.onTrigger(ZONE, (w, zone, other) -> {
            if (w.kind(other) == BALL) {
                w.destroy(other);
                w.spawn(BALL, w.randomFloat(-5, 5), -20);
            }
        });
        return world;
    }

    /** Prints the busy scene's hash after ten seconds, for comparing JVMs. */
    public static void main(String[] arguments) {
        World world = busy();
        run(world, 600);
        System.out.println(world.hash());
    }
}
