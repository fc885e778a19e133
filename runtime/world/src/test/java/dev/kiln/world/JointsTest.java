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

/** Joints against closed forms. */
class JointsTest {
    private final World world = empty();

    @ParameterizedTest
    @CsvSource({"REVOLUTE, 4.125", "DISTANCE, 4"})
    void aPendulumHasItsPeriodAndKeepsItsSwing(JointType type, double inertia) {
        float x = 2 * (float) Math.sin(0.2);
        float y = 2 * (float) Math.cos(0.2);
        long bob = world.spawn(BALL, x, y);
        boolean rod = type == JointType.DISTANCE;
        long joint = world.physics().join(JOINT, World.NONE, bob, 0, 0, rod ? x : 0, rod ? y : 0);
        world.set(joint, Joint.TYPE, type);
        world.set(joint, Joint.LENGTH, 2);
        double period = 2 * Math.PI * Math.sqrt(inertia / (GRAVITY * 2)) * (1 + 0.2 * 0.2 / 16);
        run(world, (int) Math.round(5 * period / STEP));
        assertThat(world.get(bob, Body.X)).isCloseTo(x, within(0.005f));
        run(world, (int) Math.round(period / 4 / STEP));
        assertThat(world.get(bob, Body.X)).isCloseTo(0, within(0.02f));
    }

    @ParameterizedTest
    @ValueSource(floats = {0, 0.1f})
    void aSpringFollowsTheDampedCosine(float damping) {
        world.physics().gravity(0, 0);
        long bob = world.spawn(BALL, 3, 0);
        long joint = join(JointType.DISTANCE, bob, 0, 3);
        world.set(joint, Joint.LENGTH, 2);
        world.set(joint, Joint.FREQUENCY, 1);
        world.set(joint, Joint.DAMPING, damping);
        run(world, 120);
        double expected = Math.exp(-damping * 4 * Math.PI) * Math.cos(4 * Math.PI * Math.sqrt(1 - damping * damping));
        assertThat(world.get(bob, Body.X) - 2.0).isCloseTo(expected, within(0.01));
    }

    @Test
    void aMotorGivesItsTorqueUntilItHasItsSpeedAndALimitStopsIt() {
        long disc = world.spawn(BALL);
        long joint = join(JointType.REVOLUTE, disc, 0, 0);
        world.set(joint, Joint.MOTOR_FORCE, 0.25f);
        world.set(joint, Joint.MOTOR_SPEED, 1.5f);
        world.set(joint, Joint.UPPER_LIMIT, 2);
        run(world, 30);
        assertThat(world.get(disc, Body.SPIN)).isCloseTo(0.25f / 0.125f * 0.5f, within(0.001f));
        assertThat(world.get(joint, Joint.FORCE)).isCloseTo(GRAVITY, within(0.01f));
        run(world, 30);
        assertThat(world.get(disc, Body.SPIN)).isCloseTo(1.5f, within(0.001f));
        run(world, 90);
        assertThat(world.get(joint, Joint.TRAVEL)).isCloseTo(2, within(0.002f));
    }

    @Test
    void aPrismaticJointSlidesAlongItsAxisToItsLimit() {
        long crate = world.spawn(CRATE);
        long joint = join(JointType.PRISMATIC, crate, 0.3f, 0.3f);
        world.set(joint, Joint.AXIS, 4, 3);
        world.set(joint, Joint.UPPER_LIMIT, 5);
        run(world, 60);
        assertThat(world.get(joint, Joint.TRAVEL)).isCloseTo(GRAVITY * 0.6f / 2, within(0.02f));
        run(world, 60);
        assertThat(world.get(crate, Body.X)).isCloseTo(4, within(0.005f));
        assertThat(world.get(crate, Body.ANGLE)).isCloseTo(0, within(0.001f));
    }

    @Test
    void aCarGoesAtItsWheelsRimSpeedAndSagsOnItsSprings() {
        floor(world);
        long car = box(world, CRATE, 0, -1.3f, 3, 0.4f);
        long joint = World.NONE;
        for (int x = -1; x <= 1; x += 2) {
            joint = world.physics().join(JOINT, car, world.spawn(BALL, x, -0.5f), x, -0.5f);
            world.set(joint, Joint.TYPE, JointType.WHEEL);
            world.set(joint, Joint.FREQUENCY, 4);
            world.set(joint, Joint.MOTOR_FORCE, 1);
            world.set(joint, Joint.MOTOR_SPEED, 6);
        }
        run(world, 300);
        assertThat(world.get(car, Body.VELOCITY.x())).isCloseTo(3, within(0.01f));
        double stiffness = Math.pow(8 * Math.PI, 2) / (2 + 12 / 9.16);
        assertThat((double) world.get(joint, Joint.TRAVEL)).isCloseTo(-GRAVITY / 2 / stiffness, within(0.002));
    }

    @Test
    void aWeldHoldsItsMomentUntilThatBreaksIt() {
        long beam = box(world, CRATE, 2, 0, 4, 0.2f);
        long joint = join(JointType.WELD, beam, 0, 0);
        world.set(joint, Joint.BREAK_TORQUE, 30);
        List<Long> broken = new ArrayList<>();
        world.onBreak(JOINT, (w, it) -> broken.add(it));
        run(world, 90);
        assertThat(world.get(joint, Joint.TORQUE)).isCloseTo(GRAVITY * 2, within(0.05f));
        assertThat(world.get(beam, Body.ASLEEP)).isTrue();
        world.set(beam, Body.MASS, 2);
        run(world, 60);
        assertThat(broken).containsExactly(joint);
        assertThat(world.get(beam, Body.Y)).isGreaterThan(4);
        world.destroy(beam);
        assertThat(world.isAlive(joint)).isFalse();
    }

    @ParameterizedTest
    @ValueSource(floats = {1, 200})
    void aChainSwingsAHeavyBallWithoutStretching(float mass) {
        long link = World.NONE;
        for (int i = 0; i < 20; i++) {
            long next = box(world, CRATE, 0.25f + i / 2f, 0, 0.5f, 0.1f);
            world.physics().join(JOINT, link, next, i / 2f, 0);
            link = next;
        }
        world.set(link, Body.MASS, mass);
        world.shiftOrigin(5, 0);
        for (int i = 0; i < 400; i++) {
            world.step(STEP);
            assertThat(Math.hypot(world.get(link, Body.X) + 5, world.get(link, Body.Y)))
                    .isLessThan(9.75 * 1.015);
        }
    }

    @Test
    void aMoverSwingsOnARodAsAPointMassDoes() {
        float x = 2 * (float) Math.sin(0.2);
        float y = 2 * (float) Math.cos(0.2);
        long hero = world.spawn(HERO, x, y);
        long joint = world.physics().join(JOINT, World.NONE, hero, 0, 0, x, y);
        world.set(joint, Joint.TYPE, JointType.DISTANCE);
        world.set(joint, Joint.LENGTH, 2);
        double period = 2 * Math.PI * Math.sqrt(2 / GRAVITY) * (1 + 0.2 * 0.2 / 16);
        run(world, (int) Math.round(4.5 * period / STEP));
        assertThat(world.get(hero, Body.X)).isCloseTo(-x, within(0.005f));
        assertThat(world.get(hero, Body.Y)).isCloseTo(y, within(0.005f));
    }

    @Test
    void aLeashStopsAWalkingMoverAndLiftsItWhenItIsShortened() {
        floor(world);
        long hero = world.spawn(HERO, 0, -0.5f);
        long leash = world.physics().join(JOINT, World.NONE, hero, 0, -4.5f, 0, -0.5f);
        world.set(leash, Joint.TYPE, JointType.DISTANCE);
        world.set(leash, Joint.UPPER_LIMIT, 5);
        for (int i = 0; i < 300; i++) {
            world.set(hero, Body.VELOCITY.x(), 1);
            world.step(STEP);
            assertThat(Math.hypot(world.get(hero, Body.X), world.get(hero, Body.Y) + 4.5))
                    .isLessThan(5.005);
            assertThat(i > 170 || world.get(hero, Body.GROUNDED)).isTrue();
        }
        assertThat(world.get(hero, Body.X)).isGreaterThan(2.99f);
        world.set(leash, Joint.UPPER_LIMIT, 3);
        world.set(hero, Body.DRAG, 3);
        run(world, 480);
        assertThat(world.get(hero, Body.Y)).isCloseTo(-1.5f, within(0.005f));
        assertThat(world.get(hero, Body.GROUNDED)).isFalse();
    }

    @Test
    void aMoverCarriesTheWholeWeightOfWhatIsWeldedToItAndJumpsByItsShareOfTheMass() {
        floor(world);
        long hero = world.spawn(HERO, 0, -0.5f);
        long crate = world.spawn(CRATE, 0, -2);
        world.set(crate, Body.MASS, 3);
        long joint = world.physics().join(JOINT, crate, hero, 0, -1);
        world.set(joint, Joint.TYPE, JointType.WELD);
        run(world, 60);
        assertThat(world.get(joint, Joint.FORCE)).isCloseTo(3 * GRAVITY, within(0.1f));
        assertThat(world.get(crate, Body.Y)).isCloseTo(-2, within(0.005f));
        assertThat(world.get(hero, Body.GROUNDED)).isTrue();
        world.set(hero, Body.VELOCITY.y(), -20);
        World copy = empty();
        copy.restore(world.snapshot());
        run(world, 30);
        run(copy, 30);
        assertThat(world.get(hero, Body.Y)).isCloseTo(-0.5f - 5 * 5 / (2 * GRAVITY), within(0.03f));
        assertThat(copy.hash()).isEqualTo(world.hash());
    }

    private long join(JointType type, long body, float worldX, float bodyX) {
        long joint = world.physics().join(JOINT, World.NONE, body, worldX, 0, bodyX, 0);
        world.set(joint, Joint.TYPE, type);
        return joint;
    }
}
