package dev.kiln.pack.internal.layout;

/**
 * The payloads of sprites, animations and atlases.
 *
 * <pre>
 * sprite                                frame
 *   0  span  pages: names                 0  u16  page, an index into the pages
 *   8  span  frames                       2  u16  index in its sprite
 *  16  span  slices                       4  u16  page width
 *  24  span  nine-patch: none or one      6  u16  page height
 *  32  i32   original width               8  u16  x on the page
 *  36  i32   original height             10  u16  y on the page
 *                                        12  u16  trimmed width, before rotation
 * animation                              14  u16  trimmed height
 *   0  span  pages: names                16  u16  columns trimmed from the left
 *   8  span  frames of one cycle         18  u16  rows trimmed from the top
 *  16  i64   length in ms; 0 is endless  20  u16  width
 *                                        22  u16  height
 * atlas                                  24  f32  pivot x
 *   0  span  pages: names                28  f32  pivot y
 *   8  span  sprites: names              32  u16  duration in ms
 *  16  span  regions, from version 2     34  u16  fringe in half texels
 *                                        36  u8   rotated a quarter turn clockwise
 * name
 *   0  span  UTF-8
 *                                       slice, sorted by name and then by frame
 * nine-patch                              0  span    name
 *   0  u16[4]  borders                    8  i32     first frame
 *   8  u16[4]  padding                   12  i32[4]  x, y, width, height
 *   each left, top, right, bottom        28  i32[2]  pivot x, y
 *
 * region                                field
 *   0  i32   sprite, an index             0  span  name
 *   4  i32   index, or -1                 8  span  values: i32
 *   8  span  name
 *  16  span  fields
 *  24  u8[2] repeats in x, in y
 * </pre>
 */
public final class SpriteLayout {
    public static final int PAGES = 0;
    public static final int FRAMES = 8;

    public static final int SPRITE_SLICES = 16;
    public static final int SPRITE_NINE_PATCH = 24;
    public static final int SPRITE_ORIGINAL_WIDTH = 32;
    public static final int SPRITE_ORIGINAL_HEIGHT = 36;
    public static final int SPRITE_SIZE = 40;

    public static final int ANIMATION_LENGTH = 16;
    public static final int ANIMATION_SIZE = 24;

    public static final int ATLAS_SPRITES = 8;
    public static final int ATLAS_VERSION_1_SIZE = 16;
    public static final int ATLAS_REGIONS = 16;
    public static final int ATLAS_SIZE = 24;

    public static final int REGION_SPRITE = 0;
    public static final int REGION_INDEX = 4;
    public static final int REGION_NAME = 8;
    public static final int REGION_FIELDS = 16;
    public static final int REGION_REPEATS_X = 24;
    public static final int REGION_REPEATS_Y = 25;
    public static final int REGION_SIZE = 28;

    public static final int FIELD_NAME = 0;
    public static final int FIELD_VALUES = 8;
    public static final int FIELD_SIZE = 16;

    public static final int VALUE_NUMBER = 0;
    public static final int VALUE_SIZE = 4;

    public static final int NAME_TEXT = 0;
    public static final int NAME_SIZE = 8;

    public static final int FRAME_PAGE = 0;
    public static final int FRAME_INDEX = 2;
    public static final int FRAME_PAGE_WIDTH = 4;
    public static final int FRAME_PAGE_HEIGHT = 6;
    public static final int FRAME_X = 8;
    public static final int FRAME_Y = 10;
    public static final int FRAME_TRIMMED_WIDTH = 12;
    public static final int FRAME_TRIMMED_HEIGHT = 14;
    public static final int FRAME_TRIM_LEFT = 16;
    public static final int FRAME_TRIM_TOP = 18;
    public static final int FRAME_WIDTH = 20;
    public static final int FRAME_HEIGHT = 22;
    public static final int FRAME_PIVOT_X = 24;
    public static final int FRAME_PIVOT_Y = 28;
    public static final int FRAME_DURATION = 32;
    public static final int FRAME_FRINGE = 34;
    public static final int FRAME_ROTATED = 36;
    public static final int FRAME_SIZE = 40;

    public static final int PATCH_BORDERS = 0;
    public static final int PATCH_PADDING = 8;
    public static final int PATCH_SIZE = 16;

    public static final int INSET_LEFT = 0;
    public static final int INSET_TOP = 2;
    public static final int INSET_RIGHT = 4;
    public static final int INSET_BOTTOM = 6;

    public static final int SLICE_NAME = 0;
    public static final int SLICE_FRAME = 8;
    public static final int SLICE_X = 12;
    public static final int SLICE_Y = 16;
    public static final int SLICE_WIDTH = 20;
    public static final int SLICE_HEIGHT = 24;
    public static final int SLICE_PIVOT_X = 28;
    public static final int SLICE_PIVOT_Y = 32;
    public static final int SLICE_SIZE = 36;

    private SpriteLayout() {}
}
