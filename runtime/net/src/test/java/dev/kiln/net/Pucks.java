package dev.kiln.net;

import dev.kiln.world.Body;
import dev.kiln.world.Component;
import dev.kiln.world.EntityKind;
import dev.kiln.world.IntField;
import dev.kiln.world.Motion;
import dev.kiln.world.Query;
import dev.kiln.world.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** The tests' game: each player steers a puck among balls, and a kick makes a spark that lives for 20 steps. */
class Pucks implements Simulation {
    static final ControlSet CONTROLS = new ControlSet();
    static final AxisControl X = CONTROLS.axis("X");
    static final AxisControl Y = CONTROLS.axis("Y");
    static final ButtonControl KICK = CONTROLS.button("Kick");
    static final IntControl GEAR = CONTROLS.number("Gear", 5);

    static final Cue KICKED = Cue.predicted("kicked");
    static final Cue SCORED = Cue.confirmed("scored");

    static final Component DRIVER = new Component("Driver");
    static final IntField SEAT = DRIVER.intField("Seat", 0);
    static final IntField KICKS = DRIVER.intField("Kicks", 0);
    static final Component LIFE = new Component("Life");
    static final IntField LEFT = LIFE.intField("Left", 20);

    static final EntityKind WALL = EntityKind.named("Wall").with(Body.COMPONENT);
    static final EntityKind BALL =
            EntityKind.named("Ball").with(Body.MOTION, Motion.DYNAMIC).with(Body.RADIUS, 0.5f);
    static final EntityKind PUCK = BALL.renamed("Puck").with(DRIVER);
    static final EntityKind SPARK = EntityKind.named("Spark").with(LIFE);
    static final List<EntityKind> KINDS = List.of(WALL, BALL, PUCK, SPARK);

    /** The hash after the latest run of each step, noted apart from the session's own comparing. */
    final Map<Integer, Long> hashes = new HashMap<>();

    final World world = new World(1, KINDS);
    final Step step;

    private final Query pucks = world.query(PUCK);

    Pucks(Step step) {
        this(step, 4);
    }

    Pucks(Step step, int balls) {
        this.step = step;
        world.physics().gravity(0, 0);
        for (int side = -1; side <= 1; side += 2) {
            world.set(world.spawn(WALL, side * 9, 0), Body.SIZE, 2, 20);
            world.set(world.spawn(WALL, 0, side * 9), Body.SIZE, 20, 2);
        }
        for (int i = 0; i < balls; i++) {
            world.spawn(BALL, i < 4 ? 2 * i - 3 : 20 + 2 * i, i < 4 ? 3 : world.randomFloat(0, 100));
        }
        world.onUpdate(PUCK, (w, puck, seconds) -> steer(puck, w.get(puck, SEAT)));
        world.onUpdate(SPARK, (w, spark, seconds) -> {
            w.set(spark, LEFT, w.get(spark, LEFT) - 1);
            if (w.get(spark, LEFT) == 0) {
                w.destroy(spark);
            }
        });
    }

    static Rules rules() {
        return rules(new ArrayList<>());
    }

    /** Each simulation that is made goes into the list. */
    static Rules rules(List<Pucks> made) {
        return Rules.of("pucks 1", CONTROLS, step -> {
                    var pucks = new Pucks(step);
                    made.add(pucks);
                    return pucks;
                })
                .players(4);
    }

    /** What a restless player does in a frame. */
    static void fidget(PlayerInput input, Random random) {
        if (random.nextInt(12) == 0) {
            input.set(X, random.nextFloat(-1, 1))
                    .set(Y, random.nextFloat(-1, 1))
                    .set(GEAR, random.nextInt(6));
        }
        input.set(KICK, random.nextInt(40) == 0);
    }

    static long puckOf(World world, int player) {
        return find(world, world.query(PUCK), player);
    }

    private static long find(World world, Query pucks, int player) {
        long puck = pucks.first();
        while (puck != World.NONE && world.get(puck, SEAT) != player) {
            puck = pucks.next();
        }
        return puck;
    }

    private void steer(long puck, int player) {
        float speed = 3 + step.get(player, GEAR);
        world.set(puck, Body.VELOCITY, speed * step.get(player, X), speed * step.get(player, Y));
        if (step.pressed(player, KICK)) {
            world.set(puck, KICKS, world.get(puck, KICKS) + 1);
            world.set(world.spawn(SPARK), LEFT, 10 + world.randomInt(20));
            step.emit(KICKED, puck, 0, 0);
            step.emit(SCORED, puck, 0, 0);
        }
    }

    @Override
    public World world() {
        return world;
    }

    @Override
    public void update(float seconds) {
        for (int player = 0; player < step.players(); player++) {
            if (step.joined(player)) {
                world.set(world.spawn(PUCK, 2 * player - 7, -3), SEAT, player);
            } else if (step.left(player)) {
                world.destroy(find(world, pucks, player));
            }
        }
        world.step(seconds);
        afterStep();
        hashes.put(step.number(), world.hash());
    }

    void afterStep() {}
}
