package dev.kiln.examples.basics;

import dev.kiln.pack.level.Archetype;
import dev.kiln.world.Body;
import dev.kiln.world.Component;
import dev.kiln.world.EntityKind;
import dev.kiln.world.IntField;
import dev.kiln.world.Motion;
import dev.kiln.world.Query;
import dev.kiln.world.World;
import java.util.List;

/** A world with no window: a ball rolls through endless copies of one archetype, and springs up to each coin. */
public final class Rolling {
    static final Component PURSE = new Component("Purse");
    static final IntField COINS = PURSE.intField("Coins", 0);

    static final EntityKind GROUND = EntityKind.named("Ground").with(Body.COMPONENT);
    static final EntityKind SPRING = GROUND.renamed("Spring").with(Body.TRIGGER, true);
    static final EntityKind COIN =
            EntityKind.named("Coin").with(Body.RADIUS, 0.3f).with(Body.TRIGGER, true);
    static final EntityKind BALL = EntityKind.named("Ball")
            .with(Body.MOTION, Motion.DYNAMIC)
            .with(Body.RADIUS, 0.5f)
            .with(PURSE);

    private static final float SECTION_WIDTH = 16;

    private Rolling() {}

    public static void main(String[] arguments) {
        World world = roll(Assets.pack().get(Assets.Archetypes.SECTION), 50);
        System.out.println(world.describe(world.first(BALL)));
    }

    static World roll(Archetype section, int sections) {
        World world = new World(42, List.of(GROUND, SPRING, COIN, BALL));
        world.onUpdate(BALL, (w, ball, seconds) -> w.set(ball, Body.VELOCITY.x(), 6));
        world.onTrigger(SPRING, (w, spring, other) -> w.set(other, Body.VELOCITY.y(), -8));
        world.onTrigger(COIN, (w, coin, other) -> {
            w.set(other, COINS, w.get(other, COINS) + 1);
            w.destroy(coin);
        });
        long ball = world.spawn(BALL, 0.5f, -0.5f);
        world.spawn(section, 0, 0);

        Query bodies = world.query(Body.COMPONENT);
        for (int passed = 0; passed < sections; passed++) {
            world.spawn(section, SECTION_WIDTH, 0);
            while (world.get(ball, Body.X) <= SECTION_WIDTH + 1) {
                world.step(1 / 60f);
            }
            world.shiftOrigin(SECTION_WIDTH, 0);
            for (long body = bodies.first(); body != World.NONE; body = bodies.next()) {
                if (world.get(body, Body.X) < 0) {
                    world.destroy(body);
                }
            }
        }
        return world;
    }
}
