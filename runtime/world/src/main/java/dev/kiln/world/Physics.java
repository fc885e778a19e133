package dev.kiln.world;

import dev.kiln.world.internal.block.Header;
import dev.kiln.world.internal.physics.BodyLayout;

/** A world's physics: its settings, which snapshots and saves carry, impulses and queries. See also {@link Body}. */
public final class Physics {
    /** The mask that takes every layer. */
    public static final int ALL_LAYERS = -1;

    private static final int MOST_ITERATIONS = 100;

    private final State state;

    Physics(State state) {
        this.state = state;
    }

    /** Sets gravity, in units per second squared; at first (0, 10), down the screen. "Up" is against it. */
    public void gravity(float x, float y) {
        check("gravity", x, y);
        if (x != gravityX() || y != gravityY()) {
            state.block.putFloat(Header.GRAVITY_X, x);
            state.block.putFloat(Header.GRAVITY_Y, y);
            state.simulation.wakeAll();
        }
    }

    /** See {@link #gravity}. */
    public float gravityX() {
        return state.block.getFloat(Header.GRAVITY_X);
    }

    /** See {@link #gravity}. */
    public float gravityY() {
        return state.block.getFloat(Header.GRAVITY_Y);
    }

    /**
     * Says how long a typical moving body is; at first 1. A game that counts in pixels gives about the size of a tile.
     * It scales the engine's tolerances and nothing else, so set gravity too.
     */
    public void unitsPerMeter(float units) {
        if (!(units >= 0.01f && units <= 10_000)) {
            throw new IllegalArgumentException("units per metre must be from 0.01 to 10000, not " + units);
        }
        state.block.putFloat(Header.UNITS_PER_METER, units);
    }

    /** See {@link #unitsPerMeter(float)}. */
    public float unitsPerMeter() {
        return state.block.getFloat(Header.UNITS_PER_METER);
    }

    /** Sets the solver's passes in each step; at first 8 and 3. More make tall stacks stiffer. */
    public void iterations(int velocity, int position) {
        if (velocity < 1 || position < 0 || Math.max(velocity, position) > MOST_ITERATIONS) {
            throw new IllegalArgumentException("there can be 1 to " + MOST_ITERATIONS + " velocity iterations and 0 to "
                    + MOST_ITERATIONS + " position iterations, not " + velocity + " and " + position);
        }
        state.block.putInt(Header.VELOCITY_ITERATIONS, velocity);
        state.block.putInt(Header.POSITION_ITERATIONS, position);
    }

    /** Sets whether bodies at rest fall asleep, as at first they do. */
    public void sleeping(boolean allowed) {
        state.block.putInt(Header.SLEEPING, allowed ? 1 : 0);
        if (!allowed) {
            state.simulation.wakeAll();
        }
    }

    /** Adds momentum to a dynamic body or a mover. For a steady force, pass it times the step's seconds. */
    public void applyImpulse(long entity, float x, float y) {
        check("an impulse", x, y);
        state.simulation.push(state.bodyRow(entity), x, y, 0);
    }

    /** Adds momentum at a point of the world, which also turns the body. */
    public void applyImpulse(long entity, float x, float y, float pointX, float pointY) {
        check("an impulse", x, y);
        check("a point", pointX, pointY);
        float armX = pointX - state.block.getFloat(state.at(entity, Body.X));
        float armY = pointY - state.block.getFloat(state.at(entity, Body.Y));
        state.simulation.push(state.bodyRow(entity), x, y, armX * y - armY * x);
    }

    /** Adds angular momentum to a dynamic body. */
    public void applyAngularImpulse(long entity, float impulse) {
        check("an angular impulse", impulse, 0);
        state.simulation.push(state.bodyRow(entity), 0, 0, impulse);
    }

    /** Finds the bodies, triggers included, that are on a layer of the mask and cover a point. Returns {@code hits}. */
    public Hits queryPoint(float x, float y, int mask, Hits hits) {
        return queryCircle(x, y, 0, mask, hits);
    }

    /** As {@link #queryPoint}, for those that overlap a circle. */
    public Hits queryCircle(float x, float y, float radius, int mask, Hits hits) {
        check("a point", x, y);
        checkSize(radius, radius);
        state.simulation.search().circle(x, y, radius, mask, hits.refill());
        return hits;
    }

    /** As {@link #queryPoint}, for those that overlap an upright box, which is given by its centre and whole size. */
    public Hits queryBox(float x, float y, float width, float height, int mask, Hits hits) {
        check("a point", x, y);
        checkSize(width, height);
        state.simulation.search().box(x, y, width, height, mask, hits.refill());
        return hits;
    }

    /** Finds what an entity touched, or shared a trigger's area with, when the last step ended. Returns {@code hits}. */
    public Hits queryContacts(long entity, Hits hits) {
        state.simulation.search().touching(state.bodyRow(entity), hits.refill());
        return hits;
    }

    /**
     * Finds the first body on a layer of the mask that the line from one point to another enters, and says whether there
     * is one. It passes through triggers, and out of a body that it starts in.
     */
    public boolean castRay(float fromX, float fromY, float toX, float toY, int mask, RayHit hit) {
        check("a point", fromX, fromY);
        check("a point", toX, toY);
        hit.ray.aim(fromX, fromY, toX, toY);
        hit.entity = state.simulation.search().cast(hit.ray, mask);
        return hit.entity != World.NONE;
    }

    private static void checkSize(float width, float height) {
        check("a size", width, height);
        if (width < 0 || height < 0) {
            throw new IllegalArgumentException("a size cannot be negative, as " + Math.min(width, height) + " is");
        }
    }

    private static void check(String what, float x, float y) {
        if (!(Math.abs(x) <= BodyLayout.LARGEST && Math.abs(y) <= BodyLayout.LARGEST)) {
            throw new IllegalArgumentException(
                    what + " must be within " + BodyLayout.LARGEST + " of zero, not (" + x + ", " + y + ")");
        }
    }
}
