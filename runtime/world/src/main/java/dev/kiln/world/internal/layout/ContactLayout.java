package dev.kiln.world.internal.layout;

/**
 * The columns of a row of the table of contacts.
 *
 * <pre>
 * 0 first slot, of the older body   1 second slot   2 flags
 * 3 impulses in a whole step: first point, second point, friction, rolling   7 first body's part   8 second's
 * </pre>
 */
public final class ContactLayout {
    public static final int FIRST_SLOT = 0;
    public static final int SECOND_SLOT = 1;
    public static final int FLAGS = 2;
    public static final int IMPULSES = 3;
    public static final int FIRST_PART = 7;
    public static final int SECOND_PART = 8;
    public static final int STRIDE = 9;

    // Saves hold these flags as they are.
    /** Two solid bodies touch. */
    public static final int TOUCHING = 1;
    /** A body is inside a trigger. */
    public static final int INSIDE = 2;
    /** The solver holds the two apart, though they may not touch yet. */
    public static final int SOLVED = 4;

    public static final int TWO_POINTS = 8;
    /** One is a mover that stands on the other. */
    public static final int STANDING = 16;

    public static final int ALL_FLAGS = 31;

    /** The largest mass at the largest speed. Far more overflows in the solver. */
    public static final float LARGEST_IMPULSE = 1e18f;

    private ContactLayout() {}
}
