package dev.kiln.world;

import static dev.kiln.world.Scenes.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kiln.testing.Allocations;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** No body passes through another when its course changes within a step, or when one of the two turns fast. */
class TunnellingTest {
    private static final int SHOTS = 100;

    private final Random random = new Random(1);
    private World world = weightless();

    @ParameterizedTest
    @CsvSource({
        "DYNAMIC, loose",
        "DYNAMIC, asleep",
        "DYNAMIC, hinged",
        "DYNAMIC, turning",
        "DYNAMIC, segment",
        "KINEMATIC, loose",
        "KINEMATIC, asleep",
        "KINEMATIC, hinged",
        "KINEMATIC, segment"
    })
    void whatABatStrikesStaysBetweenTheBatAndAThinPlank(Motion batMotion, String plankState) {
        assertEveryShot(() -> {
            long plank = plank(plankState, between(1, 3));
            long struck = box(world, CRATE, 0, between(-0.3f, 0.3f), between(0.1f, 0.3f), between(0.1f, 0.3f));
            world.set(struck, Body.RADIUS, random.nextBoolean() ? between(0.05f, 0.15f) : 0);
            world.set(struck, Body.BOUNCE, random.nextBoolean() ? between(0, 1) : 0);
            run(world, plankState.equals("asleep") ? 40 : 0);
            long bat = box(world, CRATE, -between(0.3f, 1), 0, 0.1f, 4);
            world.set(bat, Body.MOTION, batMotion);
            world.set(bat, Body.MASS, between(1, 50));
            world.set(bat, Body.VELOCITY.x(), between(30, 300));
            return staysOnItsSide(struck, 2, plank, bat);
        });
    }

    private long plank(String state, float x) {
        long plank = box(world, CRATE, x, 0, 0.04f, 8);
        world.set(plank, Body.MASS, between(0.5f, 20));
        switch (state) {
            case "hinged" -> world.physics().join(JOINT, World.NONE, plank, x, -4);
            case "segment" -> world.physics().setShape(plank, Shape.segment(0, -4, 0, 4));
            case "turning" -> {
                world.set(plank, Body.MOTION, Motion.KINEMATIC);
                world.set(plank, Body.SPIN, between(-3, 3));
            }
            default -> {}
        }
        return plank;
    }

    @ParameterizedTest
    @ValueSource(strings = {"KINEMATIC", "DYNAMIC"})
    void aFlipperShootsTheBallThatItMeets(Motion motion) {
        assertEveryShot(() -> {
            world.physics().gravity(0, GRAVITY);
            long flipper = shaped(world, CRATE, 0, 0, Shape.capsule(0, 0, 2, 0, 0.03f));
            float speed = between(15, 70);
            if (motion == Motion.KINEMATIC) {
                world.set(flipper, Body.MOTION, motion);
                world.set(flipper, Body.SPIN, -speed);
            } else {
                long hinge = world.physics().join(JOINT, World.NONE, flipper, 0, 0);
                world.set(flipper, Body.MASS, 20);
                world.set(hinge, Joint.LOWER_LIMIT, -1.2f);
                world.set(hinge, Joint.UPPER_LIMIT, 0);
                world.set(hinge, Joint.MOTOR_SPEED, -speed);
                world.set(hinge, Joint.MOTOR_FORCE, 1e6f);
            }
            long ball = ball(between(0.7f, 1.4f), -between(0.09f, 0.7f), 0.06f);
            world.set(ball, Body.VELOCITY.y(), between(0, 5));
            for (int step = 0; step < 4; step++) {
                world.step(STEP);
                double ahead = world.get(flipper, Body.ANGLE) - Math.atan2(y(ball), x(ball));
                if (Math.hypot(x(ball), y(ball)) < 1.8 && Math.sin(ahead) < 0) {
                    return false;
                }
            }
            return Math.hypot(world.get(ball, Body.VELOCITY.x()), world.get(ball, Body.VELOCITY.y())) > speed / 2;
        });
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aFastBlowRunsDownARowOfBallsWithGapsAndLeavesThemInOrder(boolean asleep) {
        assertEveryShot(() -> {
            var row = new long[6];
            float gap = between(0.03f, 0.5f);
            for (int i = 0; i < row.length; i++) {
                row[i] = ball(i * (0.2f + gap), 0, 0.1f);
                world.set(row[i], Body.BOUNCE, 1);
            }
            run(world, asleep ? 40 : 0);
            float speed = between(30, 400);
            world.set(row[0], Body.VELOCITY.x(), speed);
            run(world, 12);
            // Each has come to rest where it struck the next, to within about half its radius.
            return Math.abs(world.get(row[5], Body.VELOCITY.x()) / speed - 1) < 0.001
                    && IntStream.range(0, 5).allMatch(i -> Math.abs(x(row[i]) - i * (0.2f + gap) - gap) < 0.06);
        });
    }

    @Test
    void aBallStaysBehindThePlankThatItFollowsWhenThatStopsDead() {
        assertEveryShot(() -> {
            box(world, WALL, between(1, 3), -1.5f, 0.2f, 0.2f);
            box(world, WALL, x(world.first(WALL)), 1.5f, 0.2f, 0.2f);
            long plank = box(world, CRATE, 0, 0, 0.04f, 4);
            long ball = ball(-between(0.2f, 1), 0, 0.1f);
            float speed = between(50, 300);
            world.set(plank, Body.VELOCITY.x(), speed);
            world.set(ball, Body.VELOCITY.x(), speed);
            run(world, 10);
            return x(ball) < x(plank);
        });
    }

    @Test
    void aBladeThatSpinsFastStopsAtAPost() {
        assertEveryShot(() -> {
            long blade = box(world, CRATE, 0, 0, 0.05f, 4);
            world.physics().join(JOINT, World.NONE, blade, 0, 0);
            world.set(blade, Body.SPIN, between(30, 150));
            float angle = between(-1.2f, 1.2f);
            long post = world.spawn(WALL, 1.5f * (float) Math.cos(angle), 1.5f * (float) Math.sin(angle));
            world.set(post, Body.RADIUS, 0.05f);
            return staysOnItsSide(post, 6, blade);
        });
    }

    @ParameterizedTest
    @ValueSource(floats = {2, 1000})
    void thinBodiesOfAnyMassAndSpeedKeepTheirOrderBetweenTwoWalls(float heaviest) {
        assertEveryShot(() -> {
            var row = new long[12];
            for (int i = 0; i < row.length; i++) {
                boolean wall = i == 0 || i == row.length - 1;
                row[i] = box(world, wall ? WALL : CRATE, i + between(0, 0.7f), 0, between(0.04f, 0.2f), 1);
                world.set(row[i], Body.RADIUS, !wall && random.nextBoolean() ? between(0.05f, 0.1f) : 0);
                world.set(row[i], Body.MASS, (float) Math.pow(heaviest, between(0, 1)));
                world.set(row[i], Body.BOUNCE, random.nextBoolean() ? between(0, 1) : 0);
                world.set(row[i], Body.VELOCITY.x(), random.nextBoolean() ? between(-300, 300) : 0);
                world.set(row[i], Body.FIXED_ROTATION, true);
            }
            for (int step = 0; step < 20; step++) {
                world.step(STEP);
                if (IntStream.range(1, row.length).anyMatch(i -> x(row[i - 1]) > x(row[i]))) {
                    return false;
                }
            }
            return true;
        });
    }

    @ParameterizedTest
    @CsvSource({"DYNAMIC, 0", "DYNAMIC, 60", "KINEMATIC, 5", "KINEMATIC, 60"})
    void nothingGetsOutOfARattleWithThinWalls(Motion motion, float spin) {
        assertEveryShot(() -> {
            long rattle = shaped(world, CRATE, 0, 0, Shape.loop(-1, -1, 1, -1, 1, 1, -1, 1));
            world.set(rattle, Body.MOTION, motion);
            world.set(rattle, Body.MASS, between(0.5f, 20));
            world.set(rattle, Body.SPIN, spin * between(-1, 1));
            var beads = new long[4];
            for (int i = 0; i < beads.length; i++) {
                beads[i] = box(world, CRATE, i % 2 - 0.5f, i / 2 - 0.5f, between(0.1f, 0.5f), 0.1f);
                world.set(beads[i], Body.RADIUS, i < 2 ? between(0.05f, 0.15f) : 0);
                world.set(beads[i], Body.BOUNCE, between(0, 1));
                world.set(beads[i], Body.VELOCITY, between(-150, 150), between(-150, 150));
            }
            run(world, 20);
            return LongStream.of(beads)
                    .allMatch(bead -> Math.abs(across(bead, rattle)) < 1 && Math.abs(along(bead, rattle)) < 1);
        });
    }

    @ParameterizedTest
    @ValueSource(floats = {10, 30})
    void aLightDrumFullOfHeavyBallsKeepsThemAndTurnsAtItsMotorsSpeed(float speed) {
        world.physics().gravity(0, GRAVITY);
        float[] rim = new float[32];
        for (int i = 0; i < rim.length; i += 2) {
            rim[i] = 2 * (float) StrictMath.cos(i * Math.PI / 16);
            rim[i + 1] = 2 * (float) StrictMath.sin(i * Math.PI / 16);
        }
        long drum = shaped(world, CRATE, 0, 0, Shape.loop(rim));
        world.set(drum, Body.MASS, 0.3f);
        long axle = world.physics().join(JOINT, World.NONE, drum, 0, 0);
        world.set(axle, Joint.MOTOR_SPEED, speed);
        world.set(axle, Joint.MOTOR_FORCE, 1e6f);
        long[] balls = IntStream.range(0, 10)
                .mapToLong(i -> ball(i % 5 * 0.5f - 1, i / 5 * 0.5f - 1, 0.2f))
                .toArray();
        double turned = 0;
        for (int step = 0; step < 180; step++) {
            float before = world.get(drum, Body.ANGLE);
            world.step(STEP);
            turned += Math.IEEEremainder(world.get(drum, Body.ANGLE) - before, 2 * Math.PI);
        }
        assertThat(turned / (180 * STEP * speed)).isCloseTo(1, within(0.05));
        assertThat(LongStream.of(balls)).allMatch(ball -> Math.hypot(x(ball) - x(drum), y(ball) - y(drum)) < 2);
    }

    @Test
    void aBodyOfFixedRotationStaysUprightWhenABladeCarriesIt() {
        assertEveryShot(() -> {
            world.set(box(world, LIFT, 0, 0, 4, 0.2f), Body.SPIN, between(15, 60));
            long player = box(world, CRATE, between(-1, 1), between(0.6f, 1.5f), 0.2f, 0.4f);
            world.set(player, Body.FIXED_ROTATION, true);
            run(world, 15);
            return world.get(player, Body.ANGLE) == 0 && Math.hypot(x(player), y(player)) > 2;
        });
    }

    @Test
    void aSmallSawDoesNotSwingALongPlankThroughTheFloor() {
        assertEveryShot(() -> {
            world.physics().gravity(0, GRAVITY);
            floor(world);
            long saw = box(world, LIFT, -7, -0.7f, 1.2f, 0.18f);
            world.set(saw, Body.SPIN, 50);
            world.set(saw, Body.VELOCITY.x(), 20);
            long plank = box(world, CRATE, between(-0.5f, 0), -0.2f, 10, 0.4f);
            for (int step = 0; step < 20; step++) {
                world.step(STEP);
                if (y(plank) + 5 * Math.abs(Math.sin(world.get(plank, Body.ANGLE))) > 0.2) {
                    return false;
                }
            }
            return true;
        });
    }

    @Test
    void aHeavyBodyIsNotHeldUpByWhatItPloughsThrough() {
        long plough = box(world, CRATE, -1, 0, 1, 2);
        world.set(plough, Body.MASS, 10_000);
        world.set(plough, Body.VELOCITY.x(), 60);
        for (int i = 0; i < 20; i++) {
            box(world, CRATE, 0.6f * i, 0, 0.2f, 0.5f);
        }
        run(world, 15);
        assertThat(x(plough)).isCloseTo(-1 + 60 * 15 * STEP, within(0.1f));
        Query crates = world.query(CRATE);
        for (long crate = crates.first(); crate != World.NONE; crate = crates.next()) {
            assertThat(x(crate)).isGreaterThanOrEqualTo(x(plough));
        }
    }

    @Test
    void aSleepingPlankThatIsSweptAlongWakesAndSetsOffATrigger() {
        long plank = box(world, CRATE, 1, 0, 0.04f, 4);
        box(world, ZONE, 2, 1.5f, 0.1f, 0.1f);
        ball(0, 0, 0.1f);
        run(world, 40);
        List<Long> entered = new ArrayList<>();
        world.onTrigger(ZONE, (w, zone, other) -> entered.add(other));
        world.set(box(world, LIFT, -0.5f, 0, 0.1f, 1), Body.VELOCITY.x(), 240);
        world.step(STEP);
        assertThat(x(plank)).isCloseTo(3.5f + 0.05f + 0.2f + 0.02f, within(0.03f));
        assertThat(world.get(plank, Body.ASLEEP)).isFalse();
        assertThat(entered).containsExactly(plank);
    }

    @Test
    void aStruckBallStillPassesAOneWayPlankFromBelow() {
        world.set(box(world, CRATE, 0, -1, 4, 0.04f), Body.ONE_WAY, true);
        long ball = ball(0, 0, 0.1f);
        world.set(box(world, LIFT, 0, 0.15f, 1, 0.1f), Body.VELOCITY.y(), -120);
        world.step(STEP);
        assertThat(y(ball)).isCloseTo(-2, within(0.02f));
        assertThat(y(world.first(CRATE))).isEqualTo(-1);
    }

    @Test
    void aViolentSceneGoesTheSameWayFromEverySnapshotAndAllocatesNothing() {
        world = blender();
        Snapshot start = world.snapshot();
        for (int step = 0; step < 200; step++) {
            World fresh = empty();
            fresh.restore(world.snapshot());
            fresh.step(STEP);
            world.step(STEP);
            assertThat(fresh.hash()).as("step %d", step).isEqualTo(world.hash());
        }
        Allocations.assertNone(() -> {
            world.restore(start);
            run(world, 30);
        });
    }

    /** A fast paddle in a closed room, among balls, sticks and jointed pairs that have fallen asleep. */
    private World blender() {
        shaped(world, WALL, 0, 0, Shape.loop(-5, -5, 5, -5, 5, 5, -5, 5));
        box(world, ZONE, 3, 3, 0.5f, 0.5f);
        for (int i = 0; i < 16; i++) {
            float x = i % 4 * 2.2f - 3.3f;
            float y = i / 4 * 2.2f - 3.3f;
            long ball = ball(x, y, 0.1f);
            long stick = box(world, CRATE, x, y + 0.4f, 1.5f, 0.05f);
            world.set(ball, Body.BOUNCE, 0.9f);
            world.set(stick, Body.MASS, between(0.2f, 8));
            if (i % 3 == 0) {
                world.physics().join(JOINT, i % 2 == 0 ? ball : World.NONE, stick, x, y + 0.4f);
            }
        }
        run(world, 40);
        world.set(box(world, LIFT, 0, 0, 4, 0.1f), Body.SPIN, 60);
        return world;
    }

    /** Whether a body stays on its side of each upright board, or else has gone round the end of one. */
    private boolean staysOnItsSide(long body, int steps, long... boards) {
        for (int step = 0; step < steps; step++) {
            double[] before = IntStream.range(0, boards.length)
                    .mapToDouble(i -> across(body, boards[i]))
                    .toArray();
            world.step(STEP);
            for (int i = 0; i < boards.length; i++) {
                if (Math.abs(along(body, boards[i])) > world.get(boards[i], Body.SIZE.y()) / 2) {
                    return true;
                } else if (before[i] * across(body, boards[i]) < 0) {
                    return false;
                }
            }
        }
        return true;
    }

    private double across(long body, long board) {
        float angle = world.get(board, Body.ANGLE);
        return (x(body) - x(board)) * Math.cos(angle) + (y(body) - y(board)) * Math.sin(angle);
    }

    private double along(long body, long board) {
        float angle = world.get(board, Body.ANGLE);
        return (y(body) - y(board)) * Math.cos(angle) - (x(body) - x(board)) * Math.sin(angle);
    }

    /** Takes many shots, each in a new world. */
    private void assertEveryShot(BooleanSupplier shot) {
        List<Integer> failed = new ArrayList<>();
        for (int number = 0; number < SHOTS; number++) {
            world = weightless();
            if (!shot.getAsBoolean()) {
                failed.add(number);
            }
        }
        assertThat(failed).as("%d of %d shots failed", failed.size(), SHOTS).isEmpty();
    }

    private static World weightless() {
        World world = empty();
        world.physics().gravity(0, 0);
        return world;
    }

    private long ball(float x, float y, float radius) {
        long ball = world.spawn(BALL, x, y);
        world.set(ball, Body.RADIUS, radius);
        return ball;
    }

    private float between(float from, float to) {
        return random.nextFloat(from, to);
    }

    private float x(long body) {
        return world.get(body, Body.X);
    }

    private float y(long body) {
        return world.get(body, Body.Y);
    }
}
