package dev.kiln.pipeline.kinds.image.svg.raster;

import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.kinds.image.svg.dom.Boxes;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.CubicCurve2D;
import java.awt.geom.Path2D;
import java.awt.geom.PathIterator;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;

/**
 * Clips a shape to a wide band around the pixels that it is to fill, and keeps the winding number of each of those.
 * Java2D's rasterisers work in floats and ints, so far coordinates make them paint wrongly, or for minutes.
 */
final class GuardBand {
    private static final int WIDTH = 1 << 14;

    /** Up to here, a double has the digits to say where a curve crosses the picture. */
    private static final int FURTHEST_CURVE = 1_000_000_000;

    private static final int SIDES = 4;

    private final Rectangle2D seen;
    private final Rectangle2D band;
    private final Path2D clipped = new Path2D.Double();

    private GuardBand(Rectangle2D seen, Rectangle2D band) {
        this.seen = seen;
        this.band = band;
    }

    static Shape clip(Shape shape, Rectangle area) {
        Rectangle2D band = Boxes.grown(area, WIDTH, WIDTH);
        return holds(band, RenderNode.Fill.hull(shape, new AffineTransform()))
                ? shape
                : new GuardBand(Boxes.grown(area, 1, 1), band).clip(shape.getPathIterator(null));
    }

    /** Unlike {@link Rectangle2D#contains}, this takes a box with no area too. */
    private static boolean holds(Rectangle2D outer, Rectangle2D box) {
        return outer.contains(box.getMinX(), box.getMinY()) && outer.contains(box.getMaxX(), box.getMaxY());
    }

    private Shape clip(PathIterator path) {
        clipped.setWindingRule(path.getWindingRule());
        Point2D start = new Point2D.Double();
        Point2D pen = start;
        for (double[] p = new double[6]; !path.isDone(); path.next()) {
            int type = path.currentSegment(p);
            Point2D from = pen;
            switch (type) {
                case PathIterator.SEG_MOVETO -> {
                    close(from, start);
                    start = new Point2D.Double(p[0], p[1]);
                    pen = start;
                    clipped.moveTo(clampX(pen), clampY(pen));
                }
                case PathIterator.SEG_LINETO -> {
                    pen = new Point2D.Double(p[0], p[1]);
                    line(from, pen, 0);
                }
                case PathIterator.SEG_CUBICTO -> {
                    pen = new Point2D.Double(p[4], p[5]);
                    curve(new CubicCurve2D.Double(from.getX(), from.getY(), p[0], p[1], p[2], p[3], p[4], p[5]));
                }
                case PathIterator.SEG_CLOSE -> {
                    close(from, start);
                    pen = start;
                }
                default -> throw new IllegalArgumentException("A path has a quadratic curve, and not its cubic form");
            }
        }
        close(pen, start);
        return clipped;
    }

    private void close(Point2D pen, Point2D start) {
        if (clipped.getCurrentPoint() != null) {
            line(pen, start, 0);
        }
    }

    /** Halves a curve until each part is within the band, or out of sight, where its chord does as well. */
    private void curve(CubicCurve2D curve) {
        Rectangle2D hull = RenderNode.Fill.hull(curve, new AffineTransform());
        double reach = Math.max(Math.max(-hull.getMinX(), hull.getMaxX()), Math.max(-hull.getMinY(), hull.getMaxY()));
        if (!(reach <= FURTHEST_CURVE)) {
            throw new BakeException(
                    "a curve reaches more than " + FURTHEST_CURVE + " pixels from the picture",
                    "move its points nearer");
        } else if (holds(band, hull)) {
            clipped.curveTo(
                    curve.getCtrlX1(),
                    curve.getCtrlY1(),
                    curve.getCtrlX2(),
                    curve.getCtrlY2(),
                    curve.getX2(),
                    curve.getY2());
        } else if (!seen.intersects(hull)) {
            line(curve.getP1(), curve.getP2(), 0);
        } else {
            CubicCurve2D first = new CubicCurve2D.Double();
            CubicCurve2D second = new CubicCurve2D.Double();
            curve.subdivide(first, second);
            curve(first);
            curve(second);
        }
    }

    /** Cuts a line at each side of the band from {@code side} on. The parts outside are laid along those sides. */
    private void line(Point2D from, Point2D to, int side) {
        if (side == SIDES) {
            clipped.lineTo(clampX(to), clampY(to));
            return;
        }
        boolean upright = side < 2;
        double edge = (upright ? band.getX() : band.getY()) + side % 2 * (upright ? band.getWidth() : band.getHeight());
        double before = (upright ? from.getX() : from.getY()) - edge;
        double after = (upright ? to.getX() : to.getY()) - edge;
        if (before * after < 0) {
            // Measuring from the nearer end keeps the digits that a far one would swamp.
            Point2D crossing = Math.abs(before) < Math.abs(after)
                    ? between(from, to, before / (before - after))
                    : between(to, from, after / (after - before));
            crossing.setLocation(upright ? edge : crossing.getX(), upright ? crossing.getY() : edge);
            line(from, crossing, side + 1);
            line(crossing, to, side + 1);
        } else {
            line(from, to, side + 1);
        }
    }

    private static Point2D between(Point2D from, Point2D to, double share) {
        return new Point2D.Double(
                from.getX() + (to.getX() - from.getX()) * share, from.getY() + (to.getY() - from.getY()) * share);
    }

    private double clampX(Point2D point) {
        return Math.max(band.getMinX(), Math.min(band.getMaxX(), point.getX()));
    }

    private double clampY(Point2D point) {
        return Math.max(band.getMinY(), Math.min(band.getMaxY(), point.getY()));
    }
}
