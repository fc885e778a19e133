package dev.kiln.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class PoseTest {
    private static final EntityKind CART = EntityKind.named("Cart")
            .with(Body.MOTION, Motion.KINEMATIC)
            .with(Body.VELOCITY, 8, -4)
            .with(Body.ANGLE, 3)
            .with(Body.SPIN, 2);

    private final World world = new World(1, List.of(CART));
    private final long cart = world.spawn(CART, 10, 20);

    @BeforeEach
    void stepOnce() {
        world.step(0.25f);
    }

    @Test
    void liesOnTheWayFromTheLastStepToThisOne() {
        expect(cart, 0, 10, 20);
        expect(cart, 0.25f, 10.5f, 19.75f);
        expect(cart, 1, 12, 19);
    }

    @Test
    void turnsTheShortWayWhenTheAngleWraps() {
        assertThat(world.get(cart, Body.ANGLE)).isNegative();
        assertThat(Math.cos(world.pose(cart, 0.5f, new Pose()).angle())).isCloseTo(Math.cos(3.25), within(1e-5));
    }

    @Test
    void aShiftOfTheOriginOrAJumpIsNotSmeared() {
        world.shiftOrigin(100, 0);
        expect(cart, 0.5f, -89, 19.5f);
        world.set(cart, Body.POSITION, 500, 0);
        expect(cart, 0.5f, 499, 0.5f);
    }

    @Test
    void aBodyThatHasStoppedStaysPut() {
        world.set(cart, Body.MOTION, Motion.STATIC);
        world.step(0.25f);
        expect(cart, 0, 12, 19);
    }

    @Test
    void aNewBodyTakesNoMotionFromTheOneThatItReplaces() {
        world.destroy(cart);
        expect(world.spawn(CART, 1, 2), 0, 1, 2);
    }

    @Test
    void aRestoredBodyIsWhereTheSnapshotHasIt() {
        Snapshot earlier = world.snapshot();
        world.step(0.25f);
        world.restore(earlier);
        expect(cart, 0, 12, 19);
    }

    private void expect(long entity, float alpha, float x, float y) {
        Pose pose = world.pose(entity, alpha, new Pose());
        assertThat(new float[] {pose.x(), pose.y()}).containsExactly(x, y);
    }
}
