package dev.kiln.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kiln.pack.level.Archetype;
import dev.kiln.pack.level.Grid;
import dev.kiln.pack.level.Level;
import dev.kiln.testing.Bakery;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Two small games, on the public API alone. The manual's examples are taken from here. */
class GamesTest {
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

    static final EntityKind LEDGE = GROUND.renamed("Ledge").with(Body.ONE_WAY, true);
    static final EntityKind HERO =
            EntityKind.named("Hero").with(Body.MOTION, Motion.MOVER).with(Body.SIZE, 12, 16);

    @TempDir
    Path folder;

    @Test
    void aBallRollsThroughEndlessSections() {
        Archetype section =
                new Bakery(folder).put("section.archetype", """
                Entities: [
                  { Kind: "Ground"  Position: [ 8 0.5 ]  Size: [ 16 1 ] }
                  { Kind: "Spring"  Position: [ 4 0 ] }
                  { Kind: "Coin"    Position: [ 8 -3.5 ] }
                ]
                """).pack().get(Archetype.KIND.key("section.archetype"));

        World world = new World(42, List.of(GROUND, SPRING, COIN, BALL));
        world.onUpdate(BALL, (w, ball, seconds) -> w.set(ball, Body.VELOCITY.x(), 6));
        world.onTrigger(SPRING, (w, spring, other) -> w.set(other, Body.VELOCITY.y(), -8));
        world.onTrigger(COIN, (w, coin, other) -> {
            w.set(other, COINS, w.get(other, COINS) + 1);
            w.destroy(coin);
        });
        long ball = world.spawn(BALL, 0.5f, -0.5f);
        world.spawn(section, 0, 0);
        world.spawn(section, 16, 0);
        Snapshot start = world.snapshot();

        Query bodies = world.query(Body.COMPONENT);
        for (int sections = 0; sections < 50 && world.steps() < 10_000; ) {
            world.step(1 / 60f);
            if (world.get(ball, Body.X) > 17) {
                world.shiftOrigin(16, 0);
                world.spawn(section, 16, 0);
                for (long body = bodies.first(); body != World.NONE; body = bodies.next()) {
                    if (world.get(body, Body.X) < 0) {
                        world.destroy(body);
                    }
                }
                sections++;
            }
        }
        assertThat(world.get(ball, COINS)).isEqualTo(50);
        assertThat(world.snapshot().size()).isLessThan(2 * start.size());

        world.restore(start);
        assertThat(world.get(ball, COINS)).isZero();
    }

    @Test
    void aHeroRunsToAWallAndJumpsOntoALedge() {
        Level level = new Bakery(folder).put("cave.tilemap", """
                8 6 16
                #......#
                #......#
                #....==#
                #......#
                #......#
                ########
                """).pack().get(Level.KIND.key("cave.tilemap"));

        World world = new World(1, List.of(GROUND, LEDGE, HERO));
        world.physics().unitsPerMeter(16);
        world.physics().gravity(0, 600);
        Grid cells = level.grid("cells");
        world.spawn(cells, value -> value == '#', GROUND, 0, 0);
        world.spawn(cells, value -> value == '=', LEDGE, 0, 0);
        long hero = world.spawn(HERO, 30, 20);
        world.onUpdate(HERO, (w, self, seconds) -> w.set(self, Body.VELOCITY.x(), 90));

        assertThat(world.query(GROUND).count()).as("two walls and a floor").isEqualTo(3);
        Scenes.run(world, 120);
        assertThat(world.get(hero, Body.X)).isCloseTo(7 * 16 - 6, within(0.01f));
        assertThat(world.get(hero, Body.Y)).isCloseTo(5 * 16 - 8, within(0.01f));

        if (world.get(hero, Body.GROUNDED)) {
            world.set(hero, Body.VELOCITY.y(), -270);
        }
        Scenes.run(world, 10);
        assertThat(world.get(hero, Body.GROUNDED)).isFalse();
        Scenes.run(world, 60);
        assertThat(world.get(hero, Body.GROUNDED)).isTrue();
        assertThat(world.get(hero, Body.Y)).isCloseTo(2 * 16 - 8, within(0.01f));
    }
}
