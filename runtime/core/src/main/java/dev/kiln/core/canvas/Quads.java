package dev.kiln.core.canvas;

import static java.lang.Float.floatToRawIntBits;

import java.util.Arrays;

/**
 * A frame's quads in the order of drawing, as the words that {@code canvas.vert} reads.
 *
 * <pre>
 *  0  f32[2]  first corner, in clip space     8  f32[2]  u and v at the first corner
 *  2  f32[2]  the corner across from it      10  f32[2]  u and v at the last corner
 *  4  f32[2]  the corner below it            12  u32     colour, 0xRRGGBBAA
 *  6  f32[2]  the last corner                13  f32     style: texture slot + mode + TRANSPOSED
 *                                            14  f32[2]  detail, which the mode gives a meaning
 * </pre>
 *
 * All four corners are stored, where an origin and two sides would do, so that tiles which share a corner give the
 * rasteriser the very same numbers and no seam can open. Being in clip space, they need no uniform, so a change of
 * transform ends no batch.
 */
final class Quads {
    static final int WORDS = 16;
    static final int REGION = 8;
    static final int COLOR = 12;
    static final int STYLE = 13;
    static final int DETAIL = 14;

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

    /** The detail of a picture that may be sampled anywhere. */
    static final float UNCLAMPED = -1;

    static final float SHAPE_MARGIN = 1;

    /** How many texture slots a style can tell apart. */
    static final int SLOTS = 16;

    private int[] words = new int[256 * WORDS];
    private int count;
    private int slot;
    private float toClipX;
    private float toClipY;

    void reset(int pixelWidth, int pixelHeight) {
        count = 0;
        toClipX = 2f / pixelWidth;
        toClipY = 2f / pixelHeight;
    }

    int count() {
        return count;
    }

    int[] words() {
        return words;
    }

    /** Adds the quad that covers a rectangle in the pen's coordinates. {@link #fill} must follow. */
    void addRectangle(Pen pen, float left, float top, float right, float bottom) {
        int at = add();
        corner(at, pen.x(left, top), pen.y(left, top));
        corner(at + 2, pen.x(right, top), pen.y(right, top));
        corner(at + 4, pen.x(left, bottom), pen.y(left, bottom));
        corner(at + 6, pen.x(right, bottom), pen.y(right, bottom));
    }

    /**
     * Gives the latest quad's corners their x (axis 0) or their y (axis 1). They are those of a rectangle, in a space whose
     * origin and unit steps have these coordinates in pixels.
     */
    void place(int axis, float origin, float across, float down, float left, float top, float right, float bottom) {
        float toClip = axis == 0 ? toClipX : toClipY;
        float start = origin * toClip - 1;
        float stepAcross = across * toClip;
        float stepDown = down * toClip;
        int at = (count - 1) * WORDS + axis;
        words[at + 6] = floatToRawIntBits(start + stepAcross * right + stepDown * bottom);
        words[at] = floatToRawIntBits(start + stepAcross * left + stepDown * top);
        words[at + 2] = floatToRawIntBits(start + stepAcross * right + stepDown * top);
        words[at + 4] = floatToRawIntBits(start + stepAcross * left + stepDown * bottom);
    }

    /** Says what the latest quad shows. */
    void fill(float u0, float v0, float u1, float v1, int color, int style, float detail0, float detail1) {
        int[] to = words;
        int at = (count - 1) * WORDS;
        to[at + DETAIL + 1] = floatToRawIntBits(detail1);
        to[at + DETAIL] = floatToRawIntBits(detail0);
        to[at + STYLE] = floatToRawIntBits(style + slot);
        to[at + COLOR] = color;
        to[at + REGION + 3] = floatToRawIntBits(v1);
        to[at + REGION + 2] = floatToRawIntBits(u1);
        to[at + REGION + 1] = floatToRawIntBits(v0);
        to[at + REGION] = floatToRawIntBits(u0);
    }

    /** Sets the texture slot of the quads that are filled from now on. */
    void useSlot(int next) {
        slot = next;
    }

    int slotOf(int quad) {
        return styleOf(quad) & SLOTS - 1;
    }

    void moveToSlot(int quad, int other) {
        words[quad * WORDS + STYLE] = floatToRawIntBits(styleOf(quad) & -SLOTS | other);
    }

    private int styleOf(int quad) {
        return (int) Float.intBitsToFloat(words[quad * WORDS + STYLE]);
    }

    /** Adds a quad, for {@link #place} and {@link #fill} to complete, and gives the place of its first word. */
    int add() {
        int at = count * WORDS;
        if (at == words.length) {
            words = Arrays.copyOf(words, Math.multiplyExact(at, 2));
        }
        count++;
        return at;
    }

    private void corner(int at, float x, float y) {
        words[at + 1] = floatToRawIntBits(y * toClipY - 1);
        words[at] = floatToRawIntBits(x * toClipX - 1);
    }
}
