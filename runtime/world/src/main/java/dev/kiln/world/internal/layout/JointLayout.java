package dev.kiln.world.internal.layout;

/**
 * The columns of a row of the joint component. A test holds the public description of its fields to these.
 *
 * <pre>
 *  0 slot          1 type          2 body A (long)   4 body B (long)   6 anchor A     8 anchor B    10 axis
 * 12 rest angle   13 length       14 frequency      15 damping        16 lower       17 upper
 * 18 motor speed  19 motor force  20 break force    21 break torque   22 collide     23 broken
 * 24 force        25 torque       26 travel         27 the impulses of six rows, in a whole step
 * </pre>
 */
public final class JointLayout {
    public static final int TYPE = 1;
    public static final int BODY_A = 2;
    public static final int BODY_B = 4;
    public static final int ANCHOR_A = 6;
    public static final int ANCHOR_B = 8;
    public static final int AXIS = 10;
    public static final int REST_ANGLE = 12;
    public static final int LENGTH = 13;
    public static final int FREQUENCY = 14;
    public static final int DAMPING = 15;
    public static final int LOWER = 16;
    public static final int UPPER = 17;
    public static final int MOTOR_SPEED = 18;
    public static final int MOTOR_FORCE = 19;
    public static final int BREAK_FORCE = 20;
    public static final int BREAK_TORQUE = 21;
    public static final int COLLIDE = 22;
    public static final int BROKEN = 23;
    public static final int FORCE = 24;
    public static final int TORQUE = 25;
    public static final int TRAVEL = 26;
    public static final int IMPULSES = 27;

    private JointLayout() {}
}
