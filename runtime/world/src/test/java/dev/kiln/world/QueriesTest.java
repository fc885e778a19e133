package dev.kiln.world;

import static dev.kiln.world.Scenes.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.LongPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Queries against brute force in double precision, on scenes that keep changing. */
class QueriesTest {
    private final World world = empty();
    private final List<Long> bodies = new ArrayList<>();
    private final Hits hits = new Hits();
    private Random random;

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4})
    void queriesAgreeWithBruteForce(int seed) {
        random = new Random(seed);
        IntStream.range(0, 200).forEach(i -> addBody());
        int found = 0;
        for (int round = 0; round < 150; round++) {
            addBody();
            world.destroy(bodies.remove(random.nextInt(bodies.size())));
            world.set(bodies.get(random.nextInt(bodies.size())), Body.POSITION, coordinate(), coordinate());
            if (round % 5 == 4) {
                world.step(STEP);
            }
            float x = coordinate();
            float y = coordinate();
            float size = random.nextFloat(0.1f, 12);
            int mask = random.nextInt(1, 8);
            Physics physics = world.physics();
            found += check(physics.queryPoint(x, y, mask, hits), mask, body -> distance(body, x, y) <= 0);
            found += check(physics.queryCircle(x, y, size, mask, hits), mask, body -> distance(body, x, y) <= size);
            var area = new Rectangle2D.Double(x - size / 2, y - 1, size, 2);
            found += check(physics.queryBox(x, y, size, 2, mask, hits), mask, body -> overlaps(body, area));
            checkRay(x, y, round % 4 == 0 ? x : coordinate(), round % 4 == 1 ? y : coordinate(), mask);
        }
        assertThat(found).isGreaterThan(500);
    }

    private void addBody() {
        long body = world.spawn(KINDS.get(random.nextInt(6)), coordinate(), coordinate());
        world.set(body, Body.SIZE, random.nextFloat(0.2f, 5), random.nextFloat(0.2f, 3));
        world.set(body, Body.ANGLE, random.nextBoolean() ? 0 : random.nextFloat(-3, 3));
        world.set(body, Body.LAYER, 1 << random.nextInt(3));
        bodies.add(body);
    }

    private float coordinate() {
        return random.nextFloat(-25, 25);
    }

    private int check(Hits actual, int mask, LongPredicate expected) {
        assertThat(IntStream.range(0, actual.count()).mapToObj(actual::get).toList())
                .isEqualTo(bodies.stream()
                        .filter(body -> isOn(body, mask) && expected.test(body))
                        .toList());
        assertThat(bodies).allMatch(body -> actual.contains(body) == (isOn(body, mask) && expected.test(body)));
        return actual.count();
    }

    /** Marches along the ray, by the distance to each body in turn. */
    private void checkRay(float fromX, float fromY, float toX, float toY, int mask) {
        double length = Math.hypot(toX - fromX, toY - fromY);
        double nearest = 1;
        long expected = World.NONE;
        for (long body : bodies) {
            if (!isOn(body, mask) || world.get(body, Body.TRIGGER) || distance(body, fromX, fromY) <= 0) {
                continue;
            }
            for (double along = 0; along < nearest; ) {
                double gap = distance(body, fromX + along * (toX - fromX), fromY + along * (toY - fromY));
                if (gap < 1e-6) {
                    nearest = along;
                    expected = body;
                }
                along += gap / length;
            }
        }
        var hit = new RayHit();
        assertThat(world.physics().castRay(fromX, fromY, toX, toY, mask, hit)).isEqualTo(expected != World.NONE);
        assertThat(hit.entity()).isEqualTo(expected);
        assertThat((double) hit.fraction()).isCloseTo(nearest, within(1e-4));
        if (expected != World.NONE) {
            assertThat(distance(expected, hit.x() + hit.normalX(), hit.y() + hit.normalY()))
                    .isCloseTo(1, within(1e-3));
        }
    }

    private boolean isOn(long body, int mask) {
        return (world.get(body, Body.LAYER) & mask) != 0;
    }

    private double distance(long body, double x, double y) {
        var local = new Point2D.Double(x - world.get(body, Body.X), y - world.get(body, Body.Y));
        if (world.get(body, Body.RADIUS) > 0) {
            return local.distance(0, 0) - world.get(body, Body.RADIUS);
        }
        AffineTransform.getRotateInstance(-world.get(body, Body.ANGLE)).transform(local, local);
        return distance(outline(body), local.x, local.y);
    }

    private static double distance(Rectangle2D box, double x, double y) {
        return Math.hypot(
                Math.max(0, Math.abs(x - box.getCenterX()) - box.getWidth() / 2),
                Math.max(0, Math.abs(y - box.getCenterY()) - box.getHeight() / 2));
    }

    private boolean overlaps(long body, Rectangle2D area) {
        if (world.get(body, Body.RADIUS) > 0) {
            return distance(area, world.get(body, Body.X), world.get(body, Body.Y)) <= world.get(body, Body.RADIUS);
        }
        var placement = AffineTransform.getTranslateInstance(world.get(body, Body.X), world.get(body, Body.Y));
        placement.rotate(world.get(body, Body.ANGLE));
        return placement.createTransformedShape(outline(body)).intersects(area);
    }

    private Rectangle2D outline(long body) {
        double width = world.get(body, Body.SIZE.x());
        double height = world.get(body, Body.SIZE.y());
        return new Rectangle2D.Double(-width / 2, -height / 2, width, height);
    }
}
