package dev.kiln.world;

import static dev.kiln.world.internal.layout.BodyLayout.LARGEST;

/**
 * The component that takes part in physics, and its fields. Lengths are in the game's unit, times in seconds and angles
 * in radians, from x towards y. Changing any field wakes the body.
 */
public final class Body {
    static final float SMALLEST = 0.001f;
    private static final float LARGEST_FACTOR = 1e6f;

    /** The component itself. */
    public static final Component COMPONENT = new Component("Body");

    // The order of these declarations makes the columns of BodyLayout.

    /** What moves it; at first {@link Motion#STATIC}. */
    public static final EnumField<Motion> MOTION = COMPONENT.enumField("Motion", Motion.STATIC);
    /** Its centre, or the origin of its {@link Shape}. Setting it jumps there, whatever is in the way. */
    public static final VectorField POSITION = COMPONENT.positionField("Position");
    /** Short for {@code POSITION.x()}. */
    public static final FloatField X = POSITION.x();
    /** Short for {@code POSITION.y()}. */
    public static final FloatField Y = POSITION.y();
    /** How far it is turned. A step brings this between -pi and pi. */
    public static final FloatField ANGLE = COMPONENT.floatField("Angle", 0, -LARGEST, LARGEST);
    /** Units per second. */
    public static final VectorField VELOCITY = COMPONENT.vectorField("Velocity", 0, 0, -LARGEST, LARGEST, false);
    /** Radians per second. */
    public static final FloatField SPIN = COMPONENT.floatField("Spin", 0, -LARGEST, LARGEST);
    /** A box's whole width and height; at first 1 by 1. */
    public static final VectorField SIZE = COMPONENT.vectorField("Size", 1, 1, SMALLEST, LARGEST, false);
    /** Above zero, it makes the body a circle. */
    public static final FloatField RADIUS = COMPONENT.floatField("Radius", 0, 0, LARGEST);
    /** At first 1, whatever the size. */
    public static final FloatField MASS = COMPONENT.floatField("Mass", 1, SMALLEST, LARGEST);
    /** Coulomb's coefficient; at first 0.6. A contact has the geometric mean of its two. */
    public static final FloatField FRICTION = factor("Friction", 0.6f);
    /** The torque against a circle's rolling, as a share of its load times its radius. A contact has the larger. */
    public static final FloatField ROLLING_RESISTANCE = factor("RollingResistance", 0);
    /** The share of an impact's speed that comes back; over 1 for a spring. A contact has the larger of its two. */
    public static final FloatField BOUNCE = factor("Bounce", 0);
    /** The rate at which velocity decays: after t seconds about exp(-drag * t) is left. */
    public static final FloatField DRAG = factor("Drag", 0);
    /** The rate at which spin decays, per second. */
    public static final FloatField SPIN_DRAG = factor("SpinDrag", 0);
    /** Multiplies gravity; at first 1. */
    public static final FloatField GRAVITY_SCALE =
            COMPONENT.floatField("GravityScale", 1, -LARGEST_FACTOR, LARGEST_FACTOR);
    /** Whether it never turns. */
    public static final BooleanField FIXED_ROTATION = COMPONENT.booleanField("FixedRotation", false);
    /** The bits of the layers that it is on; at first 1. */
    public static final IntField LAYER = COMPONENT.intField("Layer", 1);
    /** The bits of the layers that it meets; at first all. Two bodies meet if each one's mask has the other's layer. */
    public static final IntField MASK = COMPONENT.intField("Mask", Physics.ALL_LAYERS);
    /** Whether it stops nothing, and reports what enters it. */
    public static final BooleanField TRIGGER = COMPONENT.booleanField("Trigger", false);
    /** Whether it stops only what lands on it from above. */
    public static final BooleanField ONE_WAY = COMPONENT.booleanField("OneWay", false);
    /** Set by each step: whether a dynamic body or a mover stands on something, no steeper than 60 degrees. */
    public static final BooleanField GROUNDED = COMPONENT.booleanField("Grounded", false);
    /** Set by each step: whether it is at rest and costs no solving. Only a kind or a file can make it true. */
    public static final BooleanField ASLEEP = COMPONENT.booleanField("Asleep", false);

    static final FloatField REST = COMPONENT.floatField("SecondsAtRest", 0, 0, 1);

    static {
        COMPONENT.reserveWord(); // for its shape
        COMPONENT.newRow(); // so that no game adds a field
    }

    private Body() {}

    private static FloatField factor(String name, float initial) {
        return COMPONENT.floatField(name, initial, 0, LARGEST_FACTOR);
    }
}
