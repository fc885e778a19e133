package dev.kiln.world;

import static dev.kiln.world.internal.layout.BodyLayout.LARGEST;

import dev.kiln.world.internal.layout.MoverLayout;

/** How a {@link Motion#MOVER} walks, and what it found in the last step. A mover without it walks by the first values. */
public final class Mover {
    /** The component itself. */
    public static final Component COMPONENT = new Component("Mover");

    // The order of these declarations makes the columns of MoverLayout.

    /** The steepest ground, in radians; at first 50 degrees. What is steeper is a wall, and it slides down that. */
    public static final FloatField MAX_SLOPE = COMPONENT.floatField("MaxSlope", MoverLayout.USUAL_MAX_SLOPE, 0, 1.5f);
    /** The highest step that it walks up and down; at first none. */
    public static final FloatField STEP_HEIGHT = COMPONENT.floatField("StepHeight", 0, 0, LARGEST);
    /** The deepest drop that it follows without leaving the ground. It always follows slopes and steps. */
    public static final FloatField SNAP = COMPONENT.floatField("Snap", 0, 0, LARGEST);
    /** Set by each step: what it stands on, or {@link World#NONE}. */
    public static final EntityField GROUND = COMPONENT.entityField("Ground");
    /** Set by each step: the unit vector out of that ground, or zero. */
    public static final VectorField GROUND_NORMAL = COMPONENT.vectorField("GroundNormal", 0, 0, -1, 1, false);
    /** Set by each step: whether it touches a wall on the side of lesser x. */
    public static final BooleanField WALL_LEFT = COMPONENT.booleanField("WallLeft", false);
    /** Set by each step: whether it touches a wall on the side of greater x. */
    public static final BooleanField WALL_RIGHT = COMPONENT.booleanField("WallRight", false);
    /** Set by each step: whether it touches a ceiling. */
    public static final BooleanField CEILING = COMPONENT.booleanField("Ceiling", false);

    static {
        COMPONENT.newRow(); // so that no game adds a field
    }

    private Mover() {}
}
