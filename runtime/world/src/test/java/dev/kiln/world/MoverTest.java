package dev.kiln.world;

import static dev.kiln.world.Scenes.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MoverTest {
    private final World world = empty();

    @ParameterizedTest
    @CsvSource({"chain, box, 0.5, 4", "chain, capsule, 1, 4", "polygon, box, 1, 9", "polygon, capsule, 0.3, 1"})
    void walksOverAHillAtItsSpeedWithoutLeavingTheGround(String hill, String form, float rise, float speed) {
        floor(world);
        float[] points = {2, 0, 4, -2 * rise, 6, -4 * rise, 8, -4 * rise, 12, 0};
        shaped(world, WALL, 0, 0, hill.equals("chain") ? Shape.chain(points) : Shape.polygon(points));
        long hero = walker(form);
        int steps = Math.round(14 / speed / STEP);
        for (int i = 0; i < steps; i++) {
            walk(hero, speed, 1);
            assertThat(world.get(hero, Body.GROUNDED)).as("step %d", i).isTrue();
        }
        assertThat(world.get(hero, Body.X)).isCloseTo(steps * speed * STEP, within(0.01f));
        assertThat(world.get(hero, Body.Y)).isCloseTo(-0.5f, within(0.001f));
    }

    @ParameterizedTest
    @CsvSource({"0.7, true", "1.1, false"})
    void standsStillOnASlopeUnlessItIsTooSteep(float angle, boolean stands) {
        long slope = box(world, WALL, 0, 3, 200, 1);
        world.set(slope, Body.ANGLE, angle);
        long hero = world.spawn(WALKER);
        run(world, 120);
        assertThat(world.get(hero, Body.GROUNDED)).isEqualTo(stands);
        if (stands) {
            assertThat(world.get(hero, Body.X)).isCloseTo(0, within(1e-4f));
            assertThat(world.get(hero, Mover.GROUND)).isEqualTo(slope);
            assertThat(world.get(hero, Mover.GROUND_NORMAL.x())).isCloseTo((float) Math.sin(angle), within(1e-4f));
        } else {
            assertThat(world.get(hero, Body.X)).isGreaterThan(3);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"box", "capsule"})
    void climbsLowStepsAndKnowsTheWallAndTheCeiling(String form) {
        floor(world);
        box(world, WALL, 6, -0.1f, 8, 0.2f);
        box(world, WALL, 7, -0.4f, 6, 0.4f);
        box(world, WALL, 3, -2.5f, 8, 1);
        long hero = walker(form);
        world.set(hero, Mover.STEP_HEIGHT, 0.21f);
        walk(hero, 3, 120);
        assertThat(world.get(hero, Body.Y)).isCloseTo(-0.7f, within(0.001f));
        assertThat(world.get(hero, Mover.WALL_RIGHT)).isTrue();
        assertThat(world.get(hero, Mover.WALL_LEFT)).isFalse();
        world.set(hero, Body.VELOCITY, 0, -60);
        world.step(STEP);
        assertThat(world.get(hero, Mover.CEILING)).isTrue();
        assertThat(world.get(hero, Body.Y)).isCloseTo(-1.5f, within(0.001f));
    }

    @ParameterizedTest
    @CsvSource({"1, 5, 7", "500, 2, 2.02"})
    void pushesACrateThatItsMomentumCanMove(float mass, float least, float most) {
        floor(world);
        long crate = world.spawn(CRATE, 2, -0.5f);
        world.set(crate, Body.MASS, mass);
        long hero = walker("box");
        walk(hero, 3, 120);
        assertThat(world.get(crate, Body.X)).isBetween(least - 0.001f, most);
        assertThat(world.get(crate, Body.X) - world.get(hero, Body.X)).isCloseTo(1, within(0.02f));
    }

    @Test
    void weighsOnWhatItStandsOn() {
        long plank = box(world, CRATE, 0, 0.1f, 2, 0.2f);
        long joint = world.physics().join(JOINT, World.NONE, plank, 0, 0);
        world.set(joint, Joint.TYPE, JointType.WELD);
        world.set(walker("box"), Body.MASS, 7);
        run(world, 60);
        assertThat(world.get(joint, Joint.FORCE)).isCloseTo(8 * GRAVITY, within(0.5f));
    }

    @Test
    void slidesAlongASlantedWallWhereThereIsNoGravity() {
        world.physics().gravity(0, 0);
        shaped(world, WALL, 0, 0, Shape.segment(-10, -12, 12, 10));
        long hero = world.spawn(WALKER);
        world.set(hero, Body.VELOCITY, 4, 0);
        run(world, 60);
        assertThat(world.get(hero, Body.VELOCITY.y())).isCloseTo(2, within(0.001f));
    }

    private long walker(String form) {
        long hero = world.spawn(WALKER, 0, -0.5f);
        if (form.equals("capsule")) {
            world.physics().setShape(hero, Shape.capsule(0, -0.2f, 0, 0.2f, 0.3f));
        }
        world.step(STEP);
        return hero;
    }

    private void walk(long hero, float speed, int steps) {
        for (int i = 0; i < steps; i++) {
            world.set(hero, Body.VELOCITY.x(), speed);
            world.step(STEP);
        }
    }
}
