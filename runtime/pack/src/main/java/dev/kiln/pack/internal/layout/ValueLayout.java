package dev.kiln.pack.internal.layout;

/**
 * One typed value of a level or an archetype. A set of properties is a table of them.
 *
 * <pre>
 *  0  span  name; empty in a list
 *  8  span  name of the enum or class, or empty
 * 16  span  text, or the values of a list or a record
 * 24  u64   i64, f64, two f32 of a point, or two i32 of a reference
 * 32  u8    type
 * </pre>
 */
public final class ValueLayout {
    /** How deep lists and records nest. */
    public static final int MAX_DEPTH = 64;

    public static final int NAME = 0;
    public static final int TYPE_NAME = 8;
    public static final int CONTENT = 16;
    public static final int NUMBER = 24;
    public static final int POINT_X = 24;
    public static final int POINT_Y = 28;
    public static final int TARGET_LEVEL = 24;
    public static final int TARGET_OBJECT = 28;
    public static final int TYPE = 32;
    public static final int SIZE = 40;

    private ValueLayout() {}
}
