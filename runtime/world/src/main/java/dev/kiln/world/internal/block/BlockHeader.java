package dev.kiln.world.internal.block;

/**
 * The offsets, in words, of what a world has only one of.
 *
 * <pre>
 *  0 used words     1 removals       2 steps (long)     4 random state (long)
 *  6 gravity x      7 gravity y      8 units per metre
 *  9 velocity iterations            10 position iterations      11 sleeping allowed
 * 12 the directory: start, count and capacity of each table
 * </pre>
 */
public final class BlockHeader {
    static final int USED = 0;
    /** How many removals have left dead rows. */
    public static final int REMOVALS = 1;

    public static final int STEPS = 2;
    public static final int RANDOM = 4;
    public static final int GRAVITY_X = 6;
    public static final int GRAVITY_Y = 7;
    public static final int UNITS_PER_METER = 8;
    public static final int VELOCITY_ITERATIONS = 9;
    public static final int POSITION_ITERATIONS = 10;
    public static final int SLEEPING = 11;

    static final int DIRECTORY = 12;

    private BlockHeader() {}
}
