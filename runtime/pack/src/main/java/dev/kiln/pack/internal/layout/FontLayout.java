package dev.kiln.pack.internal.layout;

/**
 * The payload of a font. Lengths are in texels of its pages, and y points down.
 *
 * <pre>
 * Root
 *  0  u8    mode: 0 distance field, 1 bitmap
 *  4  f32   texels per em
 *  8  f32   texels of distance from a sample of 0 to one of 255; 0 for a bitmap
 * 12  f32   ascent, above the baseline
 * 16  f32   descent, below the baseline
 * 20  f32   from one baseline to the next
 * 24  span  family and style
 * 32  span  pages
 * 40  span  glyphs: the placeholder, then the others by rising code point
 * 48  span  kerning: an f32 at [first's row * columns + second's column]
 * 56  u32   kerning columns
 *
 * Page
 *  0  span  the name of a texture entry
 *  8  u16   width
 * 10  u16   height
 *
 * Glyph
 *  0  i32   code point; -1 for the placeholder
 *  4  f32   advance
 *  8  i16   from the pen to the left of the rectangle
 * 10  i16   from the baseline to the top of the rectangle
 * 12  u16   x of the rectangle on its page
 * 14  u16   y
 * 16  u16   width; 0 if there is nothing to draw
 * 18  u16   height
 * 20  u16   page
 * 22  u16   kerning row, for when this glyph is the first of a pair
 * 24  u16   kerning column, for when it is the second
 * </pre>
 */
public final class FontLayout {
    public static final int MODE = 0;
    public static final int TEXELS_PER_EM = 4;
    public static final int DISTANCE_RANGE = 8;
    public static final int ASCENT = 12;
    public static final int DESCENT = 16;
    public static final int LINE_HEIGHT = 20;
    public static final int TYPEFACE = 24;
    public static final int PAGES = 32;
    public static final int GLYPHS = 40;
    public static final int KERNING = 48;
    public static final int KERNING_COLUMNS = 56;
    public static final int SIZE = 60;

    public static final int PAGE_NAME = 0;
    public static final int PAGE_WIDTH = 8;
    public static final int PAGE_HEIGHT = 10;
    public static final int PAGE_SIZE = 12;

    public static final int GLYPH_CODE_POINT = 0;
    public static final int GLYPH_ADVANCE = 4;
    public static final int GLYPH_LEFT = 8;
    public static final int GLYPH_TOP = 10;
    public static final int GLYPH_X = 12;
    public static final int GLYPH_Y = 14;
    public static final int GLYPH_WIDTH = 16;
    public static final int GLYPH_HEIGHT = 18;
    public static final int GLYPH_PAGE = 20;
    public static final int GLYPH_KERNING_ROW = 22;
    public static final int GLYPH_KERNING_COLUMN = 24;
    public static final int GLYPH_SIZE = 28;

    public static final int KERNING_AMOUNT = 0;
    public static final int KERNING_SIZE = 4;

    /** The row of the glyph that stands for every character that the font lacks. */
    public static final int PLACEHOLDER = 0;

    public static final int PLACEHOLDER_CODE_POINT = -1;

    /** No length is greater, either way. */
    public static final int LONGEST = Short.MAX_VALUE;

    private FontLayout() {}
}
