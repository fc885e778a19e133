package dev.kiln.pack.internal.layout;

/**
 * The payload of a font. Lengths are in texels of its pages, and y points down.
 *
 * <pre>
 * Root
 *  0  u8    mode: 0 distance field, 1 bitmap
 *  1  u8    1 if text is not shaped, but set a glyph for each character, from left to right
 *  4  f32   texels per em
 *  8  f32   texels of distance from a sample of 0 to one of 255; 0 for a bitmap
 * 12  f32   ascent, above the baseline
 * 16  f32   descent, below the baseline
 * 20  f32   from one baseline to the next
 * 24  span  family and style
 * 32  span  pages
 * 40  span  glyphs: the placeholder, those of characters by rising code point, then those that only runs use
 * 48  span  kerning: an f32 at [left glyph's row * columns + right glyph's column]; row and column 0 hold zeros
 * 56  u32   kerning columns
 *           Version 1 ends here. All its glyphs are those of characters.
 * 60  u32   how many glyphs are the placeholder's and those of characters
 * 64  span  runs, sorted by their text and then by language
 * 72  span  the text of all runs: a u16 for each UTF-16 char
 * 80  span  the parts of all runs
 * 88  span  languages, which are numbered from 1: the span of a language tag for each
 * 96  span  words, sorted by their hash
 * 104 span  what libGDX measures an imported font by, an f32 each: the padding in each rectangle at the top, right,
 *           bottom and left, and then the seven numbers of its line of metrics, if it has one
 *
 * Page
 *  0  span  the name of a texture entry
 *  8  u16   width
 * 10  u16   height
 *
 * Glyph
 *  0  i32   code point; -1 if it has none
 *  4  f32   advance
 *  8  i16   from the pen to the left of the rectangle
 * 10  i16   from the baseline to the top of the rectangle
 * 12  u16   x of the rectangle on its page
 * 14  u16   y
 * 16  u16   width; 0 if there is nothing to draw
 * 18  u16   height
 * 20  u16   page
 * 22  u16   kerning row, for when this glyph is the left one of a pair
 * 24  u16   kerning column, for when it is the right one
 *
 * Run: a piece of text, shaped
 *  0  u32   where its text ends; it starts where that of the run before ends
 *  4  u32   the same for its parts
 *  8  u16   kerning row of its right side
 * 10  u16   kerning column of its left side
 * 12  u8    the contexts that it is right for, a bit for each
 * 13  u8    its language; 0 for any
 *
 * Part: a glyph of a run, in the order of the text
 *  0  u32   glyph
 *  4  u16   where in the run's text its cell starts
 *  6  u8    1 if a line may end before the cell although no space is there
 *  8  f32   what it adds to the cell's advance
 * 12  f32   from the left of the cell to the glyph's pen
 * 16  f32   from the baseline to the glyph's pen
 *
 * Word: a sign of the language that a text is in
 *  0  i32   hash
 *  4  u8    a language whose strings have the word; 0 for one with no shapes of its own
 * </pre>
 */
public final class FontLayout {
    public static final int MODE = 0;
    public static final int UNSHAPED = 1;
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
    public static final int VERSION_1_SIZE = 60;
    public static final int CHARACTERS = 60;
    public static final int RUNS = 64;
    public static final int RUN_TEXT = 72;
    public static final int PARTS = 80;
    public static final int LANGUAGES = 88;
    public static final int WORDS = 96;
    public static final int MEASURES = 104;
    public static final int SIZE = 112;

    public static final int MEASURE_LENGTH = 0;
    public static final int MEASURE_SIZE = 4;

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

    public static final int RUN_TEXT_END = 0;
    public static final int RUN_PARTS_END = 4;
    public static final int RUN_KERNING_ROW = 8;
    public static final int RUN_KERNING_COLUMN = 10;
    public static final int RUN_CONTEXTS = 12;
    public static final int RUN_LANGUAGE = 13;
    public static final int RUN_SIZE = 16;

    public static final int PART_GLYPH = 0;
    public static final int PART_CELL = 4;
    public static final int PART_STARTS_WORD = 6;
    public static final int PART_ADVANCE = 8;
    public static final int PART_X = 12;
    public static final int PART_Y = 16;
    public static final int PART_SIZE = 20;

    public static final int LANGUAGE_TAG = 0;
    public static final int LANGUAGE_SIZE = 8;

    public static final int WORD_HASH = 0;
    public static final int WORD_LANGUAGE = 4;
    public static final int WORD_SIZE = 8;

    public static final int ANY_LANGUAGE = 0;
    public static final int MAX_LANGUAGES = 255;

    /** The row of the glyph that stands for every character that the font lacks. */
    public static final int PLACEHOLDER = 0;

    public static final int NO_CODE_POINT = -1;

    /** No length has a greater magnitude than this. */
    public static final int LONGEST = Short.MAX_VALUE;

    private FontLayout() {}

    /**
     * Returns the context bit for a direction and a joining form. The form is 1 if the text joins backwards, plus 2 if
     * forwards.
     */
    public static int context(int form, boolean rightToLeft) {
        return 1 << (rightToLeft ? 4 + form : form);
    }
}
