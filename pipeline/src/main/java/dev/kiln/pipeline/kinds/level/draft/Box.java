package dev.kiln.pipeline.kinds.level.draft;

/** A rectangle of whole pixels or of cells. */
public record Box(int x, int y, int width, int height) {
    /** The rectangle with nothing in it. */
    public static final Box EMPTY = new Box(0, 0, 0, 0);

    public int right() {
        return x + width;
    }

    public int bottom() {
        return y + height;
    }

    public boolean isEmpty() {
        return width <= 0 || height <= 0;
    }

    /** The smallest rectangle around both. */
    public Box union(Box other) {
        if (isEmpty() || other.isEmpty()) {
            return isEmpty() ? other : this;
        }
        int left = Math.min(x, other.x);
        int top = Math.min(y, other.y);
        return new Box(left, top, Math.max(right(), other.right()) - left, Math.max(bottom(), other.bottom()) - top);
    }
}
