package dev.kiln.pack.internal.layout;

/**
 * An object of a level, or a collision shape of a tile.
 *
 * <pre>
 *  0  span  id                   56  f32  x, y
 *  8  span  name                 64  f32  width, height
 * 16  span  kind                 72  f32  pivot x, y
 * 24  span  properties           80  f32  rotation in degrees, clockwise
 * 32  span  points, two f32      84  i32  tile's number, or 0
 * 40  span  text                 88  f32  opacity
 * 48  span  tags, each a span    92  u8   shape, visible, flip x, flip y
 *                                96  span  quads, since version 2
 *                               104  span  collision, since version 2
 *
 * quad
 *  0  f32  source x, y, w, h     16  f32  x, y, w, h
 * </pre>
 */
public final class ObjectLayout {
    public static final int ID = 0;
    public static final int NAME = 8;
    public static final int KIND = 16;
    public static final int PROPERTIES = 24;
    public static final int POINTS = 32;
    public static final int TEXT = 40;
    public static final int TAGS = 48;
    public static final int X = 56;
    public static final int Y = 60;
    public static final int WIDTH = 64;
    public static final int HEIGHT = 68;
    public static final int PIVOT_X = 72;
    public static final int PIVOT_Y = 76;
    public static final int ROTATION = 80;
    public static final int TILE = 84;
    public static final int OPACITY = 88;
    public static final int SHAPE = 92;
    public static final int VISIBLE = 93;
    public static final int FLIP_X = 94;
    public static final int FLIP_Y = 95;
    public static final int QUADS = 96;
    public static final int COLLISION = 104;
    public static final int SIZE = 112;

    public static final int POINT_X = 0;
    public static final int POINT_Y = 4;
    public static final int POINT_SIZE = 8;

    public static final int QUAD_SOURCE_X = 0;
    public static final int QUAD_SOURCE_Y = 4;
    public static final int QUAD_SOURCE_WIDTH = 8;
    public static final int QUAD_SOURCE_HEIGHT = 12;
    public static final int QUAD_X = 16;
    public static final int QUAD_Y = 20;
    public static final int QUAD_WIDTH = 24;
    public static final int QUAD_HEIGHT = 28;
    public static final int QUAD_SIZE = 32;

    private ObjectLayout() {}

    /** The size of an object in a payload of this version. */
    public static int size(int version) {
        return version == 1 ? QUADS : SIZE;
    }
}
