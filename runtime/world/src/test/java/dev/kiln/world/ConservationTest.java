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

/** No contact adds energy, and separate bodies act as one surface. */
class ConservationTest {
    private final World world = empty();

    @ParameterizedTest
    @CsvSource({"0, 0.3, 20", "10, 0.3, 10", "0, 0, 10", "0, 0.3, 200"})
    void elasticBodiesKeepTheirEnergyInsideARoomOfThinWalls(float gravity, float radius, float speed) {
        world.physics().gravity(0, gravity);
        shaped(world, WALL, 0, 0, Shape.loop(-5, -5, 5, -5, 5, 5, -5, 5));
        List<Long> bodies = new ArrayList<>();
        for (int i = 0; i < 25; i++) {
            long body = elastic(box(world, CRATE, i % 5 * 1.8f - 3.6f, i / 5 * 1.8f - 3.6f, 0.6f, 0.6f));
            world.set(body, Body.RADIUS, radius);
            world.set(body, Body.VELOCITY, world.randomFloat(-speed, speed), world.randomFloat(-speed, speed));
            bodies.add(body);
        }
        double before = bodies.stream().mapToDouble(this::energy).sum();
        run(world, 1200);
        assertThat(bodies.stream().mapToDouble(this::energy).sum() / before).isBetween(0.9, 1.01);
        for (long body : bodies) {
            assertThat(Math.max(Math.abs(world.get(body, Body.X)), Math.abs(world.get(body, Body.Y))))
                    .isLessThan(5);
        }
    }

    @ParameterizedTest
    @CsvSource({"0.5, 0, 0", "0.5, 0.02, 0", "0.5, 0, 1.3", "0, 0, 0", "0, 0.2, 1.3"})
    void aBounceOfOneKeepsItsHeightAndCourseOverTiles(float radius, float x, float speed) {
        for (int tile = -2; tile < 50; tile++) {
            world.spawn(WALL, tile + 0.5f, 0.5f);
        }
        long body = elastic(world.spawn(CRATE, x, -5.5f));
        world.set(body, Body.RADIUS, radius);
        world.set(body, Body.VELOCITY.x(), speed);
        run(world, 1620);
        float top = 0;
        for (int i = 0; i < 180; i++) {
            world.step(STEP);
            top = Math.max(top, -0.5f - world.get(body, Body.Y));
        }
        assertThat(top).isCloseTo(5, within(0.03f));
        assertThat(world.get(body, Body.X)).isCloseTo(x + 30 * speed, within(0.05f));
    }

    @Test
    void aBlowRunsDownARowOfBalls() {
        world.physics().gravity(0, 0);
        long last = World.NONE;
        for (int i = 0; i < 5; i++) {
            last = elastic(world.spawn(BALL, i, 0));
        }
        world.set(elastic(world.spawn(BALL, -2, 0)), Body.VELOCITY.x(), 4);
        run(world, 40);
        assertThat(world.get(last, Body.VELOCITY.x())).isCloseTo(4, within(0.001f));
    }

    @ParameterizedTest
    @ValueSource(floats = {0, 0.5f})
    void aBodyThatIsPushedAgainstAWallOfTilesFallsFreely(float radius) {
        for (int tile = 0; tile < 30; tile++) {
            world.spawn(WALL, 1, tile);
        }
        long body = world.spawn(CRATE);
        world.set(body, Body.RADIUS, radius);
        world.set(body, Body.FRICTION, 0);
        world.onUpdate(CRATE, (w, self, seconds) -> w.set(self, Body.VELOCITY.x(), 3));
        run(world, 120);
        assertThat(world.get(body, Body.Y)).isCloseTo(GRAVITY * 2 * 2 / 2, within(0.1f));
    }

    @ParameterizedTest
    @ValueSource(floats = {3, 100, 1000})
    void aHeavyBoxStopsDeadOnALightOne(float mass) {
        floor(world);
        long light = world.spawn(CRATE, 0, -0.5f);
        long heavy = world.spawn(CRATE, 0.1f, -6.5f);
        world.set(heavy, Body.MASS, mass);
        for (int i = 0; i < 180; i++) {
            world.step(STEP);
            assertThat(world.get(heavy, Body.VELOCITY.y())).isGreaterThan(-0.2f);
            assertThat(world.get(heavy, Body.Y)).isLessThan(-1.45f);
        }
        assertThat(world.get(light, Body.Y)).isCloseTo(-0.5f, within(0.01f));
        assertThat(world.get(heavy, Body.Y)).isCloseTo(-1.5f, within(0.02f));
    }

    @Test
    void aBodyThatIsStruckHardStaysBehindAThinWall() {
        world.physics().gravity(0, 0);
        box(world, WALL, 2, 0, 0.02f, 50);
        long struck = box(world, CRATE, 0, 0, 0.3f, 0.3f);
        long hammer = world.spawn(BALL, -1, 0);
        world.set(hammer, Body.MASS, 50);
        world.set(hammer, Body.VELOCITY.x(), 300);
        run(world, 30);
        assertThat(world.get(struck, Body.X)).isLessThan(2);
        assertThat(world.get(hammer, Body.X)).isLessThan(2);
    }

    private long elastic(long body) {
        world.set(body, Body.BOUNCE, 1);
        world.set(body, Body.FRICTION, 0);
        return body;
    }

    private double energy(long body) {
        double speed = Math.hypot(world.get(body, Body.VELOCITY.x()), world.get(body, Body.VELOCITY.y()));
        double spin = world.get(body, Body.SPIN);
        double inertia = world.get(body, Body.RADIUS) > 0 ? 0.3 * 0.3 / 2 : 0.6 * 0.6 / 6;
        return (speed * speed + inertia * spin * spin) / 2 + world.physics().gravityY() * (5 - world.get(body, Body.Y));
    }
}
