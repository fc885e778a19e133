package dev.kiln.core.canvas;

import static java.lang.Float.floatToRawIntBits;

import java.util.Arrays;

/**
 * A frame's quads in the order of drawing, as the words that {@code canvas.vert} reads. Each puts one of the
 * {@link Figures} somewhere: scaled, then turned, then taken to pixels by the figure's steps, and then moved.
 *
 * <pre>
 *  0  f32[2]  where its origin goes, in pixels    5  u32  colour, 0xRRGGBBAA
 *  2  f32[2]  scale                               6  u32  style: texture slot + mode + TRANSPOSED
 *  4  f32     clockwise radians                   7  u32  figure
 * </pre>
 *
 * A {@link #TRIANGLE} is a quad whose last two corners coincide, and it reads the same words otherwise:
 *
 * <pre>
 *  origin, steps    the pixels of its first vertex, and of the other two
 *  colour, scale    the colour of the first, and of the other two
 *  corners, detail  where each of the three lies in the figure's region, from (0, 0) to (1, 1)
 *  angle            how far inside the region its samples must stay
 * </pre>
 */
final class Quads {
    static final int WORDS = 8;
    static final int ORIGIN = 0;
    static final int SCALE = 2;
    static final int ANGLE = 4;
    static final int COLOR = 5;
    static final int STYLE = 6;
    static final int FIGURE = 7;

    /** A premultiplied texture. The detail is how far inside the region its samples must stay. */
    static final int PICTURE = 0;

    /** The same for a texture with straight alpha. */
    static final int STRAIGHT_PICTURE = 16;

    /** A distance field with sharp corners. The detail is its range in pixels, and the pixels to grow it by. */
    static final int GLYPH = 32;

    /** The same with round corners, for outlines and shadows. */
    static final int ROUND_GLYPH = 48;

    /** A box, whose region is in pixels from its middle. The detail is its corners' radius and its stroke. */
    static final int SHAPE = 64;

    /** The same with no blending at its edge. */
    static final int HARD_SHAPE = 80;

    /** Makes u run down the quad and v across it. */
    static final int TRANSPOSED = 128;

    static final int TRIANGLE = 256;

    static final float SHAPE_MARGIN = 1;

    /** How many texture slots a style can tell apart. */
    static final int SLOTS = 16;

    private int[] words = new int[256 * WORDS];
    private int count;

    void reset() {
        count = 0;
    }

    int count() {
        return count;
    }

    int[] words() {
        return words;
    }

    /** Makes room for one more at least, and says how many there can now be. */
    int makeRoom() {
        if (count * WORDS == words.length) {
            words = Arrays.copyOf(words, Math.multiplyExact(words.length, 2));
        }
        return words.length / WORDS;
    }

    /** Adds a figure as it is, with its origin at this pixel. */
    void add(int figure, int style, int color, float x, float y) {
        add(figure, style, color, x, y, 1, 1, 0);
    }

    void add(int figure, int style, int color, float x, float y, float scaleX, float scaleY, float angle) {
        int[] to = words;
        int at = count++ * WORDS;
        to[at + FIGURE] = figure;
        to[at + ORIGIN] = floatToRawIntBits(x);
        to[at + ORIGIN + 1] = floatToRawIntBits(y);
        to[at + SCALE] = floatToRawIntBits(scaleX);
        to[at + SCALE + 1] = floatToRawIntBits(scaleY);
        to[at + ANGLE] = floatToRawIntBits(angle);
        to[at + COLOR] = color;
        to[at + STYLE] = style;
    }

    /** Adds quads of an earlier frame, with this slot and a figure each. */
    void addAll(int[] earlier, int first, int added, int slot, int firstFigure) {
        int[] to = words;
        System.arraycopy(earlier, first * WORDS, to, count * WORDS, added * WORDS);
        for (int i = 0, at = count * WORDS; i < added; i++, at += WORDS) {
            to[at + STYLE] = to[at + STYLE] & -SLOTS | slot;
            to[at + FIGURE] = firstFigure + i;
        }
        count += added;
    }

    /** Gives the triangle that was added last the colours of its second and third vertices. */
    void colorLatest(int second, int third) {
        words[(count - 1) * WORDS + SCALE] = second;
        words[(count - 1) * WORDS + SCALE + 1] = third;
    }

    float get(int quad, int word) {
        return Float.intBitsToFloat(words[quad * WORDS + word]);
    }

    int colorOf(int quad) {
        return words[quad * WORDS + COLOR];
    }

    /** The colour of a triangle's vertex. */
    int colorOf(int triangle, int vertex) {
        return words[triangle * WORDS + (vertex == 0 ? COLOR : SCALE + vertex - 1)];
    }

    int styleOf(int quad) {
        return words[quad * WORDS + STYLE];
    }

    int figureOf(int quad) {
        return words[quad * WORDS + FIGURE];
    }

    int slotOf(int quad) {
        return styleOf(quad) & SLOTS - 1;
    }

    void moveToSlot(int quad, int other) {
        words[quad * WORDS + STYLE] = styleOf(quad) & -SLOTS | other;
    }

    /** Follows the figures of a range of quads to where they were copied. */
    void moveFigures(int from, int to, int distance) {
        for (int quad = from; quad < to && distance != 0; quad++) {
            words[quad * WORDS + FIGURE] += distance;
        }
    }
}
