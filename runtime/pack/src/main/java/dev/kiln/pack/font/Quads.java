package dev.kiln.pack.font;

import java.util.Arrays;
import java.util.Objects;

/** The glyphs of a laid-out text and where their pens stand, in arrays that are kept from one text to the next. */
final class Quads {
    private int[] glyphs = {};
    private int[] indices = {};
    private float[] xs = {};
    private float[] ys = {};
    private int count;

    /** Forgets all quads, and makes room for {@code capacity}. */
    void reset(int capacity) {
        count = 0;
        if (capacity > glyphs.length) {
            int grown = Math.max(capacity, 2 * glyphs.length);
            glyphs = new int[grown];
            indices = new int[grown];
            xs = new float[grown];
            ys = new float[grown];
        }
    }

    void add(int glyph, int index, float x) {
        glyphs[count] = glyph;
        indices[count] = index;
        xs[count++] = x;
    }

    void truncate(int kept) {
        count = kept;
    }

    /** Moves the quads from {@code first} on to the right. */
    void shift(int first, float distance) {
        for (int quad = first; quad < count; quad++) {
            xs[quad] += distance;
        }
    }

    /** Puts the quads from {@code first} on onto a baseline. */
    void setBaseline(int first, float y) {
        Arrays.fill(ys, first, count, y);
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
}
