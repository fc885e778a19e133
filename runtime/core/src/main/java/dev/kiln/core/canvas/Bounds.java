package dev.kiln.core.canvas;

import dev.kiln.core.internal.batch.Paint;
import dev.kiln.core.internal.batch.Pen;

/** An upright rectangle that the canvas fills in. It is one object that is used again, so read it at once. */
public final class Bounds {
    private float left;
    private float top;
    private float right;
    private float bottom;

    Bounds() {}

    /** The least x. */
    public float left() {
        return left;
    }

    /** The least y. */
    public float top() {
        return top;
    }

    /** The greatest x. */
    public float right() {
        return right;
    }

    /** The greatest y. */
    public float bottom() {
        return bottom;
    }

    /** Whether any of the rectangle with this top left corner and size lies inside. */
    public boolean overlaps(float x, float y, float width, float height) {
        return x < right && x + width > left && y < bottom && y + height > top;
    }

    /** Makes this hold nothing, so that {@link #include} starts anew. */
    Bounds clear() {
        left = Float.POSITIVE_INFINITY;
        top = Float.POSITIVE_INFINITY;
        right = Float.NEGATIVE_INFINITY;
        bottom = Float.NEGATIVE_INFINITY;
        return this;
    }

    void include(float otherLeft, float otherTop, float otherRight, float otherBottom) {
        left = Math.min(left, otherLeft);
        top = Math.min(top, otherTop);
        right = Math.max(right, otherRight);
        bottom = Math.max(bottom, otherBottom);
    }

    Bounds grow(float margin) {
        include(left - margin, top - margin, right + margin, bottom + margin);
        return this;
    }

    /** Grows to whole pixels, and far enough to hold what is snapped to the nearest one. */
    void growToWholePixels() {
        grow(0.5f);
        include((float) Math.floor(left), (float) Math.floor(top), (float) Math.ceil(right), (float) Math.ceil(bottom));
    }

    /** Narrows this to a paint's scissor, and returns whether that cut anything off. */
    boolean cutTo(Paint scissor) {
        boolean isCut = left < scissor.left || top < scissor.top || right > scissor.right || bottom > scissor.bottom;
        left = Math.max(left, scissor.left);
        top = Math.max(top, scissor.top);
        right = Math.min(right, scissor.right);
        bottom = Math.min(bottom, scissor.bottom);
        return isCut;
    }

    /** Sets this to the pixels that a rectangle in a pen's units covers. */
    Bounds inPixels(Pen pen, float x, float y, float width, float height) {
        return around(
                pen.x(x, y),
                pen.y(x, y),
                pen.acrossX * width,
                pen.acrossY * width,
                pen.downX * height,
                pen.downY * height);
    }

    /** Sets this to a pen's clip, transformed from pixels back into the pen's units. */
    Bounds ofClip(Pen pen) {
        float determinant = pen.determinant();
        if (determinant == 0) {
            return around(0, 0, 0, 0, 0, 0);
        }
        float x = (pen.paint.left - pen.originX) / determinant;
        float y = (pen.paint.top - pen.originY) / determinant;
        float width = (pen.paint.right - pen.paint.left) / determinant;
        float height = (pen.paint.bottom - pen.paint.top) / determinant;
        return around(
                pen.downY * x - pen.downX * y,
                pen.acrossX * y - pen.acrossY * x,
                pen.downY * width,
                -pen.acrossY * width,
                -pen.downX * height,
                pen.acrossX * height);
    }

    /**
     * Sets this to the smallest rectangle around a parallelogram, which is given as a corner and the two sides that
     * leave it.
     */
    private Bounds around(float x, float y, float acrossX, float acrossY, float downX, float downY) {
        left = x + Math.min(acrossX, 0) + Math.min(downX, 0);
        right = x + Math.max(acrossX, 0) + Math.max(downX, 0);
        top = y + Math.min(acrossY, 0) + Math.min(downY, 0);
        bottom = y + Math.max(acrossY, 0) + Math.max(downY, 0);
        return this;
    }
}
