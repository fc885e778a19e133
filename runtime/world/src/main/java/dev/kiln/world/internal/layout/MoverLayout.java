package dev.kiln.world.internal.layout;

/**
 * The columns of a row of the mover component. A test holds the public description of its fields to these.
 *
 * <pre>
 * 0 slot   1 steepest slope   2 step height   3 snap   4 ground (long)   6 its normal   8 wall left, right   10 ceiling
 * </pre>
 */
public final class MoverLayout {
    public static final int MAX_SLOPE = 1;
    public static final int STEP_HEIGHT = 2;
    public static final int SNAP = 3;
    public static final int GROUND = 4;
    public static final int GROUND_NORMAL = 6;
    public static final int WALL_LEFT = 8;
    public static final int WALL_RIGHT = 9;
    public static final int CEILING = 10;

    /** 50 degrees, in radians. */
    public static final float USUAL_MAX_SLOPE = 0.87266463f;

    private MoverLayout() {}
}
