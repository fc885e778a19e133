package dev.kiln.benchmarks.net;

import dev.kiln.net.AxisControl;
import dev.kiln.net.ButtonControl;
import dev.kiln.net.ControlSet;
import dev.kiln.net.PlayerInput;
import dev.kiln.net.Rules;
import dev.kiln.net.Simulation;
import dev.kiln.net.Step;
import dev.kiln.world.Body;
import dev.kiln.world.Component;
import dev.kiln.world.EntityKind;
import dev.kiln.world.IntField;
import dev.kiln.world.Motion;
import dev.kiln.world.World;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;

/** Four players push through a bin of boxes and circles that never sleep. It times its own steps. */
final class Crowd implements Simulation {
    private static final ControlSet CONTROLS = new ControlSet();
    private static final AxisControl X = CONTROLS.axis("X");
    private static final AxisControl Y = CONTROLS.axis("Y");
    private static final ButtonControl JUMP = CONTROLS.button("Jump");
    private static final ButtonControl FIRE = CONTROLS.button("Fire");

    private static final Component PLAYER = new Component("Player");
    private static final IntField SEAT = PLAYER.intField("Seat", 0);
    private static final EntityKind WALL = EntityKind.named("Wall").with(Body.COMPONENT);
    private static final EntityKind BOX = WALL.renamed("Box").with(Body.MOTION, Motion.DYNAMIC);
    private static final EntityKind BALL = BOX.renamed("Ball").with(Body.RADIUS, 0.5f);
    private static final EntityKind HERO = BALL.renamed("Hero").with(PLAYER);

    long steps;
    long nanos;

    private final World world = new World(1, List.of(WALL, BOX, BALL, HERO));
    private final Step step;

    static Rules rules(int bodies, Consumer<Crowd> made) {
        return Rules.of("crowd", CONTROLS, step -> {
                    var crowd = new Crowd(step, bodies);
                    made.accept(crowd);
                    return crowd;
                })
                .players(4);
    }

    private Crowd(Step step, int bodies) {
        this.step = step;
        world.physics().sleeping(false);
        world.set(world.spawn(WALL, 0, 1), Body.SIZE, 84, 2);
        world.set(world.spawn(WALL, -41, -50), Body.SIZE, 2, 100);
        world.set(world.spawn(WALL, 41, -50), Body.SIZE, 2, 100);
        for (int i = 0; i < bodies; i++) {
            float x = (i % 50 - 24.5f) * 1.5f + world.randomFloat(-0.2f, 0.2f);
            world.spawn(i % 2 == 0 ? BOX : BALL, x, -0.6f - i / 50 * 1.1f);
        }
        world.onUpdate(HERO, (w, hero, seconds) -> {
            int player = w.get(hero, SEAT);
            float lift = step.pressed(player, JUMP) ? 4 : 0;
            w.physics().applyImpulse(hero, step.get(player, X) / 4, step.get(player, Y) / 10 - lift);
        });
    }

    /** Moves both sticks and presses buttons, once in so many frames. */
    static void fidget(PlayerInput input, Random random, int frames) {
        if (random.nextInt(frames) == 0) {
            input.set(X, random.nextFloat(-1, 1)).set(Y, random.nextFloat(-1, 1));
            input.set(JUMP, random.nextInt(20) == 0).set(FIRE, random.nextBoolean());
        }
    }

    @Override
    public World world() {
        return world;
    }

    @Override
    public void update(float seconds) {
        long start = System.nanoTime();
        for (int player = 0; player < step.players(); player++) {
            if (step.joined(player)) {
                world.set(world.spawn(HERO, 10 * player - 15, -50), SEAT, player);
            }
        }
        world.step(seconds);
        steps++;
        nanos += System.nanoTime() - start;
    }
}
