package dev.kiln.pipeline.kinds.image.svg.dom;

import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import org.jspecify.annotations.Nullable;

/** Rectangles. Null stands for no rectangle at all, which differs from one that is a line or a point. */
public final class Boxes {
    /** A side that reaches less than this far into a pixel is treated as a rounding error. */
    private static final double SLACK = 1e-3;

    private static final double FAR = 1 << 29;

    private Boxes() {}

    public static @Nullable Rectangle2D union(@Nullable Rectangle2D a, @Nullable Rectangle2D b) {
        return a == null ? b : b == null ? a : a.createUnion(b);
    }

    public static Rectangle2D mapped(Rectangle2D box, AffineTransform transform) {
        return transform.createTransformedShape(box).getBounds2D();
    }

    public static Rectangle2D grown(Rectangle2D box, double x, double y) {
        return new Rectangle2D.Double(box.getX() - x, box.getY() - y, box.getWidth() + 2 * x, box.getHeight() + 2 * y);
    }

    /** The pixels that a rectangle touches. */
    public static Rectangle pixels(Rectangle2D box) {
        if (box.isEmpty()) {
            return new Rectangle();
        }
        int left = (int) Math.floor(near(box.getMinX() + SLACK));
        int top = (int) Math.floor(near(box.getMinY() + SLACK));
        int right = (int) Math.ceil(near(box.getMaxX() - SLACK));
        int bottom = (int) Math.ceil(near(box.getMaxY() - SLACK));
        return new Rectangle(left, top, right - left, bottom - top);
    }

    private static double near(double coordinate) {
        return Math.max(-FAR, Math.min(FAR, coordinate));
    }
}
