package dev.kiln.core.internal.quad;

import static java.lang.Float.floatToRawIntBits;

import java.util.Arrays;

/**
 * What a frame's {@link Quads} show, as the words that {@code canvas.vert} reads. Sprites of one picture share a figure,
 * so each of them costs only its place.
 *
 * <pre>
 *  0  f32[2]  the pixels of a step along x     8  f32[2]  u and v at the first corner
 *  2  f32[2]  those of a step along y         10  f32[2]  u and v at the last corner
 *  4  f32[2]  first corner, in such steps     12  f32[2]  detail, which the quad's mode gives a meaning
 *  6  f32[2]  last corner                     14  f32[2]  the size of a pixel in clip space
 * </pre>
 *
 * Both corners are stored, and not a size, so that tiles which share a corner give the rasteriser the very same numbers
 * and no seam can open. The steps are here, and not in a uniform, so that a change of transform ends no batch.
 */
public final class Figures {
    public static final int WORDS = 16;
    static final int ACROSS = 0;
    static final int DOWN = 2;
    static final int CORNERS = 4;
    static final int REGION = 8;
    static final int DETAIL = 12;
    static final int TO_CLIP = 14;

    /** The value of a picture's detail that lets it be sampled anywhere. */
    public static final float UNCLAMPED = -1;

    /** The most figures that a quad's bits can number. */
    private static final int MOST = 1 << Integer.SIZE - Quads.STYLE_BITS;

    private int[] words = new int[256 * WORDS];
    private int count;
    private float toClipX;
    private float toClipY;

    public void reset(int pixelWidth, int pixelHeight) {
        count = 0;
        toClipX = 2f / pixelWidth;
        toClipY = 2f / pixelHeight;
    }

    public int count() {
        return count;
    }

    public int[] words() {
        return words;
    }

    public float get(int figure, int word) {
        return Float.intBitsToFloat(words[figure * WORDS + word]);
    }

    /** Adds a rectangle in units of these steps. {@link #show} must follow. */
    public Figures add(
            float acrossX, float acrossY, float downX, float downY, float left, float top, float right, float bottom) {
        int at = count * WORDS;
        if (at == words.length) {
            grow();
        }
        count++;
        put(at + CORNERS, left, top, right, bottom);
        put(at + ACROSS, acrossX, acrossY, downX, downY);
        return this;
    }

    /** Sets the texture region and the detail of the latest figure, and returns the figure's number. */
    public int show(float u0, float v0, float u1, float v1, float detail0, float detail1) {
        int at = (count - 1) * WORDS;
        put(at + DETAIL, detail0, detail1, toClipX, toClipY);
        put(at + REGION, u0, v0, u1, v1);
        return count - 1;
    }

    /** Whether figures of an earlier frame were made for a target of this frame's size. */
    public boolean isForTargetOf(int[] earlier) {
        return earlier[TO_CLIP] == floatToRawIntBits(toClipX) && earlier[TO_CLIP + 1] == floatToRawIntBits(toClipY);
    }

    /** Adds figures of an earlier frame, and gives the number of the first. */
    public int addAll(int[] earlier, int added) {
        while ((count + added) * WORDS > words.length) {
            grow();
        }
        System.arraycopy(earlier, 0, words, count * WORDS, added * WORDS);
        count += added;
        return count - added;
    }

    private void grow() {
        if (words.length == MOST * WORDS) {
            throw new IllegalStateException("a frame can have " + MOST + " tiles, shapes, triangles and glyphs; "
                    + "draw only what lies in canvas.visible()");
        }
        words = Arrays.copyOf(words, 2 * words.length);
    }

    private void put(int at, float x, float y, float z, float w) {
        int[] to = words;
        to[at + 3] = floatToRawIntBits(w);
        to[at] = floatToRawIntBits(x);
        to[at + 1] = floatToRawIntBits(y);
        to[at + 2] = floatToRawIntBits(z);
    }
}
