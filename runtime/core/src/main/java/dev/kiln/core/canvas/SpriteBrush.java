package dev.kiln.core.canvas;

import dev.kiln.core.internal.resident.Cut;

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
    private final Pen pen;
    private final Source source;
    private float pivotX;
    private float pivotY;
    private float scaleX;
    private float scaleY;
    private float cos;
    private float sin;
    private boolean flipX;
    private boolean flipY;
    private int tint;

    SpriteBrush(Pen pen, Source source) {
        this.pen = pen;
        this.source = source;
    }

    SpriteBrush reset() {
        pivotX = source.cut().pivotX;
        pivotY = source.cut().pivotY;
        scaleX = 1;
        scaleY = 1;
        cos = 1;
        sin = 0;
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
        pivotX = x * source.cut().width;
        pivotY = y * source.cut().height;
        return this;
    }

    /** Makes the middle the pivot. */
    public SpriteBrush centered() {
        return pivot(0.5f, 0.5f);
    }

    /** Turns it clockwise by this many radians. */
    public SpriteBrush rotate(float radians) {
        cos = Trig.cos(radians);
        sin = Trig.sin(radians);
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

    /** Stretches it to this size, borders and all. To keep a nine-patch's, use {@code Canvas.draw}. */
    public SpriteBrush size(float width, float height) {
        scaleX = width / source.cut().width;
        scaleY = height / source.cut().height;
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
        Quads quads = source.addWhole(tint);
        Cut cut = source.cut();
        float alongX = flipX ? -scaleX : scaleX;
        float alongY = flipY ? -scaleY : scaleY;
        float originX = -alongX * (flipX ? cut.width - pivotX : pivotX);
        float originY = -alongY * (flipY ? cut.height - pivotY : pivotY);
        float atX = pen.x(x, y);
        float atY = pen.y(x, y);
        // The turn comes last, since all that waits for a sine and a cosine holds up the next sprite.
        float acrossX = pen.acrossX * cos + pen.downX * sin;
        float acrossY = pen.acrossY * cos + pen.downY * sin;
        float downX = pen.downX * cos - pen.acrossX * sin;
        float downY = pen.downY * cos - pen.acrossY * sin;
        if (!pen.smooth) {
            atX = Math.round(atX + originX * acrossX + originY * downX);
            atY = Math.round(atY + originX * acrossY + originY * downY);
            originX = 0;
            originY = 0;
        }
        float left = originX + alongX * cut.left;
        float right = originX + alongX * cut.right;
        float top = originY + alongY * cut.top;
        float bottom = originY + alongY * cut.bottom;
        quads.place(1, atY, acrossY, downY, left, top, right, bottom);
        quads.place(0, atX, acrossX, downX, left, top, right, bottom);
    }
}
