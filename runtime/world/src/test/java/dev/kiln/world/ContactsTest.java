package dev.kiln.world;

import static dev.kiln.world.Scenes.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ContactsTest {
    private final World world = empty();
    private final List<String> events = new ArrayList<>();

    @Test
    void aLandingIsReportedOnceWithItsPointNormalAndSpeed() {
        long floor = floor(world);
        long ball = world.spawn(BALL, 3, -5.5f);
        world.onContact(BALL, (w, self, other, contact) -> {
            events.add("touch");
            assertThat(other).isEqualTo(floor);
            assertThat(contact.x()).isCloseTo(3, within(0.01f));
            assertThat(contact.y()).isCloseTo(0, within(0.02f));
            assertThat(contact.normalY()).isEqualTo(-1);
            assertThat(contact.speed()).isCloseTo(10, within(0.2f));
        });
        world.onContactEnd(BALL, (w, self, other) -> events.add("part"));
        run(world, 200);
        assertThat(world.get(ball, Body.GROUNDED)).isTrue();
        assertThat(world.physics().queryContacts(ball, new Hits()).get(0)).isEqualTo(floor);
        world.physics().applyImpulse(ball, 0, -5);
        run(world, 2);
        assertThat(world.get(ball, Body.GROUNDED)).isFalse();
        assertThat(events).containsExactly("touch", "part");
    }

    @Test
    void aHookMayDestroyAndSpawnAndNeverSeesTheDead() {
        box(world, WALL, -1, 0.5f, 2, 1);
        box(world, WALL, 1, 0.5f, 2, 1);
        world.spawn(CRATE, 0, -1);
        world.onContact(WALL, (w, wall, crate, contact) -> {
            events.add(w.kind(crate).name());
            w.destroy(crate);
            for (int i = 0; i < 500; i++) {
                w.spawn(BALL, 10 + 2 * i, 0);
            }
        });
        run(world, 60);
        assertThat(events).containsExactly("Crate");
        assertThat(world.query(BALL).count()).isEqualTo(500);
    }

    @ParameterizedTest
    @ValueSource(floats = {1, 7, 300})
    void aTriggerReportsEachPassageOnceAtAnySpeed(float speed) {
        world.physics().gravity(0, 0);
        box(world, ZONE, 2.2f, 0, 0.1f, 1);
        long ball = world.spawn(BALL);
        world.set(ball, Body.VELOCITY, speed, 0);
        world.onTrigger(ZONE, (w, zone, other) -> events.add("enter"));
        world.onTriggerEnd(BALL, (w, self, zone) -> events.add("leave"));
        run(world, 240);
        assertThat(events).containsExactly("enter", "leave");
        assertThat(world.get(ball, Body.VELOCITY.x())).isEqualTo(speed);
    }

    @Test
    void bodiesMeetOnlyIfEachMaskHasTheOthersLayer() {
        world.set(floor(world), Body.MASK, 0b011);
        long[] balls = {world.spawn(BALL, 0, -1), world.spawn(BALL, 2, -1), world.spawn(BALL, 4, -1)};
        world.set(balls[0], Body.LAYER, 0b010);
        world.set(balls[1], Body.LAYER, 0b100);
        world.set(balls[2], Body.MASK, 0b010);
        run(world, 60);
        assertThat(world.get(balls[0], Body.Y)).isNegative();
        assertThat(world.get(balls[1], Body.Y)).isPositive();
        assertThat(world.get(balls[2], Body.Y)).isPositive();
    }

    @ParameterizedTest
    @ValueSource(strings = {"Ball", "Crate", "Hero"})
    void aOneWayPlatformIsPassedFromBelowAndLandedOn(String kind) {
        box(world, LEDGE, 0, -2.75f, 4, 0.5f);
        long body = world.spawn(kind(kind));
        world.set(body, Body.VELOCITY, 0, -10);
        run(world, 180);
        assertThat(world.get(body, Body.Y)).isCloseTo(-3.5f, within(0.01f));
        assertThat(world.get(body, Body.GROUNDED)).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"Ball", "Crate", "Hero"})
    void nothingTunnelsThroughAThinWall(String kind) {
        for (int shot = 0; shot < 40; shot++) {
            World range = empty();
            box(range, WALL, 10, 0, 0.05f, 400);
            long bullet = box(range, kind(kind), world.randomFloat(-5, 5), 0, 0.2f, 0.2f);
            range.set(bullet, Body.ANGLE, world.randomFloat(0, 3));
            range.set(bullet, Body.VELOCITY, world.randomFloat(30, 300), world.randomFloat(-100, 100));
            run(range, 45);
            assertThat(range.get(bullet, Body.X)).as("shot %d", shot).isLessThan(10);
        }
    }

    @ParameterizedTest
    @CsvSource({"Ball, 1", "Ball, 7", "Ball, 23", "Crate, 1", "Crate, 7", "Crate, 23", "Hero, 1", "Hero, 23"})
    void nothingSnagsOrBumpsOnTheSeamsOfTiles(String kind, float speed) {
        world.physics().gravity(0, 30);
        for (int tile = 0; tile < 100; tile++) {
            world.set(world.spawn(WALL, tile, 0.5f), Body.FRICTION, 0);
        }
        long body = world.spawn(kind(kind), 0, -0.497f);
        world.set(body, Body.VELOCITY, speed, 0);
        for (int i = 0; i < 240; i++) {
            world.step(STEP);
            assertThat(world.get(body, Body.Y)).isCloseTo(-0.5f, within(0.01f));
            assertThat(world.get(body, Body.GROUNDED)).isTrue();
        }
        // With no friction, the corner that a slow ball leaves pushes it on by under a centimetre a second.
        assertThat(world.get(body, Body.VELOCITY.x())).isBetween(speed - 0.01f, speed + 0.04f);
    }

    @ParameterizedTest
    @ValueSource(strings = {"destroyed", "moved", "unmasked", "struck"})
    void aSleepingStackWakesAsOneWhenItsWorldChanges(String change) {
        long floor = floor(world);
        world.spawn(CRATE, 0, -0.5f);
        long top = world.spawn(CRATE, 0, -1.5f);
        long bystander = world.spawn(CRATE, 300, -0.5f);
        world.spawn(WALL, 300, 0.5f);
        run(world, 90);
        assertThat(world.get(top, Body.ASLEEP)).isTrue();
        switch (change) {
            case "destroyed" -> world.destroy(floor);
            case "moved" -> world.set(floor, Body.Y, 50);
            case "unmasked" -> world.set(floor, Body.MASK, 0);
            default -> world.set(world.spawn(BALL, -1.1f, -0.5f), Body.VELOCITY, 20, 0);
        }
        world.step(STEP);
        assertThat(world.get(top, Body.ASLEEP)).isFalse();
        assertThat(world.get(bystander, Body.ASLEEP)).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"Crate, Lift, -1", "Hero, Lift, -2", "Hero, Lift, 2", "Hero, Ledge, -2"})
    void aLiftCarriesWhatStandsOnIt(String rider, String platform, float climb) {
        long lift = box(world, kind(platform), 0, 0.5f, 4, 1);
        long body = world.spawn(kind(rider), 0, -0.5f);
        run(world, 60);
        world.set(lift, Body.MOTION, Motion.KINEMATIC);
        world.set(lift, Body.VELOCITY, 0.5f, climb);
        run(world, 240);
        assertThat(world.get(body, Body.X)).isCloseTo(2, within(0.05f));
        assertThat(world.get(body, Body.Y)).isCloseTo(4 * climb - 0.5f, within(0.02f));
        assertThat(world.get(body, Body.GROUNDED)).isTrue();
    }

    @Test
    void aMoverSlidesDownAWallOfTilesOntoACrate() {
        floor(world);
        for (int tile = 0; tile < 12; tile++) {
            world.spawn(WALL, 1, -0.5f - tile);
        }
        long crate = world.spawn(CRATE, 0, -0.5f);
        long hero = world.spawn(HERO, -0.2f, -10);
        world.onUpdate(HERO, (w, self, seconds) -> w.set(self, Body.VELOCITY.x(), 5));
        world.onContact(
                HERO, (w, self, other, contact) -> events.add(w.kind(other) + " " + Math.round(contact.normalY())));
        run(world, 120);
        assertThat(world.get(hero, Body.X)).isCloseTo(0, within(1e-4f));
        assertThat(world.get(hero, Body.Y)).isCloseTo(-1.5f, within(0.01f));
        assertThat(world.get(crate, Body.Y)).isCloseTo(-0.5f, within(0.01f));
        assertThat(events).contains("Wall 0", "Crate -1");
    }

    @Test
    void aMoversLandingTellsHowFastItFell() {
        floor(world);
        world.spawn(HERO, 0, -5.5f);
        List<Float> speeds = new ArrayList<>();
        world.onContact(HERO, (w, hero, other, contact) -> speeds.add(contact.speed()));
        run(world, 90);
        assertThat(speeds).hasSize(1);
        assertThat(speeds.get(0)).isCloseTo(10, within(0.2f));
    }

    @ParameterizedTest
    @CsvSource({"1, 10", "32, 30", "32, -30"})
    void aHeapSettlesInsideItsBinAndFallsAsleepInAnyUnit(float metre, float gravity) {
        float down = Math.signum(gravity) * metre;
        world.physics().unitsPerMeter(metre);
        world.physics().gravity(0, gravity * metre);
        box(world, WALL, 0, 0.1f * down, 13 * metre, 0.2f * metre);
        box(world, WALL, -6.1f * metre, -20 * down, 0.2f * metre, 40 * metre);
        box(world, WALL, 6.1f * metre, -20 * down, 0.2f * metre, 40 * metre);
        for (int i = 0; i < 120; i++) {
            float x = (i % 8 - 3.5f) * 1.4f + world.randomFloat(-0.1f, 0.1f);
            long body = box(world, CRATE, x * metre, -(1 + i / 8 * 1.4f) * down, metre, 0.7f * metre);
            world.set(body, Body.RADIUS, i % 3 == 0 ? 0.4f * metre : 0);
            world.set(body, Body.ANGLE, world.randomFloat(-3, 3));
            world.set(body, Body.ROLLING_RESISTANCE, 0.02f);
        }
        run(world, 1200);
        Query heap = world.query(CRATE);
        for (long body = heap.first(); body != World.NONE; body = heap.next()) {
            assertThat(world.get(body, Body.X) / metre).isBetween(-5.7f, 5.7f);
            assertThat(world.get(body, Body.Y) / down).isBetween(-10f, -0.3f);
            assertThat(world.get(body, Body.ASLEEP)).isTrue();
        }
    }

    @Test
    void shiftingTheOriginWakesNothingAndReportsNothing() {
        long top = pyramid(world, 3);
        run(world, 90);
        world.onContact(CRATE, (w, self, other, contact) -> events.add("touch"));
        world.shiftOrigin(64, 0);
        run(world, 5);
        assertThat(world.get(top, Body.ASLEEP)).isTrue();
        assertThat(world.physics()
                        .queryPoint(-64, -2.5f, Physics.ALL_LAYERS, new Hits())
                        .get(0))
                .isEqualTo(top);
        assertThat(events).isEmpty();
    }

    private static EntityKind kind(String name) {
        return KINDS.stream()
                .filter(kind -> kind.name().equals(name))
                .findFirst()
                .orElseThrow();
    }
}
