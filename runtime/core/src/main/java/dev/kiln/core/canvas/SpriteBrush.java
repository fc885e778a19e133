package dev.kiln.core.canvas;

import dev.kiln.core.internal.batch.Pen;
import dev.kiln.core.internal.quad.Trig;

/**
 * The detailed way to draw a picture. Chain what differs from the plain call, and end with {@link #drawAt}:
 *
 * <pre>{@code
 * canvas.sprite(coin).centered().rotate(angle).scale(2).tint(0xFFFFFF80).drawAt(x, y);
 * }</pre>
 *
 * A canvas has one brush, which {@link Canvas#sprite} resets. It can draw many times before that.
 */
public final class SpriteBrush {
    /**
     * Larger angles are reduced here, because the vertex shader removes whole turns in single precision, which loses
     * accuracy.
     */
    private static final float LARGEST_ANGLE = 1e4f;

    private final Pen pen;
    private final PictureSource source;
    private float pivotX;
    private float pivotY;
    private float scaleX;
    private float scaleY;
    private float angle;
    private boolean flipX;
    private boolean flipY;
    private int tint;

    SpriteBrush(Pen pen, PictureSource source) {
        this.pen = pen;
        this.source = source;
    }

    SpriteBrush reset() {
        pivotX = source.region().pivotX;
        pivotY = source.region().pivotY;
        scaleX = 1;
        scaleY = 1;
        angle = 0;
        flipX = false;
        flipY = false;
        tint = Colors.WHITE;
        return this;
    }

    /**
     * Sets the point that is placed, turned and scaled about, from (0, 0) at the top left to (1, 1) at the bottom right.
     * Otherwise it is the pivot that was baked, or the top left.
     */
    public SpriteBrush pivot(float x, float y) {
        pivotX = x * source.region().width;
        pivotY = y * source.region().height;
        return this;
    }

    /** Makes the middle the pivot. */
    public SpriteBrush centered() {
        return pivot(0.5f, 0.5f);
    }

    /** Turns it clockwise by this many radians. */
    public SpriteBrush rotate(float radians) {
        angle = Math.abs(radians) < LARGEST_ANGLE ? radians : (float) (radians % (2 * Math.PI));
        return this;
    }

    /** Multiplies its size. */
    public SpriteBrush scale(float factor) {
        return scale(factor, factor);
    }

    /** Multiplies its width and its height. A negative factor mirrors it about the pivot. */
    public SpriteBrush scale(float x, float y) {
        scaleX *= x;
        scaleY *= y;
        return this;
    }

    /**
     * Stretches the picture to this size. A nine-patch's borders stretch too; use {@code Canvas.draw} to keep their
     * size.
     */
    public SpriteBrush size(float width, float height) {
        scaleX = width / source.region().width;
        scaleY = height / source.region().height;
        return this;
    }

    /** Mirrors the picture within the rectangle that it covers: left for right, top for bottom, or both. */
    public SpriteBrush flip(boolean x, boolean y) {
        flipX = x;
        flipY = y;
        return this;
    }

    /** Multiplies its colours and its alpha. */
    public SpriteBrush tint(int color) {
        tint = color;
        return this;
    }

    /** Draws it with its pivot at this point. */
    public void drawAt(float x, float y) {
        float alongX = flipX ? -scaleX : scaleX;
        float alongY = flipY ? -scaleY : scaleY;
        float aboutX = flipX ? source.region().width - pivotX : pivotX;
        float aboutY = flipY ? source.region().height - pivotY : pivotY;
        if (pen.smooth) {
            source.drawWhole(aboutX, aboutY, pen.x(x, y), pen.y(x, y), alongX, alongY, angle, tint);
        } else {
            drawSnapped(x, y, -alongX * aboutX, -alongY * aboutY, alongX, alongY);
        }
    }

    /** Draws the picture with its top left corner moved to the nearest whole pixel. */
    private void drawSnapped(float x, float y, float toCornerX, float toCornerY, float alongX, float alongY) {
        float cos = Trig.cos(angle);
        float sin = Trig.sin(angle);
        float turnedX = toCornerX * cos - toCornerY * sin;
        float turnedY = toCornerX * sin + toCornerY * cos;
        float pixelX = Math.round(pen.x(x, y) + pen.acrossX * turnedX + pen.downX * turnedY);
        float pixelY = Math.round(pen.y(x, y) + pen.acrossY * turnedX + pen.downY * turnedY);
        source.drawWhole(0, 0, pixelX, pixelY, alongX, alongY, angle, tint);
    }
}
