package dev.kiln.world;

import static dev.kiln.world.internal.layout.BodyLayout.LARGEST;
import static dev.kiln.world.internal.layout.ContactLayout.LARGEST_IMPULSE;

/**
 * The component that ties two bodies together, and its fields. A joint is an entity of its own, which {@link Physics#join}
 * makes and which is destroyed with either body. Changing any field wakes both.
 *
 * <p>The spring, the motor and the limits act on the joint's {@link #TRAVEL}. Where that is an angle, they are in radians,
 * and the motor's force is a torque.
 */
public final class Joint {
    /** The component itself. */
    public static final Component COMPONENT = new Component("Joint");

    // The order of these declarations makes the columns of JointLayout.

    /** At first {@link JointType#REVOLUTE}. */
    public static final EnumField<JointType> TYPE = COMPONENT.enumField("JointType", JointType.REVOLUTE);
    /** The first body, or {@link World#NONE} for the world itself. */
    public static final EntityField BODY_A = COMPONENT.entityField("BodyA");
    /** The second body, or {@link World#NONE} for the world itself. */
    public static final EntityField BODY_B = COMPONENT.entityField("BodyB");
    /** Where it holds A, in A's own frame. */
    public static final VectorField ANCHOR_A = vector("AnchorA", LARGEST);
    /** Where it holds B, in B's own frame. */
    public static final VectorField ANCHOR_B = vector("AnchorB", LARGEST);
    /** The direction of sliding, in A's frame. While it is zero, that is x for a prismatic joint and y for a wheel. */
    public static final VectorField AXIS = vector("Axis", LARGEST);
    /** B's angle less A's, where the joint counts as not turned. */
    public static final FloatField REST_ANGLE = COMPONENT.floatField("RestAngle", 0, -LARGEST, LARGEST);
    /** A distance joint's length, or the travel at which a sliding joint's spring is at rest. */
    public static final FloatField LENGTH = COMPONENT.floatField("Length", 0, -LARGEST, LARGEST);
    /** The hertz of a spring, as if it held just these two bodies; zero for no spring. */
    public static final FloatField FREQUENCY = COMPONENT.floatField("Frequency", 0, 0, 1000);
    /** The spring's damping ratio: 0 swings for ever, and 1 is critical damping. At first 0.5. */
    public static final FloatField DAMPING = COMPONENT.floatField("Damping", 0.5f, 0, 1000);
    /** The least travel; at first none. */
    public static final FloatField LOWER_LIMIT = COMPONENT.floatField("LowerLimit", -LARGEST, -LARGEST, LARGEST);
    /** The most travel; at first none. */
    public static final FloatField UPPER_LIMIT = COMPONENT.floatField("UpperLimit", LARGEST, -LARGEST, LARGEST);
    /** The speed that the motor aims for. At zero it is a brake. */
    public static final FloatField MOTOR_SPEED = COMPONENT.floatField("MotorSpeed", 0, -LARGEST, LARGEST);
    /** The most that the motor exerts; zero for no motor. */
    public static final FloatField MOTOR_FORCE = size("MotorForce");
    /** It breaks when {@link #FORCE} is greater; zero for never. */
    public static final FloatField BREAK_FORCE = size("BreakForce");
    /** It breaks when {@link #TORQUE} is greater; zero for never. */
    public static final FloatField BREAK_TORQUE = size("BreakTorque");
    /** Whether the two bodies still collide; at first they do not. */
    public static final BooleanField COLLIDE = COMPONENT.booleanField("Collide", false);
    /** A broken joint does nothing. Clear this to mend it. */
    public static final BooleanField BROKEN = COMPONENT.booleanField("Broken", false);
    /** Set by each step: the force that it exerted. */
    public static final FloatField FORCE = size("Force");
    /** Set by each step: the torque that it exerted. */
    public static final FloatField TORQUE = size("Torque");
    /** Set by each step: the angle of a revolute or weld joint, the length of a distance joint, or else the slide. */
    public static final FloatField TRAVEL = COMPONENT.floatField("Travel", 0, -LARGEST_IMPULSE, LARGEST_IMPULSE);

    static {
        vector("LockImpulses", LARGEST_IMPULSE);
        vector("DriveImpulses", LARGEST_IMPULSE);
        vector("LimitImpulses", LARGEST_IMPULSE);
        COMPONENT.newRow(); // so that no game adds a field
    }

    private Joint() {}

    private static VectorField vector(String name, float most) {
        return COMPONENT.vectorField(name, 0, 0, -most, most, false);
    }

    private static FloatField size(String name) {
        return COMPONENT.floatField(name, 0, 0, LARGEST_IMPULSE);
    }
}
