package dev.kiln.pack.font;

import static dev.kiln.pack.internal.layout.FontLayout.*;

import dev.kiln.pack.internal.cursor.Struct;
import dev.kiln.pack.internal.cursor.Table;
import java.util.Arrays;

/** A font's glyphs by row, in texels. All rows are checked when this is made, so no later read can fail. */
final class Glyphs {
    private final Table glyphs;
    private final Table pages;
    private final Table kerning;
    private final int kerningColumns;

    // The fields that layout reads for every character are copied to arrays, which are several times quicker than a
    // table.
    private final int[] codePoints;
    private final float[] advances;
    private final char[] rows;
    private final char[] columns;
    private final boolean[] visible;

    /** @param shaped whether glyphs may follow those of the characters */
    Glyphs(Struct root, Table pages, boolean shaped) {
        this.pages = pages;
        glyphs = root.table(GLYPHS, GLYPH_SIZE);
        kerning = root.table(KERNING, KERNING_SIZE);
        kerningColumns = root.i32(KERNING_COLUMNS, "the number of kerning columns", 1, kerning.count());
        if (count() == 0 || glyphs.i32(PLACEHOLDER, GLYPH_CODE_POINT) != NO_CODE_POINT) {
            throw root.damaged("the placeholder glyph is missing");
        }
        codePoints = new int[shaped ? root.i32(CHARACTERS, "the number of characters", 1, count()) : count()];
        advances = new float[count()];
        rows = new char[count()];
        columns = new char[count()];
        visible = new boolean[count()];
        for (int glyph = 0; glyph < codePoints.length; glyph++) {
            codePoints[glyph] = glyphs.i32(glyph, GLYPH_CODE_POINT);
            if (glyph > 0
                    && (codePoint(glyph) <= codePoint(glyph - 1) || codePoint(glyph) > Character.MAX_CODE_POINT)) {
                throw root.damaged("the code point of glyph " + glyph + " is out of order");
            }
        }
        for (int glyph = 0; glyph < count(); glyph++) {
            read(root, glyph);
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

    private void read(Struct root, int glyph) {
        advances[glyph] = glyphs.f32(glyph, GLYPH_ADVANCE);
        rows[glyph] = (char) glyphs.u16(glyph, GLYPH_KERNING_ROW);
        columns[glyph] = (char) glyphs.u16(glyph, GLYPH_KERNING_COLUMN);
        visible[glyph] = width(glyph) > 0;
        checkLength(root, advance(glyph), "an advance", -LONGEST);
        if (!hasKerning(rows[glyph], columns[glyph])) {
            throw root.damaged("the kerning of glyph " + glyph + " lies outside its table");
        }
        if (isVisible(glyph) && (page(glyph) >= pages.count() || !(u(glyph, 1) <= 1 && v(glyph, 1) <= 1))) {
            throw root.damaged("glyph " + glyph + " lies outside the pages");
        }
    }

    int count() {
        return glyphs.count();
    }

    /** The glyphs of characters come first, with the placeholder. */
    int characterCount() {
        return codePoints.length;
    }

    /** The row of a character, or of the placeholder. */
    int find(int codePoint) {
        // Most fonts begin with consecutive code points from the space on, so try that position before searching.
        int guess = codePoint - ' ' + 1;
        if (guess > 0 && guess < codePoints.length && codePoints[guess] == codePoint) {
            return guess;
        }
        return Math.max(PLACEHOLDER, Arrays.binarySearch(codePoints, codePoint));
    }

    int codePoint(int glyph) {
        return codePoints[glyph];
    }

    float advance(int glyph) {
        return advances[glyph];
    }

    int kerningRow(int glyph) {
        return rows[glyph];
    }

    int kerningColumn(int glyph) {
        return columns[glyph];
    }

    boolean hasKerning(int row, int column) {
        return row < kerning.count() / kerningColumns && column < kerningColumns;
    }

    /** The kerning between a glyph of this row and one of this column to its right. */
    float kerning(int row, int column) {
        return row == 0 || column == 0 ? 0 : kerning.f32(row * kerningColumns + column, KERNING_AMOUNT);
    }

    boolean isVisible(int glyph) {
        return visible[glyph];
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
