package dev.kiln.world;

import dev.kiln.world.internal.block.BlockHeader;
import dev.kiln.world.internal.block.Entities;
import dev.kiln.world.internal.layout.BodyLayout;

/** A world's physics: its settings, which snapshots and saves carry, impulses and queries. See also {@link Body}. */
public final class Physics {
    /** The mask that takes every layer. */
    public static final int ALL_LAYERS = -1;

    private static final int MOST_ITERATIONS = 100;

    private final WorldState state;

    Physics(WorldState state) {
        this.state = state;
    }

    /** Sets gravity, in units per second squared; at first (0, 10), down the screen. "Up" is against it. */
    public void gravity(float x, float y) {
        check("gravity", x, y);
        if (x != gravityX() || y != gravityY()) {
            state.block.putFloat(BlockHeader.GRAVITY_X, x);
            state.block.putFloat(BlockHeader.GRAVITY_Y, y);
            state.engine.wakeAll();
        }
    }

    /** See {@link #gravity}. */
    public float gravityX() {
        return state.block.getFloat(BlockHeader.GRAVITY_X);
    }

    /** See {@link #gravity}. */
    public float gravityY() {
        return state.block.getFloat(BlockHeader.GRAVITY_Y);
    }

    /**
     * Says how long a typical moving body is; at first 1. A game that counts in pixels gives about the size of a tile.
     * It scales the engine's tolerances and nothing else, so set gravity too.
     */
    public void unitsPerMeter(float units) {
        if (!(units >= 0.01f && units <= 10_000)) {
            throw new IllegalArgumentException("units per metre must be from 0.01 to 10000, not " + units);
        }
        state.block.putFloat(BlockHeader.UNITS_PER_METER, units);
    }

    /** See {@link #unitsPerMeter(float)}. */
    public float unitsPerMeter() {
        return state.block.getFloat(BlockHeader.UNITS_PER_METER);
    }

    /** Sets the solver's passes in each step; at first 8 and 3. Each two of the first make a substep. More make tall stacks stiffer. */
    public void iterations(int velocity, int position) {
        if (velocity < 1 || position < 0 || Math.max(velocity, position) > MOST_ITERATIONS) {
            throw new IllegalArgumentException("there can be 1 to " + MOST_ITERATIONS + " velocity iterations and 0 to "
                    + MOST_ITERATIONS + " position iterations, not " + velocity + " and " + position);
        }
        state.block.putInt(BlockHeader.VELOCITY_ITERATIONS, velocity);
        state.block.putInt(BlockHeader.POSITION_ITERATIONS, position);
    }

    /** Sets whether bodies at rest fall asleep, as at first they do. */
    public void sleeping(boolean allowed) {
        state.block.putInt(BlockHeader.SLEEPING, allowed ? 1 : 0);
        if (!allowed) {
            state.engine.wakeAll();
        }
    }

    /** Adds momentum to a dynamic body or a mover. For a steady force, pass it times the step's seconds. */
    public void applyImpulse(long entity, float x, float y) {
        check("an impulse", x, y);
        state.engine.push(state.bodyRow(entity), x, y, 0);
    }

    /** Adds momentum at a point of the world, which also turns the body. */
    public void applyImpulse(long entity, float x, float y, float pointX, float pointY) {
        check("an impulse", x, y);
        check("a point", pointX, pointY);
        float armX = pointX - state.block.getFloat(state.at(entity, Body.X));
        float armY = pointY - state.block.getFloat(state.at(entity, Body.Y));
        state.engine.push(state.bodyRow(entity), x, y, armX, armY);
    }

    /** Adds angular momentum to a dynamic body. */
    public void applyAngularImpulse(long entity, float impulse) {
        check("an angular impulse", impulse, 0);
        state.engine.push(state.bodyRow(entity), 0, 0, impulse);
    }

    /** Finds the bodies, triggers included, that are on a layer of the mask and cover a point. Returns {@code hits}. */
    public Hits queryPoint(float x, float y, int mask, Hits hits) {
        return queryCircle(x, y, 0, mask, hits);
    }

    /** As {@link #queryPoint}, for those that overlap a circle. */
    public Hits queryCircle(float x, float y, float radius, int mask, Hits hits) {
        check("a point", x, y);
        checkSize(radius, radius);
        state.engine.search().circle(radius).overlapping(x, y, mask, hits.refill());
        return hits;
    }

    /** As {@link #queryPoint}, for those that overlap an upright box, which is given by its centre and whole size. */
    public Hits queryBox(float x, float y, float width, float height, int mask, Hits hits) {
        check("a point", x, y);
        checkSize(width, height);
        state.engine.search().box(width, height).overlapping(x, y, mask, hits.refill());
        return hits;
    }

    /** Finds what an entity touched, or shared a trigger's area with, when the last step ended. Returns {@code hits}. */
    public Hits queryContacts(long entity, Hits hits) {
        state.bodyRow(entity);
        state.engine.search().touching(Entities.slot(entity), hits.refill());
        return hits;
    }

    /**
     * Finds the first body on a layer of the mask that the line from one point to another enters, and says whether there
     * is one. It passes through triggers, and out of a body that it starts in.
     */
    public boolean castRay(float fromX, float fromY, float toX, float toY, int mask, RayHit hit) {
        aim(hit, fromX, fromY, toX, toY);
        hit.entity = state.engine.search().circle(0).cast(hit.ray, mask);
        return hit.entity != World.NONE;
    }

    /**
     * As {@link #castRay}, for a shape at an angle whose origin moves along the line. The hit's point is where the two
     * touch, and its fraction tells how far the origin got. The shape slides freely along what it rests on.
     */
    public boolean castShape(
            Shape shape, float angle, float fromX, float fromY, float toX, float toY, int mask, RayHit hit) {
        check("an angle", angle, 0);
        aim(hit, fromX, fromY, toX, toY);
        hit.entity = state.engine.search().cast(shape.words, angle, hit.ray, mask);
        return hit.entity != World.NONE;
    }

    private static void aim(RayHit hit, float fromX, float fromY, float toX, float toY) {
        check("a point", fromX, fromY);
        check("a point", toX, toY);
        hit.ray.aim(fromX, fromY, toX, toY);
    }

    /** Gives a body a shape, after which its size and radius are not used. */
    public void setShape(long entity, Shape shape) {
        state.engine.setShape(state.bodyRow(entity), shape.words);
    }

    /** Makes a body the box or circle that its fields describe. */
    public void clearShape(long entity) {
        setShape(entity, Shape.NONE);
    }

    /** A body's shape, be that its own or its box or circle. This allocates. */
    public Shape shape(long entity) {
        int[] own = state.engine.shapes().get(state.bodyRow(entity));
        if (own.length > 0) {
            return Shape.ofWords(own);
        }
        float radius = state.block.getFloat(state.at(entity, Body.RADIUS));
        int size = state.at(entity, Body.SIZE);
        return radius > 0
                ? Shape.circle(0, 0, radius)
                : Shape.box(0, 0, state.block.getFloat(size), state.block.getFloat(size + 1));
    }

    /** Spawns a {@link Joint} that holds two bodies, as they lie now, at a point. Either may be {@link World#NONE}. */
    public long join(EntityKind kind, long bodyA, long bodyB, float x, float y) {
        return join(kind, bodyA, bodyB, x, y, x, y);
    }

    /** Spawns a {@link Joint} with a point for each body. A distance joint whose kind has no length takes the one between them. */
    public long join(EntityKind kind, long bodyA, long bodyB, float ax, float ay, float bx, float by) {
        check("a point", ax, ay);
        check("a point", bx, by);
        if (!kind.startsWith(Joint.COMPONENT)) {
            throw new IllegalArgumentException(kind + " is no joint; declare it with with(Joint.TYPE, ...)");
        }
        if (bodyA == bodyB) {
            throw new IllegalArgumentException("a joint needs two different bodies");
        }
        requireBodyOrNone(bodyA);
        requireBodyOrNone(bodyB);
        long joint = state.spawn(kind);
        state.put(joint, Joint.BODY_A, bodyA);
        state.put(joint, Joint.BODY_B, bodyB);
        state.anchors.fit(joint, ax, ay, bx, by);
        return joint;
    }

    private void requireBodyOrNone(long entity) {
        if (entity != World.NONE) {
            state.bodyRow(entity);
        }
    }

    /** Takes the lines of {@link #drawDebug}, as {@code canvas::line} does. */
    @FunctionalInterface
    public interface LineDrawer {
        /** Draws one line in a colour of the form {@code 0xRRGGBBAA}. */
        void line(float fromX, float fromY, float toX, float toY, float width, int color);
    }

    /** Draws every shape, contact and joint in lines of a width: {@code drawDebug(canvas::line, 1)}. */
    public void drawDebug(LineDrawer drawer, float width) {
        state.engine.draw((fromX, fromY, toX, toY, color) -> drawer.line(fromX, fromY, toX, toY, width, color));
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
