package dev.kiln.world.internal.geometry;

/** An upright rectangle around something. */
public class BoundingBox {
    public float minX;
    public float minY;
    public float maxX;
    public float maxY;

    public final void set(BoundingBox other) {
        set(other.minX, other.minY, other.maxX, other.maxY);
    }

    public final void set(float left, float top, float right, float bottom) {
        minX = left;
        minY = top;
        maxX = right;
        maxY = bottom;
    }

    /** Grows to hold all that it passes over in a move, with a margin on every side. */
    public final void stretch(float moveX, float moveY, float margin) {
        float right = Arithmetic.positive(moveX);
        float down = Arithmetic.positive(moveY);
        minX += moveX - right - margin;
        minY += moveY - down - margin;
        maxX += right + margin;
        maxY += down + margin;
    }

    public final boolean overlaps(BoundingBox other) {
        return excess(minX - other.maxX, other.minX - maxX) + excess(minY - other.maxY, other.minY - maxY) <= 0;
    }

    public final boolean contains(BoundingBox other) {
        return minX <= other.minX && other.maxX <= maxX && minY <= other.minY && other.maxY <= maxY;
    }

    /** It is in proportion to the chance that a random line meets it. */
    public final float halfPerimeter() {
        return maxX - minX + (maxY - minY);
    }

    final float halfPerimeterWith(BoundingBox other) {
        return halfPerimeter()
                + (excess(minX - other.minX, other.maxX - maxX) + excess(minY - other.minY, other.maxY - maxY));
    }

    /** The sum of those of two values that are above zero. One test of it stands for several branches. */
    private static float excess(float a, float b) {
        return Arithmetic.positive(a) + Arithmetic.positive(b);
    }

    final void enclose(BoundingBox a, BoundingBox b) {
        // Which is the larger cannot be predicted here, and Math's methods have no branch.
        set(Math.min(a.minX, b.minX), Math.min(a.minY, b.minY), Math.max(a.maxX, b.maxX), Math.max(a.maxY, b.maxY));
    }
}
