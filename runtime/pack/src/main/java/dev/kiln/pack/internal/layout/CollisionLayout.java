package dev.kiln.pack.internal.layout;

/**
 * One convex piece of an object's or a tile layer's collision, since version 2.
 *
 * <pre>
 *  0  span  corners, two f32     12  i32  tile's number, or 0
 *  8  f32   radius               16  i32  which of that tile's shapes
 * </pre>
 */
public final class CollisionLayout {
    public static final int POINTS = 0;
    public static final int RADIUS = 8;
    public static final int TILE = 12;
    public static final int SOURCE = 16;
    public static final int SIZE = 24;

    private CollisionLayout() {}
}
