package dev.kiln.world.internal.physics;

import dev.kiln.world.internal.block.Block;
import dev.kiln.world.internal.block.Header;

/** The settings of the current step, and the engine's tolerances in the game's unit of length. */
final class Tuning {
    float seconds;
    float gravityX;
    float gravityY;
    /** The unit vector against gravity; the top of the screen when there is none. */
    float upX;

    float upY;
    int velocityIterations;
    int positionIterations;
    boolean sleeping;

    /** The overlap that is left alone, so that a resting contact lasts. */
    float slop;
    /** The overlap up to which a corner only grazes, so that nothing snags on a seam. */
    float skin;
    /** The gap below which two bodies get a contact. */
    float margin;
    /** The most that one pass of position correction moves a contact. */
    float largestCorrection;

    float topSpeed;
    float sleepSpeed;
    /** Slower impacts do not bounce. It exceeds what a resting body gains from gravity in a step. */
    float bounceSpeed;

    void read(Block block, float stepSeconds) {
        seconds = stepSeconds;
        gravityX = block.getFloat(Header.GRAVITY_X);
        gravityY = block.getFloat(Header.GRAVITY_Y);
        float gravity = Arithmetic.length(gravityX, gravityY);
        upX = gravity > 0 ? -gravityX / gravity : 0;
        upY = gravity > 0 ? -gravityY / gravity : -1;
        velocityIterations = block.getInt(Header.VELOCITY_ITERATIONS);
        positionIterations = block.getInt(Header.POSITION_ITERATIONS);
        sleeping = block.getInt(Header.SLEEPING) != 0;

        float metre = block.getFloat(Header.UNITS_PER_METER);
        slop = 0.005f * metre;
        skin = 3 * slop;
        margin = 4 * slop;
        largestCorrection = 0.2f * metre;
        topSpeed = 500 * metre;
        sleepSpeed = 0.05f * metre;
        bounceSpeed = Math.max(metre, 2 * gravity * seconds);
    }
}
