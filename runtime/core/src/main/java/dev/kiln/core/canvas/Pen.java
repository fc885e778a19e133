package dev.kiln.core.canvas;

/** The state that {@link Canvas#save} keeps. Its transform leads from the game's coordinates to the target's pixels. */
final class Pen {
    final Paint paint = new Paint();

    // Where a step along x leads, where one along y does, and where the origin lies.
    float acrossX;
    float acrossY;
    float downX;
    float downY;
    float originX;
    float originY;

    int layer;
    float opacity;
    boolean smooth;

    void set(Pen other) {
        paint.set(other.paint);
        acrossX = other.acrossX;
        acrossY = other.acrossY;
        downX = other.downX;
        downY = other.downY;
        originX = other.originX;
        originY = other.originY;
        layer = other.layer;
        opacity = other.opacity;
        smooth = other.smooth;
    }

    /** Whether the same call would give the same quads with either. */
    boolean drawsAs(Pen other) {
        return acrossX == other.acrossX
                && acrossY == other.acrossY
                && downX == other.downX
                && downY == other.downY
                && originX == other.originX
                && originY == other.originY
                && opacity == other.opacity
                && smooth == other.smooth
                && paint.effect == other.paint.effect;
    }

    void place(float scale, float x, float y) {
        acrossX = scale;
        acrossY = 0;
        downX = 0;
        downY = scale;
        originX = x;
        originY = y;
    }

    void transform(float a, float b, float c, float d, float x, float y) {
        float nextOriginX = x(x, y);
        float nextAcrossX = acrossX * a + downX * b;
        float nextAcrossY = acrossY * a + downY * b;
        originY = y(x, y);
        originX = nextOriginX;
        downX = acrossX * c + downX * d;
        downY = acrossY * c + downY * d;
        acrossX = nextAcrossX;
        acrossY = nextAcrossY;
    }

    float x(float x, float y) {
        return acrossX * x + downX * y + originX;
    }

    float y(float x, float y) {
        return acrossY * x + downY * y + originY;
    }

    /** The pixels that a unit takes; under an uneven scale, the mean. */
    float scale() {
        return (float) Math.sqrt(Math.abs(determinant()));
    }

    boolean isUpright() {
        return acrossY == 0 && downX == 0;
    }

    int color(int color) {
        return opacity == 1 ? color : Colors.fade(color, opacity);
    }

    void clip(float x, float y, float width, float height, Bounds scratch) {
        scratch.around(x(x, y), y(x, y), acrossX * width, acrossY * width, downX * height, downY * height);
        paint.left = Math.min(paint.right, Math.max(paint.left, Math.round(scratch.left())));
        paint.top = Math.min(paint.bottom, Math.max(paint.top, Math.round(scratch.top())));
        paint.right = Math.max(paint.left, Math.min(paint.right, Math.round(scratch.right())));
        paint.bottom = Math.max(paint.top, Math.min(paint.bottom, Math.round(scratch.bottom())));
    }

    /** The clip, taken back into the game's coordinates. */
    Bounds visible(Bounds result) {
        float determinant = determinant();
        if (determinant == 0) {
            return result.around(0, 0, 0, 0, 0, 0);
        }
        float x = (paint.left - originX) / determinant;
        float y = (paint.top - originY) / determinant;
        float width = (paint.right - paint.left) / determinant;
        float height = (paint.bottom - paint.top) / determinant;
        return result.around(
                downY * x - downX * y,
                acrossX * y - acrossY * x,
                downY * width,
                -acrossY * width,
                -downX * height,
                acrossX * height);
    }

    private float determinant() {
        return acrossX * downY - downX * acrossY;
    }
}
