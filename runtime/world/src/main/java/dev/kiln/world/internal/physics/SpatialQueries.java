package dev.kiln.world.internal.physics;

import static dev.kiln.world.internal.layout.BodyLayout.MOVER;
import static dev.kiln.world.internal.layout.ContactLayout.*;

import dev.kiln.world.internal.bodies.Bodies;
import dev.kiln.world.internal.bodies.BodyProxy;
import dev.kiln.world.internal.bodies.BroadPhase;
import dev.kiln.world.internal.bodies.Fixture;
import dev.kiln.world.internal.geometry.BoundingBox;
import dev.kiln.world.internal.geometry.Convex;
import dev.kiln.world.internal.geometry.Manifold;
import dev.kiln.world.internal.geometry.Parts;
import dev.kiln.world.internal.geometry.Rotation;
import dev.kiln.world.internal.geometry.Seams;
import dev.kiln.world.internal.solver.StepSettings;
import java.util.List;
import java.util.function.LongConsumer;

/** Answers questions about where the bodies are. Choose the area, then ask. */
public final class SpatialQueries {
    private final Bodies bodies;
    private final BroadPhase broadPhase;
    private final StepSettings settings;
    private final Convex area = new Convex();
    private final BoundingBox near = new BoundingBox();
    private final Rotation rotation = new Rotation();
    private final Manifold manifold = new Manifold();
    private final Seams seams = new Seams();

    SpatialQueries(Bodies bodies, BroadPhase broadPhase, StepSettings settings) {
        this.bodies = bodies;
        this.broadPhase = broadPhase;
        this.settings = settings;
    }

    public SpatialQueries circle(float radius) {
        area.makeCircle(0, 0, radius);
        rotation.set(0);
        return this;
    }

    public SpatialQueries box(float width, float height) {
        area.makeBox(Math.max(width, 1e-12f), Math.max(height, 1e-12f));
        rotation.set(0);
        return this;
    }

    /** Finds, oldest first, the entities that the area overlaps at a point. */
    public void overlapping(float x, float y, int mask, LongConsumer results) {
        area.place(x, y, rotation);
        manifold.preference = 0;
        List<Fixture> found = broadPhase.find(area, 0, 0, MOVER);
        for (int i = 0, last = -1; i < found.size(); i++) {
            BodyProxy body = found.get(i).body;
            if ((body.layer & mask) != 0 && body.row != last && manifold.measure(area, found.get(i)) <= 0) {
                last = body.row;
                results.accept(bodies.entity(body));
            }
        }
    }

    /** The entities that touched a body at the end of the last step, were inside it or had it inside them. */
    public void touching(int slot, LongConsumer results) {
        BodyProxy body = bodies.at(slot);
        for (int i = 0, last = -1; i < body.pairCount; i++) {
            BodyProxy other = body.pairs[i].other(body);
            if ((body.pairs[i].stored & (TOUCHING | INSIDE)) != 0 && other.row != last) {
                last = other.row;
                results.accept(bodies.entity(other));
            }
        }
    }

    /** As {@link #cast(Ray, int)}, for all the parts of a shape. */
    public long cast(int[] parts, float angle, Ray ray, int mask) {
        rotation.set(angle);
        long nearest = 0;
        for (int at = 0; at < parts.length; at = Parts.next(parts, at)) {
            area.make(parts, at);
            long entity = cast(ray, mask);
            nearest = entity != 0 ? entity : nearest;
        }
        return nearest;
    }

    /** The first solid entity that the area enters along a ray, sooner than the ray has yet; or zero. */
    public long cast(Ray ray, int mask) {
        area.place(ray.fromX, ray.fromY, rotation);
        near.set(area);
        near.stretch(0, 0, settings.skin);
        manifold.preference = settings.slop / 10;
        seams.tolerance = 2 * settings.slop;
        List<Fixture> found = broadPhase.find(near, ray.moveX, ray.moveY, MOVER);
        boolean point = area.count == 1 && area.radius == 0;
        long nearest = 0;
        for (int i = 0; i < found.size(); i++) {
            Fixture fixture = found.get(i);
            if (isSolid(fixture, mask) && enters(fixture, ray, point) && (point || isReal(fixture, found, ray, mask))) {
                float closing = -(ray.moveX * manifold.normalX + ray.moveY * manifold.normalY);
                float fraction = Math.max(manifold.time + manifold.gap / closing, 0);
                if (closing > 0 && (fraction < ray.fraction || nearest == 0 && fraction == 1 && ray.fraction == 1)) {
                    stop(ray, fixture, fraction, point);
                    nearest = bodies.entity(fixture.body);
                }
            }
        }
        return nearest;
    }

    private static boolean isSolid(Fixture fixture, int mask) {
        return (fixture.body.layer & mask) != 0 && !fixture.body.trigger;
    }

    /** It passes out of a body that it starts in. A shape that only rests on one is not in it. */
    private boolean enters(Fixture fixture, Ray ray, boolean point) {
        float size = Math.abs(ray.fromX - fixture.x) + Math.abs(ray.fromY - fixture.y) + fixture.halfPerimeter();
        float rounding = 1e-6f * (size + Math.abs(ray.moveX) + Math.abs(ray.moveY));
        return manifold.approach(fixture, area, ray.moveX, ray.moveY, rounding, 0)
                && (manifold.time > 0 || manifold.gap > (point ? 0 : -settings.skin));
    }

    private boolean isReal(Fixture fixture, List<Fixture> found, Ray ray, int mask) {
        manifold.build(ray.moveX, ray.moveY, settings.skin);
        if (manifold.time > ray.fraction) {
            return false;
        }
        seams.clear();
        for (int i = 0; i < found.size(); i++) {
            if (isSolid(found.get(i), mask)) {
                seams.add(found.get(i));
            }
        }
        return seams.correct(manifold, true, ray.moveX, ray.moveY, Float.POSITIVE_INFINITY)
                && ray.moveX * manifold.normalX + ray.moveY * manifold.normalY
                        < -1e-3f * (Math.abs(ray.moveX) + Math.abs(ray.moveY));
    }

    private void stop(Ray ray, Fixture fixture, float fraction, boolean point) {
        ray.fraction = fraction;
        ray.normalX = manifold.normalX;
        ray.normalY = manifold.normalY;
        ray.x = point ? ray.fromX + fraction * ray.moveX : fixture.x + manifold.pointX();
        ray.y = point ? ray.fromY + fraction * ray.moveY : fixture.y + manifold.pointY();
    }
}
