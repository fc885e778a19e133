package dev.kiln.world.internal.layout;

/**
 * The columns of a row of the body component. A test holds the public description of its fields to these.
 *
 * <pre>
 *  0 slot       1 motion      2 x          3 y           4 angle       5 velocity x   6 velocity y   7 spin
 *  8 width      9 height     10 radius    11 mass       12 friction   13 rolling     14 bounce      15 drag
 * 16 spin drag 17 gravity scale           18 fixed rotation           19 layer       20 mask
 * 21 trigger   22 one way    23 grounded  24 asleep     25 seconds at rest          26 shape
 * </pre>
 */
public final class BodyLayout {
    /** Bodies are every world's first component. */
    public static final int COMPONENT = 0;

    public static final int MOTION = 1;
    public static final int X = 2;
    public static final int Y = 3;
    public static final int ANGLE = 4;
    public static final int VELOCITY_X = 5;
    public static final int VELOCITY_Y = 6;
    public static final int SPIN = 7;
    public static final int WIDTH = 8;
    public static final int HEIGHT = 9;
    public static final int RADIUS = 10;
    public static final int MASS = 11;
    public static final int FRICTION = 12;
    public static final int ROLLING_RESISTANCE = 13;
    public static final int BOUNCE = 14;
    public static final int DRAG = 15;
    public static final int SPIN_DRAG = 16;
    public static final int GRAVITY_SCALE = 17;
    public static final int FIXED_ROTATION = 18;
    public static final int LAYER = 19;
    public static final int MASK = 20;
    public static final int TRIGGER = 21;
    public static final int ONE_WAY = 22;
    public static final int GROUNDED = 23;
    public static final int ASLEEP = 24;
    public static final int REST = 25;
    /** No field: where its {@link ShapeTable} entry starts, plus one; or zero for a box or a circle. */
    public static final int SHAPE = 26;

    public static final int STRIDE = 27;

    /** The bound on positions, sizes and speeds, which keeps their products finite. */
    public static final float LARGEST = 1e9f;

    // The values of MOTION, in the order of the public enum.
    public static final int STATIC = 0;
    public static final int KINEMATIC = 1;
    public static final int DYNAMIC = 2;
    public static final int MOVER = 3;

    private BodyLayout() {}
}
