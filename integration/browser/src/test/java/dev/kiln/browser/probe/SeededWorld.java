package dev.kiln.browser.probe;

import dev.kiln.world.Body;
import dev.kiln.world.EntityKind;
import dev.kiln.world.Joint;
import dev.kiln.world.JointType;
import dev.kiln.world.Motion;
import dev.kiln.world.Shape;
import dev.kiln.world.World;
import dev.kiln.world.math.PortableMath;
import java.util.List;

/** A world that never comes to rest: a paddle stirs boxes and balls, and each ball that sinks is dropped in again. */
public final class SeededWorld {
    private static final EntityKind WALL = EntityKind.named("Wall").with(Body.COMPONENT);
    private static final EntityKind DRAIN = WALL.renamed("Drain").with(Body.TRIGGER, true);
    private static final EntityKind PADDLE = WALL.renamed("Paddle").with(Body.MOTION, Motion.KINEMATIC);
    private static final EntityKind CRATE = WALL.renamed("Crate").with(Body.MOTION, Motion.DYNAMIC);
    private static final EntityKind BALL = CRATE.renamed("Ball").with(Body.RADIUS, 0.5f);
    private static final EntityKind HERO = WALL.renamed("Hero").with(Body.MOTION, Motion.MOVER);
    private static final EntityKind JOINT = EntityKind.named("Joint").with(Joint.COMPONENT);

    private SeededWorld() {}

    public static void main(String[] arguments) {
        System.out.print(report());
    }

    /** The hashes after 10,000 steps, after a save and a load into another world, and after 500 more steps of that. */
    public static String report() {
        World world = empty(7);
        box(world, WALL, 0, 0.5f, 16, 1);
        box(world, WALL, -7.5f, -20, 1, 40);
        box(world, WALL, 7.5f, -20, 1, 40);
        box(world, DRAIN, 5, -0.5f, 1, 1);
        world.set(box(world, PADDLE, 0, -3.5f, 5, 0.3f), Body.SPIN, 1.5f);
        world.spawn(HERO, -6, -3);
        for (int i = 0; i < 40; i++) {
            long body = world.spawn(i % 2 == 0 ? BALL : CRATE, i % 8 * 1.5f - 5, -7 - i / 8 * 1.5f);
            world.set(body, Body.ANGLE, world.randomFloat(-3, 3));
            world.set(body, Body.BOUNCE, world.randomFloat(0, 0.6f));
        }
        world.physics().setShape(world.spawn(WALL), Shape.chain(-7, -2, -5, -0.5f, -3, 0));
        world.physics().setShape(world.spawn(CRATE, 0, -16), Shape.polygon(0, 0, 2, 0, 2, 1, 1, 0.4f, 0, 1));
        long link = World.NONE;
        for (JointType type : JointType.values()) {
            long next = world.spawn(CRATE, 2 + type.ordinal(), -18);
            world.physics().setShape(next, Shape.capsule(-0.3f, 0, 0.3f, 0, 0.15f));
            long joint = world.physics().join(JOINT, link, next, 1.5f + type.ordinal(), -18);
            world.set(joint, Joint.TYPE, type);
            world.set(joint, Joint.FREQUENCY, 3);
            world.set(joint, Joint.MOTOR_FORCE, 1);
            world.set(joint, Joint.MOTOR_SPEED, 1);
            link = next;
        }
        addRattle(world);
        run(world, 10_000);
        World loaded = empty(8);
        loaded.load(world.save());
        String hashes = world.hash() + " " + loaded.hash();
        run(loaded, 500);
        return hashes + " " + loaded.hash();
    }

    /** It spins so fast that only the sweep after the solver keeps its sticks inside. */
    private static void addRattle(World world) {
        long rattle = world.spawn(PADDLE, 20, 0);
        world.physics().setShape(rattle, Shape.loop(-1, -1, 1, -1, 1, 1, -1, 1));
        world.set(rattle, Body.SPIN, 20);
        for (int i = 0; i < 3; i++) {
            world.set(box(world, CRATE, 20, i / 2f - 0.5f, 0.4f, 0.1f), Body.BOUNCE, 0.9f);
        }
    }

    private static World empty(long seed) {
        World world = new World(seed, List.of(WALL, DRAIN, PADDLE, CRATE, BALL, HERO, JOINT));
        world.onUpdate(
                HERO,
                (w, hero, seconds) ->
                        w.set(hero, Body.VELOCITY.x(), 3 * PortableMath.sin(w.randomFloat(0, 90) % 6.2f)));
        world.onTrigger(DRAIN, (w, drain, other) -> {
            if (w.kind(other) == BALL) {
                w.destroy(other);
                w.spawn(BALL, w.randomFloat(-5, 5), -20);
            }
        });
        return world;
    }

    private static long box(World world, EntityKind kind, float x, float y, float width, float height) {
        long box = world.spawn(kind, x, y);
        world.set(box, Body.SIZE, width, height);
        return box;
    }

    private static void run(World world, int steps) {
        for (int i = 0; i < steps; i++) {
            world.step(1 / 60f);
        }
    }
}
