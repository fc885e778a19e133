package dev.kiln.pack.internal.layout;

/**
 * One layer of a level. What follows the common part depends on its type.
 *
 * <pre>
 * common                        tiles and grid                    tiles only
 *  0  span  name                 56  i32   first column, row       96  f32  x of even lines, of odd lines
 *  8  span  kind                 64  i32   columns, rows          104  f32  place step, line step
 * 16  span  properties           72  i32   cell width, height     112  f32  reach left, up, right, down
 * 24  f32   offset x, y          80  span  cells, u32
 * 32  f32   parallax x, y        88  span  runs, or the legend    run
 * 40  f32   opacity                                                 0  i32  plane, line, place
 * 44  u32   tint, 0xRRGGBBAA    image                              12  i32  first cell, count
 * 48  i32   group, or -1         56  span  image                   20  f32  shift x, y
 * 52  u8    type                 64  f32   source x, y, w, h       28  f32  opacity
 * 53  u8    visible              80  f32   width, height
 * 54  u8    orientation          88  u8    repeat x, y            objects
 * 55  u8    numbering            90  u8    clipped                 56  i32  first object, count
 *
 * since version 2
 * 128  span  a tile layer's collision
 * </pre>
 *
 * Runs are sorted by plane, line and place, which is the order of drawing; see {@link Lattice}. A cell of a tile layer
 * holds a tile's number, or zero, below four bits that turn it.
 */
public final class LayerLayout {
    public static final int NAME = 0;
    public static final int KIND = 8;
    public static final int PROPERTIES = 16;
    public static final int OFFSET_X = 24;
    public static final int OFFSET_Y = 28;
    public static final int PARALLAX_X = 32;
    public static final int PARALLAX_Y = 36;
    public static final int OPACITY = 40;
    public static final int TINT = 44;
    public static final int GROUP = 48;
    public static final int TYPE = 52;
    public static final int VISIBLE = 53;
    public static final int ORIENTATION = 54;
    public static final int NUMBERING = 55;
    public static final int COLLISION = 128;
    public static final int SIZE = 136;

    public static final int TYPE_TILES = 0;
    public static final int TYPE_GRID = 1;
    public static final int TYPE_OBJECTS = 2;
    public static final int TYPE_IMAGE = 3;
    public static final int TYPE_GROUP = 4;

    public static final int FIRST_COLUMN = 56;
    public static final int FIRST_ROW = 60;
    public static final int COLUMNS = 64;
    public static final int ROWS = 68;
    public static final int CELL_WIDTH = 72;
    public static final int CELL_HEIGHT = 76;
    public static final int CELLS = 80;
    public static final int RUNS = 88;
    public static final int LEGEND = 88;
    public static final int EVEN_X = 96;
    public static final int ODD_X = 100;
    public static final int PLACE_STEP = 104;
    public static final int LINE_STEP = 108;
    public static final int REACH_LEFT = 112;
    public static final int REACH_UP = 116;
    public static final int REACH_RIGHT = 120;
    public static final int REACH_DOWN = 124;

    public static final int IMAGE = 56;
    public static final int SOURCE_X = 64;
    public static final int SOURCE_Y = 68;
    public static final int SOURCE_WIDTH = 72;
    public static final int SOURCE_HEIGHT = 76;
    public static final int IMAGE_WIDTH = 80;
    public static final int IMAGE_HEIGHT = 84;
    public static final int REPEAT_X = 88;
    public static final int REPEAT_Y = 89;
    public static final int CLIPPED = 90;

    public static final int FIRST_OBJECT = 56;
    public static final int OBJECT_COUNT = 60;

    public static final int RUN_PLANE = 0;
    public static final int RUN_LINE = 4;
    public static final int RUN_PLACE = 8;
    public static final int RUN_FIRST = 12;
    public static final int RUN_COUNT = 16;
    public static final int RUN_SHIFT_X = 20;
    public static final int RUN_SHIFT_Y = 24;
    public static final int RUN_OPACITY = 28;
    public static final int RUN_SIZE = 32;

    public static final int CELL_SIZE = 4;
    public static final int CELL_FLIP_X = 1 << 31;
    public static final int CELL_FLIP_Y = 1 << 30;
    /** Swaps the tile's axes; in a hexagonal layer, turns it by 60 degrees. */
    public static final int CELL_DIAGONAL = 1 << 29;
    /** Turns a tile of a hexagonal layer by 120 degrees. */
    public static final int CELL_TURN = 1 << 28;

    public static final int CELL_TILE = CELL_TURN - 1;

    private LayerLayout() {}

    /** The size of a layer in a payload of this version. */
    public static int size(int version) {
        return version == 1 ? COLLISION : SIZE;
    }
}
