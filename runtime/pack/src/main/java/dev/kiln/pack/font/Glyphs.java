package dev.kiln.pack.font;

import static dev.kiln.pack.internal.layout.FontLayout.*;

import dev.kiln.pack.internal.cursor.Struct;
import dev.kiln.pack.internal.cursor.Table;

/** A font's glyphs by row, in texels. All rows are checked when this is made, so no later read can fail. */
final class Glyphs {
    private final Table glyphs;
    private final Table pages;
    private final Table kerning;
    private final int kerningColumns;

    Glyphs(Struct root, Table pages) {
        this.pages = pages;
        glyphs = root.table(GLYPHS, GLYPH_SIZE);
        kerning = root.table(KERNING, KERNING_SIZE);
        kerningColumns = root.i32(KERNING_COLUMNS, "the number of kerning columns", 1, kerning.count());
        if (count() == 0 || codePoint(PLACEHOLDER) != PLACEHOLDER_CODE_POINT) {
            throw root.damaged("the placeholder glyph is missing");
        }
        for (int glyph = 0; glyph < count(); glyph++) {
            check(root, glyph);
        }
        for (int pair = 0; pair < kerning.count(); pair++) {
            checkLength(root, kerning.f32(pair, KERNING_AMOUNT), "a pair's kerning", -LONGEST);
        }
    }

    static void checkLength(Struct root, float texels, String what, float least) {
        if (!(texels >= least && texels <= LONGEST)) {
            throw root.damaged(what + " is " + texels + " texels");
        }
    }

    private void check(Struct root, int glyph) {
        checkLength(root, advance(glyph), "an advance", -LONGEST);
        if (glyph > 0 && (codePoint(glyph) <= codePoint(glyph - 1) || codePoint(glyph) > Character.MAX_CODE_POINT)) {
            throw root.damaged("the code point of glyph " + glyph + " is out of order");
        }
        if (glyphs.u16(glyph, GLYPH_KERNING_ROW) >= kerning.count() / kerningColumns
                || glyphs.u16(glyph, GLYPH_KERNING_COLUMN) >= kerningColumns) {
            throw root.damaged("the kerning of glyph " + glyph + " lies outside its table");
        }
        if (isVisible(glyph) && (page(glyph) >= pages.count() || !(u(glyph, 1) <= 1 && v(glyph, 1) <= 1))) {
            throw root.damaged("glyph " + glyph + " lies outside the pages");
        }
    }

    int count() {
        return glyphs.count();
    }

    /** The row of a character, or of the placeholder. */
    int find(int codePoint) {
        // Most fonts begin with an unbroken run from the space, which holds most text.
        int guess = codePoint - ' ' + 1;
        if (guess > 0 && guess < count() && codePoint(guess) == codePoint) {
            return guess;
        }
        int low = PLACEHOLDER + 1;
        int high = count() - 1;
        while (low <= high) {
            int middle = (low + high) >>> 1;
            int found = codePoint(middle);
            if (found == codePoint) {
                return middle;
            } else if (found < codePoint) {
                low = middle + 1;
            } else {
                high = middle - 1;
            }
        }
        return PLACEHOLDER;
    }

    int codePoint(int glyph) {
        return glyphs.i32(glyph, GLYPH_CODE_POINT);
    }

    float advance(int glyph) {
        return glyphs.f32(glyph, GLYPH_ADVANCE);
    }

    float kerning(int first, int second) {
        int pair = glyphs.u16(first, GLYPH_KERNING_ROW) * kerningColumns + glyphs.u16(second, GLYPH_KERNING_COLUMN);
        return kerning.f32(pair, KERNING_AMOUNT);
    }

    boolean isVisible(int glyph) {
        return width(glyph) > 0;
    }

    int left(int glyph) {
        return glyphs.i16(glyph, GLYPH_LEFT);
    }

    int top(int glyph) {
        return glyphs.i16(glyph, GLYPH_TOP);
    }

    int width(int glyph) {
        return glyphs.u16(glyph, GLYPH_WIDTH);
    }

    int height(int glyph) {
        return glyphs.u16(glyph, GLYPH_HEIGHT);
    }

    int page(int glyph) {
        return glyphs.u16(glyph, GLYPH_PAGE);
    }

    /** The texture coordinate of the rectangle's left side, 0, or its right side, 1. */
    float u(int glyph, int side) {
        return (float) (glyphs.u16(glyph, GLYPH_X) + side * width(glyph)) / pages.u16(page(glyph), PAGE_WIDTH);
    }

    /** The texture coordinate of the rectangle's top side, 0, or its bottom side, 1. */
    float v(int glyph, int side) {
        return (float) (glyphs.u16(glyph, GLYPH_Y) + side * height(glyph)) / pages.u16(page(glyph), PAGE_HEIGHT);
    }
}
