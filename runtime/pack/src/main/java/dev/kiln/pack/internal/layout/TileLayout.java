package dev.kiln.pack.internal.layout;

/**
 * The tiles of a level file. A tile's number is its row in the table plus one.
 *
 * <pre>
 * tile                                                        tileset
 *  0  span  image                56  i32  tileset               0  span  name
 *  8  span  kind                 60  i32  id in the tileset     8  span  kind
 * 16  span  properties           64  i32  source x, y, w, h    16  span  properties
 * 24  span  frames               80  f32  offset x, y
 * 32  span  shapes               88  f32  drawn width, height  frame
 * 40  span  tags, each a span                                   0  i32  tile's number
 * 48  span  custom data                                         4  i32  end, in ms from the start
 * </pre>
 */
public final class TileLayout {
    public static final int IMAGE = 0;
    public static final int KIND = 8;
    public static final int PROPERTIES = 16;
    public static final int FRAMES = 24;
    public static final int SHAPES = 32;
    public static final int TAGS = 40;
    public static final int DATA = 48;
    public static final int TILESET = 56;
    public static final int ID = 60;
    public static final int SOURCE_X = 64;
    public static final int SOURCE_Y = 68;
    public static final int SOURCE_WIDTH = 72;
    public static final int SOURCE_HEIGHT = 76;
    public static final int OFFSET_X = 80;
    public static final int OFFSET_Y = 84;
    public static final int DRAWN_WIDTH = 88;
    public static final int DRAWN_HEIGHT = 92;
    public static final int SIZE = 96;

    public static final int TILESET_NAME = 0;
    public static final int TILESET_KIND = 8;
    public static final int TILESET_PROPERTIES = 16;
    public static final int TILESET_SIZE = 24;

    public static final int FRAME_TILE = 0;
    public static final int FRAME_END = 4;
    public static final int FRAME_SIZE = 8;

    private TileLayout() {}
}
