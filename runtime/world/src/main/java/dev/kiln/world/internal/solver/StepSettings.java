package dev.kiln.world.internal.solver;

import dev.kiln.world.internal.block.Block;
import dev.kiln.world.internal.block.BlockHeader;
import dev.kiln.world.internal.geometry.Arithmetic;

/** The settings of the current step, and the engine's tolerances in the game's unit of length. */
public final class StepSettings {
    /** A surface is ground, and a one-way platform holds, if its normal is within 60 degrees of up. */
    public static final float LEVEL = 0.5f;

    public float seconds;
    public int substeps;
    /** The seconds of one substep, which is h in the equations. */
    public float substep;

    public float gravityX;
    public float gravityY;
    /** The unit vector against gravity; the top of the screen when there is none. */
    public float upX;

    public float upY;
    public boolean sleeping;

    public float metre;
    /** The overlap that is left alone, so that a resting contact lasts. */
    public float slop;
    /** The gap at which shapes that approach each other have met. */
    public float touch;
    /** The overlap up to which a corner only grazes. */
    public float skin;
    /** The gap below which two bodies get a contact. */
    public float margin;

    public float topSpeed;
    /** Half a turn in a step. More could not be told from turning the other way. */
    public float topSpin;

    public float sleepSpeed;

    /** The passes over the constraints in one substep. */
    int passes;

    int positionPasses;
    /** Slower impacts do not bounce. It exceeds what a resting body gains from gravity in a step. */
    float bounceSpeed;

    /** Reads the world's settings. */
    public void read(Block block) {
        gravityX = block.getFloat(BlockHeader.GRAVITY_X);
        gravityY = block.getFloat(BlockHeader.GRAVITY_Y);
        float gravity = Arithmetic.length(gravityX, gravityY);
        upX = gravity > 0 ? -gravityX / gravity : 0;
        upY = gravity > 0 ? -gravityY / gravity : -1;
        int iterations = block.getInt(BlockHeader.VELOCITY_ITERATIONS);
        substeps = (iterations + 1) / 2;
        passes = Math.min(iterations, 2);
        positionPasses = block.getInt(BlockHeader.POSITION_ITERATIONS);
        sleeping = block.getInt(BlockHeader.SLEEPING) != 0;

        metre = block.getFloat(BlockHeader.UNITS_PER_METER);
        slop = 0.005f * metre;
        touch = slop / 5;
        skin = 3 * slop;
        margin = 4 * slop;
        topSpeed = 500 * metre;
        sleepSpeed = 0.05f * metre;
    }

    /** Sets the length of the step, once the settings are read. */
    public void begin(float stepSeconds) {
        seconds = stepSeconds;
        substep = seconds / substeps;
        topSpin = (float) Math.PI / seconds;
        bounceSpeed = Math.max(sleepSpeed, 2 * Arithmetic.length(gravityX, gravityY) * seconds);
    }
}
