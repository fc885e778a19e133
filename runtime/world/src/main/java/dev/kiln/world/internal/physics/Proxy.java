package dev.kiln.world.internal.physics;

import static dev.kiln.world.internal.physics.Arithmetic.clamp;
import static dev.kiln.world.internal.physics.BodyLayout.*;

import dev.kiln.world.internal.block.Block;

/** The working copy of one body's row, with what can be derived from it. Between steps the two agree. */
final class Proxy extends Shape {
    /** Half a turn in a step. More could not be told from turning the other way. */
    private static final float LARGEST_TURN = (float) Math.PI;

    final int row;

    float velocityX;
    float velocityY;
    float spin;
    float inverseMass;
    float inverseInertia;
    /** How far it moves and turns in this step: foreseen at first, then as solved. */
    float travelX;

    float travelY;
    float turn;

    boolean alive;
    int motion;
    float angle;
    float friction;
    float rollingResistance;
    float bounce;
    int layer;
    int mask;
    boolean trigger;
    boolean oneWay;
    boolean grounded;
    /** A static body is awake for one step after a change, and a kinematic one also while it moves. */
    boolean asleep;

    float rest;

    /** Whether gravity and drag have been applied in this step. */
    boolean launched;
    /** Whether it is part of a bounce in this step. */
    boolean bouncing;
    /** Its place in the order of the {@link Sweep}. */
    int rank;

    private float heldVelocityX;
    private float heldVelocityY;

    Proxy(int row) {
        this.row = row;
    }

    boolean isDynamic() {
        return motion == DYNAMIC;
    }

    void load(Block block, int at) {
        motion = block.getInt(at + MOTION);
        float circle = block.getFloat(at + RADIUS);
        if (circle > 0) {
            makeCircle(circle);
        } else {
            makeBox(block.getFloat(at + WIDTH), block.getFloat(at + HEIGHT));
        }
        angle = block.getFloat(at + ANGLE);
        place(block.getFloat(at + X), block.getFloat(at + Y), motion == MOVER ? 0 : angle);

        asleep = block.getInt(at + ASLEEP) != 0;
        boolean still = asleep || motion == STATIC;
        boolean turns = motion != MOVER && block.getInt(at + FIXED_ROTATION) == 0;
        velocityX = still ? 0 : block.getFloat(at + VELOCITY_X);
        velocityY = still ? 0 : block.getFloat(at + VELOCITY_Y);
        spin = still || !turns ? 0 : block.getFloat(at + SPIN);
        inverseMass = isDynamic() ? 1 / block.getFloat(at + MASS) : 0;
        float spread = round ? radius * radius / 2 : (halfWidth * halfWidth + halfHeight * halfHeight) / 3;
        inverseInertia = turns ? inverseMass / Arithmetic.max(spread, 1e-12f) : 0;

        friction = block.getFloat(at + FRICTION);
        rollingResistance = block.getFloat(at + ROLLING_RESISTANCE);
        bounce = block.getFloat(at + BOUNCE);
        layer = block.getInt(at + LAYER);
        mask = block.getInt(at + MASK);
        trigger = block.getInt(at + TRIGGER) != 0;
        oneWay = block.getInt(at + ONE_WAY) != 0;
        grounded = block.getInt(at + GROUNDED) != 0;
        rest = block.getFloat(at + REST);
        endStep();
    }

    /** Applies gravity and drag, and foresees the step's travel. */
    void launch(Block block, int at, Tuning tuning) {
        float seconds = tuning.seconds;
        if (motion == DYNAMIC || motion == MOVER) {
            float pull = block.getFloat(at + GRAVITY_SCALE) * seconds;
            float kept = 1 / (1 + seconds * block.getFloat(at + DRAG));
            velocityX = (velocityX + tuning.gravityX * pull) * kept;
            velocityY = (velocityY + tuning.gravityY * pull) * kept;
            spin /= 1 + seconds * block.getFloat(at + SPIN_DRAG);
        }
        aim(tuning);
        launched = true;
    }

    /** Sets the travel from the velocity. */
    void aim(Tuning tuning) {
        limitSpeed(tuning);
        travelX = velocityX * tuning.seconds;
        travelY = velocityY * tuning.seconds;
        turn = spin * tuning.seconds;
    }

    void limitSpeed(Tuning tuning) {
        velocityX = clamp(velocityX, tuning.topSpeed);
        velocityY = clamp(velocityY, tuning.topSpeed);
        spin = clamp(spin, LARGEST_TURN / tuning.seconds);
    }

    /** Sets a mover's velocity aside. The solver would take it for unstoppable, and crush the crate that it stands on. */
    void holdStill() {
        heldVelocityX = velocityX;
        heldVelocityY = velocityY;
        velocityX = 0;
        velocityY = 0;
    }

    void resume() {
        velocityX = heldVelocityX;
        velocityY = heldVelocityY;
    }

    /** The speed along a direction with which it set out in this step, before anything blocked a mover. */
    float intendedSpeed(float alongX, float alongY) {
        return motion == MOVER && launched
                ? heldVelocityX * alongX + heldVelocityY * alongY
                : velocityX * alongX + velocityY * alongY;
    }

    /** About how far a corner moves as the body turns in this step. */
    float swing() {
        return round ? 0 : Math.abs(turn) * (halfWidth + halfHeight) / 2;
    }

    /** Moves by the travel. */
    void arrive() {
        angle = Arithmetic.wrap(angle + clamp(turn, 2 * LARGEST_TURN));
        place(clamp(x + travelX, LARGEST), clamp(y + travelY, LARGEST), angle);
    }

    void store(Block block, int at) {
        if (asleep) {
            velocityX = 0;
            velocityY = 0;
            spin = 0;
        }
        block.putFloat(at + X, x);
        block.putFloat(at + Y, y);
        block.putFloat(at + ANGLE, angle);
        block.putFloat(at + VELOCITY_X, velocityX);
        block.putFloat(at + VELOCITY_Y, velocityY);
        block.putFloat(at + SPIN, spin);
        block.putInt(at + GROUNDED, grounded ? 1 : 0);
        block.putInt(at + ASLEEP, asleep ? 1 : 0);
        block.putFloat(at + REST, rest);
        endStep();
    }

    private void endStep() {
        travelX = 0;
        travelY = 0;
        turn = 0;
        launched = false;
        bouncing = false;
    }

    boolean meets(Proxy other) {
        return (layer & other.mask) != 0 && (other.layer & mask) != 0;
    }
}
