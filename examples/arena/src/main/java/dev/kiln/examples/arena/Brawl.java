package dev.kiln.examples.arena;

import static dev.kiln.examples.arena.Kinds.*;

import dev.kiln.examples.arena.baked.Assets;
import dev.kiln.net.AxisControl;
import dev.kiln.net.ButtonControl;
import dev.kiln.net.ControlSet;
import dev.kiln.net.Cue;
import dev.kiln.net.Rules;
import dev.kiln.net.Simulation;
import dev.kiln.net.Step;
import dev.kiln.pack.Pack;
import dev.kiln.pack.level.Archetype;
import dev.kiln.world.Body;
import dev.kiln.world.Hits;
import dev.kiln.world.Physics;
import dev.kiln.world.Query;
import dev.kiln.world.World;

/** The game: pick something up, and hit another player with it. Five hits win the round. */
final class Brawl implements Simulation {
    static final ControlSet CONTROLS = new ControlSet();
    static final AxisControl RUN = CONTROLS.axis("Run");
    static final ButtonControl JUMP = CONTROLS.button("Jump");
    static final ButtonControl GRAB = CONTROLS.button("Grab");

    static final Cue JUMPED = Cue.predicted("jumped");
    static final Cue THREW = Cue.predicted("threw");
    static final Cue STRUCK = Cue.predicted("struck");
    static final Cue WON = Cue.confirmed("won");

    static final int PLAYERS = 4;
    static final int POINTS_TO_WIN = 5;

    private static final float[] STARTS = {10, 22, 4, 28};
    private static final float RUN_SPEED = 9;
    private static final float JUMP_SPEED = 20;
    private static final float THROW_SPEED = 22;
    private static final float REACH = 1.3f;
    private static final float HAND_HEIGHT = 1.2f;

    private final World world = new World(1, ALL);
    private final Query fighters = world.query(FIGHTER);
    private final Hits near = new Hits();
    private final Step step;

    static Rules rules() {
        Pack pack = Assets.pack();
        Archetype level = pack.get(Assets.Archetypes.ARENA);
        return Rules.of("arena 1", CONTROLS, step -> new Brawl(step, level))
                .players(PLAYERS)
                .content(pack);
    }

    private Brawl(Step step, Archetype level) {
        this.step = step;
        world.physics().gravity(0, 32);
        world.spawn(REFEREE);
        world.spawn(level, 0, 0);
        world.onUpdate(REFEREE, (w, referee, seconds) -> judge(referee));
        world.onUpdate(FIGHTER, (w, fighter, seconds) -> act(fighter, w.get(fighter, SEAT)));
        world.onUpdate(CRATE, (w, thing, seconds) -> cool(thing));
        world.onUpdate(BALL, (w, thing, seconds) -> cool(thing));
        world.onContact(FIGHTER, (w, fighter, other, contact) -> strike(fighter, other));
    }

    @Override
    public World world() {
        return world;
    }

    @Override
    public void update(float seconds) {
        for (int player = 0; player < step.players(); player++) {
            if (step.joined(player)) {
                world.set(world.spawn(FIGHTER, STARTS[player], 12.5f), SEAT, player);
            }
        }
        world.step(seconds);
    }

    private void act(long fighter, int player) {
        if (step.left(player)) {
            letGo(fighter);
            world.destroy(fighter);
        } else if (world.get(fighter, DAZED) > 0) {
            world.set(fighter, DAZED, world.get(fighter, DAZED) - 1);
        } else {
            move(fighter, player);
            if (world.get(fighter, HELD) != World.NONE) {
                carry(fighter, step.pressed(player, GRAB));
            } else if (step.pressed(player, GRAB)) {
                grab(fighter);
            }
        }
    }

    private void move(long fighter, int player) {
        float run = step.get(player, RUN);
        boolean grounded = world.get(fighter, Body.GROUNDED);
        float speed = world.get(fighter, Body.VELOCITY.x());
        world.set(fighter, Body.VELOCITY.x(), speed + (run * RUN_SPEED - speed) * (grounded ? 0.3f : 0.1f));
        if (run != 0) {
            world.set(fighter, FACING, run > 0 ? 1 : -1);
        }
        if (step.pressed(player, JUMP) && grounded) {
            world.set(fighter, Body.VELOCITY.y(), -JUMP_SPEED);
            step.emit(JUMPED, fighter, x(fighter), y(fighter));
        } else if (step.released(player, JUMP) && world.get(fighter, Body.VELOCITY.y()) < 0) {
            world.set(fighter, Body.VELOCITY.y(), world.get(fighter, Body.VELOCITY.y()) / 2);
        }
    }

    private void grab(long fighter) {
        world.physics().queryCircle(x(fighter), y(fighter), REACH, THINGS, near);
        long nearest = World.NONE;
        for (int i = 0; i < near.count(); i++) {
            long thing = near.get(i);
            boolean free = world.get(thing, Body.MASK) == Physics.ALL_LAYERS;
            if (free && (nearest == World.NONE || distance(fighter, thing) < distance(fighter, nearest))) {
                nearest = thing;
            }
        }
        if (nearest != World.NONE) {
            world.set(fighter, HELD, nearest);
            world.set(nearest, OWNER, fighter);
            world.set(nearest, HOT, 0);
            world.set(nearest, Body.MASK, GROUND);
        }
    }

    /** A held thing is pulled along, and not put in place, so that walls stop it and it is drawn smoothly. */
    private void carry(long fighter, boolean throwing) {
        long thing = world.get(fighter, HELD);
        if (throwing) {
            letGo(fighter);
            world.set(thing, Body.VELOCITY, world.get(fighter, FACING) * THROW_SPEED, -2);
            world.set(thing, Body.SPIN, world.get(fighter, FACING) * 9);
            world.set(thing, HOT, 50);
            step.emit(THREW, fighter, x(thing), y(thing));
        } else if (distance(fighter, thing) > 3) {
            letGo(fighter);
        } else {
            world.set(
                    thing,
                    Body.VELOCITY,
                    world.get(fighter, Body.VELOCITY.x()) + 25 * (x(fighter) - x(thing)),
                    world.get(fighter, Body.VELOCITY.y()) + 25 * (y(fighter) - HAND_HEIGHT - y(thing)));
            world.set(thing, Body.SPIN, -10 * world.get(thing, Body.ANGLE));
        }
    }

    private void letGo(long fighter) {
        long thing = world.get(fighter, HELD);
        if (thing != World.NONE) {
            world.set(thing, Body.MASK, Physics.ALL_LAYERS);
            world.set(fighter, HELD, World.NONE);
        }
    }

    private void cool(long thing) {
        world.set(thing, HOT, Math.max(0, world.get(thing, HOT) - 1));
    }

    private void strike(long fighter, long thing) {
        if (!world.has(thing, MISSILE) || world.get(thing, HOT) == 0 || world.get(thing, OWNER) == fighter) {
            return;
        }
        long thrower = world.get(thing, OWNER);
        world.set(thing, HOT, 0);
        letGo(fighter);
        world.set(fighter, DAZED, 45);
        world.set(fighter, Body.VELOCITY, x(fighter) > x(thing) ? 10 : -10, -10);
        step.emit(STRUCK, fighter, x(fighter), y(fighter));

        long referee = world.first(REFEREE);
        if (world.isAlive(thrower) && world.get(referee, CHEERING) == 0) {
            world.set(thrower, POINTS, world.get(thrower, POINTS) + 1);
            if (world.get(thrower, POINTS) == POINTS_TO_WIN) {
                world.set(referee, WINNER, world.get(thrower, SEAT));
                world.set(referee, CHEERING, 240);
                step.emit(WON, thrower, x(thrower), y(thrower));
            }
        }
    }

    private void judge(long referee) {
        int cheering = world.get(referee, CHEERING);
        world.set(referee, CHEERING, Math.max(0, cheering - 1));
        if (cheering == 1) {
            for (long fighter = fighters.first(); fighter != World.NONE; fighter = fighters.next()) {
                world.set(fighter, POINTS, 0);
            }
        }
    }

    private float distance(long one, long other) {
        float across = x(one) - x(other);
        float down = y(one) - y(other);
        return (float) Math.sqrt(across * across + down * down);
    }

    private float x(long entity) {
        return world.get(entity, Body.X);
    }

    private float y(long entity) {
        return world.get(entity, Body.Y);
    }
}
