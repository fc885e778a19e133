package dev.kiln.core.internal.prepared;

import dev.kiln.pack.texture.SpriteFrame;

/**
 * Where a picture lies on an image, worked out once so that drawing it takes no division. It hides trimming and
 * rotation: lengths are in the pixels of the picture as the artist made it.
 */
public final class Region {
    /** No canvas ever has this stamp. */
    public static final long NO_STAMP = 0;

    /** The step of one pixel is measured over this many pixels, which makes the rounding at both ends negligible. */
    private static final float STRIDE = 1 << 16;

    public final Page page;

    public int width;
    public int height;
    public float pivotX;
    public float pivotY;
    public boolean rotated;

    // The part of the picture that is left after trimming.
    public float left;
    public float top;
    public float right;
    public float bottom;

    // The texture coordinates of its first and last corners.
    public float firstU;
    public float firstV;
    public float lastU;
    public float lastV;

    // The texture coordinates of the picture's origin, and the steps of one pixel.
    private float originU;
    private float originV;
    public float stepU;
    public float stepV;

    // The figure that a canvas last made for this region. Later sprites with the same pivot reuse it while the stamp is
    // unchanged.
    public long stamp;
    public long figureBasis;
    public int figure;
    public int style;
    public float figurePivotX;
    public float figurePivotY;

    /** Makes a region for a whole image. {@link #cover} sets its size. */
    public Region(Page page) {
        this.page = page;
        lastU = 1;
        lastV = 1;
    }

    /**
     * Makes the region of a frame on its page. It does not use the page's size, since a mod may replace the page with a
     * larger one.
     */
    Region(SpriteFrame frame, Page page) {
        this.page = page;
        width = frame.width();
        height = frame.height();
        pivotX = frame.pivotX();
        pivotY = frame.pivotY();
        rotated = frame.isRotated();
        left = frame.left();
        top = frame.top();
        right = frame.right();
        bottom = frame.bottom();
        firstU = frame.u(left, top);
        firstV = frame.v(left, top);
        lastU = frame.u(right, bottom);
        lastV = frame.v(right, bottom);
        originU = frame.u(0, 0);
        originV = frame.v(0, 0);
        stepU = (frame.u(STRIDE, STRIDE) - originU) / STRIDE;
        stepV = (frame.v(STRIDE, STRIDE) - originV) / STRIDE;
    }

    /** Gives a region that covers a whole image the size of that image. */
    public void cover(int imageWidth, int imageHeight) {
        stamp = NO_STAMP;
        width = imageWidth;
        height = imageHeight;
        right = imageWidth;
        bottom = imageHeight;
        stepU = 1f / imageWidth;
        stepV = 1f / imageHeight;
    }

    public float u(float x, float y) {
        return originU + (rotated ? y : x) * stepU;
    }

    public float v(float x, float y) {
        return originV + (rotated ? x : y) * stepV;
    }
}
