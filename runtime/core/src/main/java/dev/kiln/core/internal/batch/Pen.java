package dev.kiln.core.internal.batch;

import dev.kiln.core.internal.quad.Figures;

/**
 * The drawing state that {@code Canvas.save} keeps. Its transform maps the game's coordinates to the target's pixels.
 */
public final class Pen {
    public final Paint paint = new Paint();

    // The transform, in pixels: the image of the x axis ("across"), that of the y axis ("down"), and the origin.
    public float acrossX;
    public float acrossY;
    public float downX;
    public float downY;
    public float originX;
    public float originY;

    int layer;
    public float opacity;
    public boolean smooth;

    // These get a new number whenever the axes or the paint change, so one comparison shows that nothing has changed.
    public long basisVersion;
    private long paintVersion;
    private long latestVersion;

    /** Copies another pen, and says whether that changed the paint. */
    public boolean set(Pen other) {
        boolean repainted = paintVersion != other.paintVersion;
        if (repainted) {
            paint.set(other.paint);
            paintVersion = other.paintVersion;
        }
        basisVersion = other.basisVersion;
        acrossX = other.acrossX;
        acrossY = other.acrossY;
        downX = other.downX;
        downY = other.downY;
        originX = other.originX;
        originY = other.originY;
        layer = other.layer;
        opacity = other.opacity;
        smooth = other.smooth;
        return repainted;
    }

    public Paint changePaint() {
        paintVersion = ++latestVersion;
        return paint;
    }

    /** Whether a call would give the same quads with both pens. Effects are not compared. */
    public boolean drawsAs(Pen other) {
        return acrossX == other.acrossX
                && acrossY == other.acrossY
                && downX == other.downX
                && downY == other.downY
                && originX == other.originX
                && originY == other.originY
                && opacity == other.opacity
                && smooth == other.smooth;
    }

    public void place(float scale, float x, float y) {
        acrossX = scale;
        acrossY = 0;
        downX = 0;
        downY = scale;
        originX = x;
        originY = y;
        basisVersion = ++latestVersion;
    }

    public void translate(float x, float y) {
        float nextOriginX = x(x, y);
        originY = y(x, y);
        originX = nextOriginX;
    }

    /** Takes each point (x, y) of what follows to (ax + cy, bx + dy). */
    public void transform(float a, float b, float c, float d) {
        float nextAcrossX = acrossX * a + downX * b;
        float nextAcrossY = acrossY * a + downY * b;
        downX = acrossX * c + downX * d;
        downY = acrossY * c + downY * d;
        acrossX = nextAcrossX;
        acrossY = nextAcrossY;
        basisVersion = ++latestVersion;
    }

    /** Adds a rectangle in this pen's units. {@link Figures#show} must follow. */
    public Figures addFigure(Figures figures, float left, float top, float right, float bottom) {
        return figures.add(acrossX, acrossY, downX, downY, left, top, right, bottom);
    }

    public float x(float x, float y) {
        return acrossX * x + downX * y + originX;
    }

    public float y(float x, float y) {
        return acrossY * x + downY * y + originY;
    }

    /** Returns how many pixels a unit takes. Under an uneven scale, this is the geometric mean of the two axes. */
    public float scale() {
        return (float) Math.sqrt(Math.abs(determinant()));
    }

    public boolean isUpright() {
        return acrossY == 0 && downX == 0;
    }

    public float determinant() {
        return acrossX * downY - downX * acrossY;
    }
}
