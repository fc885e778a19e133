package dev.kiln.core.internal.quad;

import static java.lang.Float.floatToRawIntBits;

import java.util.Arrays;

/**
 * A frame's quads, as the words that {@code canvas.vert} reads. Each places one of the {@link Figures}.
 *
 * <pre>
 *  0  f32[2]  where the figure's origin goes, in pixels
 *  2  u32     colour, 0xRRGGBBAA
 *  3  u32     the figure's number, above 10 bits of style: texture slot + mode + TRANSPOSED + TRIANGLE or MATRIX
 *  4  f32[4]  basis
 * </pre>
 *
 * The basis is a scale along x, a scale along y and an angle in clockwise radians, which are applied before the figure's
 * own steps, so the GPU works out the sine and cosine. With {@link #MATRIX}, it holds steps that replace the figure's, so
 * sprites under different transforms can share a figure.
 *
 * <p>A {@link #TRIANGLE} is a quad whose last two corners coincide, and it gives the words other meanings:
 *
 * <pre>
 *  origin, steps    the pixels of its first vertex, and of the other two
 *  colour, scale    the colour of the first, and of the other two
 *  corners, detail  where each of the three lies in the figure's region, from (0, 0) to (1, 1)
 *  angle            how far inside the region its samples must stay
 * </pre>
 */
public final class Quads {
    public static final int WORDS = 8;
    static final int ORIGIN = 0;
    static final int COLOR = 2;
    static final int STYLE = 3;
    static final int BASIS = 4;
    static final int SCALE = BASIS;
    static final int ANGLE = BASIS + 2;

    /** A premultiplied texture. The detail is how far inside the region its samples must stay. */
    public static final int PICTURE = 0;

    /** The same for a texture with straight alpha. */
    public static final int STRAIGHT_PICTURE = 16;

    /** A distance field with sharp corners. The detail is its range in pixels, and the pixels to grow it by. */
    public static final int GLYPH = 32;

    /** The same with round corners, for outlines and shadows. */
    public static final int ROUND_GLYPH = 48;

    /** A box, whose region is in pixels from its middle. The detail is its corners' radius and its stroke. */
    public static final int SHAPE = 64;

    /** The same with no blending at its edge. */
    public static final int HARD_SHAPE = 80;

    /** Makes u run down the quad and v across it. */
    public static final int TRANSPOSED = 128;

    public static final int TRIANGLE = 256;

    static final int MATRIX = 512;
    static final int STYLE_BITS = 10;

    /** The pixels by which a shape's quad reaches beyond the shape, for its edge to fade in. */
    public static final float SHAPE_MARGIN = 1;

    /** How many texture slots a style can tell apart. */
    public static final int SLOTS = 16;

    private static final int STYLE_MASK = (1 << STYLE_BITS) - 1;

    private int[] words = new int[256 * WORDS];
    private int[] spare = {};
    private int used;

    public void reset() {
        used = 0;
    }

    public int count() {
        return used / WORDS;
    }

    public int[] words() {
        return words;
    }

    public boolean hasRoom() {
        return used < words.length;
    }

    /** Makes room for more quads. It must be called before they are added, unless {@link #hasRoom} is true. */
    public void makeRoom(int quads) {
        if (used + quads * WORDS > words.length) {
            words = Arrays.copyOf(words, Math.multiplyExact(used + quads * WORDS, 2));
        }
    }

    /** Adds a figure as it is, with its origin at this pixel. */
    public void add(int figure, int style, int color, float x, float y) {
        add(figure, style, color, x, y, 1, 1, 0);
    }

    /** Adds a figure that is scaled and then turned about its origin. */
    public void add(int figure, int style, int color, float x, float y, float scaleX, float scaleY, float angle) {
        int at = used;
        used = at + WORDS;
        int[] to = words;
        to[at + ANGLE] = floatToRawIntBits(angle);
        to[at + ORIGIN] = floatToRawIntBits(x);
        to[at + ORIGIN + 1] = floatToRawIntBits(y);
        to[at + COLOR] = color;
        to[at + STYLE] = figure << STYLE_BITS | style;
        to[at + SCALE] = floatToRawIntBits(scaleX);
        to[at + SCALE + 1] = floatToRawIntBits(scaleY);
    }

    /** Adds a figure with these axes in place of its own. */
    public void addWithSteps(
            int figure,
            int style,
            int color,
            float x,
            float y,
            float acrossX,
            float acrossY,
            float downX,
            float downY) {
        int at = used;
        used = at + WORDS;
        int[] to = words;
        to[at + BASIS + 3] = floatToRawIntBits(downY);
        to[at + ORIGIN] = floatToRawIntBits(x);
        to[at + ORIGIN + 1] = floatToRawIntBits(y);
        to[at + COLOR] = color;
        to[at + STYLE] = figure << STYLE_BITS | style | MATRIX;
        to[at + BASIS] = floatToRawIntBits(acrossX);
        to[at + BASIS + 1] = floatToRawIntBits(acrossY);
        to[at + BASIS + 2] = floatToRawIntBits(downX);
    }

    /**
     * Adds quads from an earlier frame. They all get this slot, and consecutive figures from {@code firstFigure} on.
     */
    public void addAll(int[] earlier, int added, int slot, int firstFigure) {
        makeRoom(added);
        int at = used;
        used += added * WORDS;
        int[] to = words;
        System.arraycopy(earlier, 0, to, at, added * WORDS);
        for (int i = 0; i < added; i++, at += WORDS) {
            to[at + STYLE] = firstFigure + i << STYLE_BITS | to[at + STYLE] & STYLE_MASK & -SLOTS | slot;
        }
    }

    /** Gives the triangle that was added last the colours of its second and third vertices. */
    public void colorLatest(int second, int third) {
        words[used - WORDS + SCALE] = second;
        words[used - WORDS + SCALE + 1] = third;
    }

    /**
     * Swaps in a spare array and returns the recorded words, which the caller copies into {@link #words} in a new
     * order.
     */
    public int[] beginReorder() {
        int[] recorded = words;
        words = spare.length == recorded.length ? spare : new int[recorded.length];
        spare = recorded;
        return recorded;
    }

    public float get(int quad, int word) {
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
        return words[quad * WORDS + STYLE] & STYLE_MASK;
    }

    int figureOf(int quad) {
        return words[quad * WORDS + STYLE] >>> STYLE_BITS;
    }

    /** Whether the quad samples the image in its slot, as all but shapes do. */
    public boolean hasImage(int quad) {
        return (styleOf(quad) & SHAPE) == 0;
    }

    public int slotOf(int quad) {
        return styleOf(quad) & SLOTS - 1;
    }

    public void setSlot(int quad, int slot) {
        words[quad * WORDS + STYLE] = words[quad * WORDS + STYLE] & -SLOTS | slot;
    }

    void setFigure(int quad, int figure) {
        words[quad * WORDS + STYLE] = figure << STYLE_BITS | styleOf(quad);
    }
}
