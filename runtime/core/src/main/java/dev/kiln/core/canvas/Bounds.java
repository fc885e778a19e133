package dev.kiln.core.canvas;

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

    /** Becomes the least that holds a parallelogram: a corner, and the two sides that leave it. */
    Bounds around(float x, float y, float acrossX, float acrossY, float downX, float downY) {
        left = x + Math.min(acrossX, 0) + Math.min(downX, 0);
        right = x + Math.max(acrossX, 0) + Math.max(downX, 0);
        top = y + Math.min(acrossY, 0) + Math.min(downY, 0);
        bottom = y + Math.max(acrossY, 0) + Math.max(downY, 0);
        return this;
    }
}
