package dev.kiln.pack.font;

import java.util.Arrays;
import java.util.Objects;

/** The glyphs of a laid-out text, and where each lies in its cell, in arrays that are kept from one text to the next. */
final class GlyphQuads {
    /** In place of a glyph: the sprite of the char's tag. */
    static final int SPRITE = -1;

    private int[] glyphs = {};
    private int[] indices = {};
    private float[] xs = {};
    private float[] ys = {};
    private int count;

    /** Forgets all quads, and makes room for those of so many chars. A script may draw the dots of a letter apart. */
    void reset(int chars) {
        count = 0;
        if (2 * chars > glyphs.length) {
            grow(2 * chars);
        }
    }

    void add(int glyph, int index, float x, float y) {
        if (count == glyphs.length) {
            grow(2 * count);
        }
        glyphs[count] = glyph;
        indices[count] = index;
        xs[count] = x;
        ys[count++] = y;
    }

    /** Drops the soft hyphens at which no line breaks. They are the ones with no advance. */
    void dropIdleHyphens(Cells cells) {
        int total = count;
        count = 0;
        for (int quad = 0; quad < total; quad++) {
            int index = indices[quad];
            if (cells.chars[index] != LineBreaks.SOFT_HYPHEN || cells.advances[index] != 0) {
                add(glyphs[quad], index, xs[quad], ys[quad]);
            }
        }
    }

    /** Moves each quad from its cell to its place in the whole text. Its y is then in the unit of the size. */
    void place(Cells cells, Lines lines, float scale) {
        for (int line = 0, quad = 0; quad < count; line++) {
            int end = lines.start(line + 1);
            float left = lines.left(line);
            float baseline = lines.baseline(line);
            for (; quad < count && indices[quad] < end; quad++) {
                xs[quad] += cells.lefts[indices[quad]] + left;
                ys[quad] = ys[quad] * scale + baseline;
            }
        }
    }

    int count() {
        return count;
    }

    int glyph(int quad) {
        return glyphs[Objects.checkIndex(quad, count)];
    }

    int index(int quad) {
        return indices[Objects.checkIndex(quad, count)];
    }

    float x(int quad) {
        return xs[quad];
    }

    float y(int quad) {
        return ys[quad];
    }

    private void grow(int capacity) {
        glyphs = Arrays.copyOf(glyphs, capacity);
        indices = Arrays.copyOf(indices, capacity);
        xs = Arrays.copyOf(xs, capacity);
        ys = Arrays.copyOf(ys, capacity);
    }
}
