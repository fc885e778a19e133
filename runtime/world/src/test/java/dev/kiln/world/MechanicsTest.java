package dev.kiln.world;

import static dev.kiln.world.Scenes.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Physics against closed forms. */
class MechanicsTest {
    private final World world = empty();

    @Test
    void aBodyFallsHalfGTimesTSquared() {
        long ball = world.spawn(BALL);
        run(world, 120);
        assertThat(world.get(ball, Body.VELOCITY.y())).isCloseTo(GRAVITY * 2, within(0.001f));
        // Velocity is updated first, which adds half a substep's worth.
        assertThat(world.get(ball, Body.Y)).isCloseTo(GRAVITY * 2 * (2 + STEP / 4) / 2, within(0.001f));
    }

    @ParameterizedTest
    @CsvSource({"0.5, 0.5", "0.8, 0.5", "1, 0.5", "1.5, 0.5", "0.8, 0"})
    void aBounceRisesToTheSquareOfItsCoefficient(float bounce, float radius) {
        world.set(floor(world), Body.BOUNCE, bounce);
        long body = world.spawn(radius > 0 ? BALL : CRATE, 0, -10.5f);
        while (world.get(body, Body.VELOCITY.y()) >= 0) {
            world.step(STEP);
        }
        while (world.get(body, Body.VELOCITY.y()) < 0) {
            world.step(STEP);
        }
        float height = 10 * bounce * bounce;
        assertThat(-world.get(body, Body.Y) - 0.5f).isCloseTo(height, within(0.03f * height));
    }

    @ParameterizedTest
    @ValueSource(floats = {0, 0.2f, 0.5f, 0.7f})
    void aBoxSlidesDownASlopeOnlyIfFrictionAllows(float friction) {
        long crate = onSlope(CRATE, friction);
        run(world, 120);
        double acceleration = Math.max(0, GRAVITY * (Math.sin(0.5) - friction * Math.cos(0.5)));
        assertThat(speed(crate)).isCloseTo(2 * acceleration, within(0.02));
    }

    @Test
    void aDiscRollsDownASlopeAtTwoThirdsOfSliding() {
        long ball = onSlope(BALL, 1);
        run(world, 120);
        assertThat(speed(ball)).isCloseTo(2 * GRAVITY * Math.sin(0.5) * 2 / 3, within(0.02));
        assertThat(world.get(ball, Body.SPIN) * 0.5).isCloseTo(speed(ball), within(0.02));
    }

    @Test
    void rollingResistanceSlowsADiscByTwoThirdsOfItsShareOfGravity() {
        floor(world);
        long ball = world.spawn(BALL, 0, -0.5f);
        world.set(ball, Body.VELOCITY, 4, 0);
        world.set(ball, Body.SPIN, 8);
        world.set(ball, Body.ROLLING_RESISTANCE, 0.1f);
        run(world, 180);
        assertThat(speed(ball)).isCloseTo(4 - 3 * 0.1 * GRAVITY * 2 / 3, within(0.03));
        run(world, 300);
        assertThat(world.get(ball, Body.ASLEEP)).isTrue();
    }

    @Test
    void dragGivesATerminalSpeedAndDecaysSpin() {
        long ball = world.spawn(BALL);
        world.set(ball, Body.DRAG, 2);
        world.set(ball, Body.SPIN, 10);
        world.set(ball, Body.SPIN_DRAG, 0.2f);
        run(world, 300);
        assertThat(speed(ball)).isCloseTo(GRAVITY / 2, within(0.01));
        assertThat((double) world.get(ball, Body.SPIN)).isCloseTo(10 / Math.E, within(0.02));
    }

    @ParameterizedTest
    @ValueSource(floats = {0, 0.5f, 1})
    void aHeadOnCollisionKeepsMomentumAndPartsByItsBounce(float bounce) {
        world.physics().gravity(0, 0);
        long light = world.spawn(BALL, -3, 0);
        long heavy = world.spawn(CRATE, 0, 0);
        world.set(heavy, Body.MASS, 3);
        world.set(light, Body.BOUNCE, bounce);
        world.physics().applyImpulse(light, 8, 0);
        run(world, 60);
        assertThat(world.get(heavy, Body.VELOCITY.x())).isCloseTo(2 * (1 + bounce), within(0.001f));
        assertThat(world.get(light, Body.VELOCITY.x())).isCloseTo(2 - 6 * bounce, within(0.001f));
    }

    @Test
    void aCrowdKeepsItsMomentum() {
        world.physics().gravity(0, 0);
        world.physics().sleeping(false);
        for (int i = 0; i < 49; i++) {
            long body = world.spawn(i % 2 == 0 ? BALL : CRATE, i % 7 * 2 - 6, i / 7 * 2 - 6);
            world.set(body, Body.MASS, world.randomFloat(1, 5));
            world.set(body, Body.BOUNCE, world.randomFloat(0, 1));
            world.set(
                    body, Body.VELOCITY, world.randomFloat(-1, 3) - world.get(body, Body.X), -world.get(body, Body.Y));
        }
        double before = momentum();
        run(world, 200);
        assertThat(momentum()).isCloseTo(before, within(0.01));
    }

    @Test
    void anImpulseOffCentreTurnsABoxByItsInertia() {
        long crate = box(world, CRATE, 5, 5, 4, 2);
        world.physics().applyImpulse(crate, 0, 3, 7, 5);
        world.physics().applyAngularImpulse(crate, 4);
        assertThat(world.get(crate, Body.VELOCITY.y())).isEqualTo(3);
        assertThat(world.get(crate, Body.SPIN)).isCloseTo((2 * 3 + 4) / ((16 + 4) / 12f), within(1e-4f));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aPyramidOfTwentyRowsStandsForAMinute(boolean sleeping) {
        world.physics().sleeping(sleeping);
        long top = pyramid(world, 20);
        run(world, 3600);
        assertThat(world.get(top, Body.X)).isCloseTo(0, within(0.05f));
        assertThat(world.get(top, Body.Y)).isCloseTo(-19.5f, within(0.2f));
        Query crates = world.query(CRATE);
        for (long crate = crates.first(); crate != World.NONE; crate = crates.next()) {
            assertThat(world.get(crate, Body.ANGLE)).isCloseTo(0, within(0.02f));
            assertThat(speed(crate)).isLessThan(0.01);
            assertThat(world.get(crate, Body.ASLEEP)).isEqualTo(sleeping);
        }
    }

    @Test
    void overlapIsCorrectedWithoutThrowingTheBody() {
        floor(world);
        long crate = world.spawn(CRATE, 0, -0.1f);
        for (int i = 0; i < 60; i++) {
            world.step(STEP);
            assertThat(speed(crate)).isLessThan(0.01);
        }
        assertThat(world.get(crate, Body.Y)).isCloseTo(-0.5f, within(0.01f));
    }

    private long onSlope(EntityKind kind, float friction) {
        long slope = box(world, WALL, 0, 0, 200, 1);
        long body = world.spawn(kind, (float) Math.sin(0.5), (float) -Math.cos(0.5));
        for (long each : new long[] {slope, body}) {
            world.set(each, Body.ANGLE, 0.5f);
            world.set(each, Body.FRICTION, friction);
        }
        return body;
    }

    private double speed(long body) {
        return Math.hypot(world.get(body, Body.VELOCITY.x()), world.get(body, Body.VELOCITY.y()));
    }

    private double momentum() {
        double sum = 0;
        Query all = world.query();
        for (long body = all.first(); body != World.NONE; body = all.next()) {
            sum += world.get(body, Body.MASS) * world.get(body, Body.VELOCITY.x());
        }
        return sum;
    }
}
