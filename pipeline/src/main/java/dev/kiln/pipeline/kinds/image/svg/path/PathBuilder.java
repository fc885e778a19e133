package dev.kiln.pipeline.kinds.image.svg.path;

import dev.kiln.pipeline.kinds.image.svg.dom.CssColors;
import dev.kiln.pipeline.kinds.image.svg.dom.Transforms;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.QuadCurve2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Builds a shape's path, and keeps what Java2D does not: its vertices and a tight bounding box. */
public final class PathBuilder {
    /** A place for a marker. The directions in which the path comes and goes are in radians, or NaN. */
    public static final class Vertex {
        public final double x;
        public final double y;
        double in = Double.NaN;
        double out = Double.NaN;

        Vertex(double x, double y) {
            this.x = x;
            this.y = y;
        }

        /** Halfway between the two directions. */
        public double degrees() {
            double from = Double.isNaN(in) ? out : in;
            double to = Double.isNaN(out) ? in : out;
            double middle = (from + to) / 2 + (Math.abs(from - to) > Math.PI ? Math.PI : 0);
            return Double.isNaN(middle) ? 0 : Math.toDegrees(middle);
        }
    }

    public final Path2D path = new Path2D.Double();
    public final List<Vertex> vertices = new ArrayList<>();

    /** The tight bounds. Before JDK 19, Java2D took a path's bounds from its control points. */
    private @Nullable Rectangle2D box;

    private Vertex start = new Vertex(0, 0);
    private Vertex pen = start;

    @Nullable
    public Rectangle2D box() {
        return box;
    }

    public double x() {
        return pen.x;
    }

    public double y() {
        return pen.y;
    }

    void moveTo(double x, double y) {
        path.moveTo(x, y);
        start = new Vertex(x, y);
        pen = start;
        vertices.add(pen);
    }

    void lineTo(double x, double y) {
        path.lineTo(x, y);
        advance(x, y, pen.x, pen.y, x, y);
    }

    void quadTo(double x1, double y1, double x, double y) {
        curveTo(
                pen.x + (x1 - pen.x) * 2 / 3,
                pen.y + (y1 - pen.y) * 2 / 3,
                x + (x1 - x) * 2 / 3,
                y + (y1 - y) * 2 / 3,
                x,
                y);
    }

    void curveTo(double x1, double y1, double x2, double y2, double x, double y) {
        path.curveTo(x1, y1, x2, y2, x, y);
        double[] xs = {pen.x, x1, x2, x};
        double[] ys = {pen.y, y1, y2, y};
        for (double[] p : List.of(xs, ys)) {
            double[] turns = {p[1] - p[0], 2 * (p[0] - 2 * p[1] + p[2]), p[3] - 3 * p[2] + 3 * p[1] - p[0]};
            for (int i = QuadCurve2D.solveQuadratic(turns) - 1; i >= 0; i--) {
                include(cubic(xs, CssColors.clamp(turns[i])), cubic(ys, CssColors.clamp(turns[i])));
            }
        }
        advance(x1, y1, x2, y2, x, y);
    }

    private static double cubic(double[] p, double t) {
        double s = 1 - t;
        return s * s * (s * p[0] + 3 * t * p[1]) + t * t * (3 * s * p[2] + t * p[3]);
    }

    /** Finds the ellipse's centre by SVG's implementation notes, and follows it with a cubic for each eighth or less. */
    void arcTo(double radiusX, double radiusY, double degrees, boolean large, boolean sweep, double x, double y) {
        if (radiusX == 0 || radiusY == 0 || x == pen.x && y == pen.y) {
            lineTo(x, y);
            return;
        }
        // Work on the unit circle, with the middle of the chord as the origin.
        Point2D half =
                Transforms.rotation(-degrees).transform(new Point2D.Double((pen.x - x) / 2, (pen.y - y) / 2), null);
        double length = StrictMath.hypot(half.getX() / radiusX, half.getY() / radiusY);
        double rx = Math.abs(radiusX) * Math.max(1, length);
        double ry = Math.abs(radiusY) * Math.max(1, length);
        double u = half.getX() / rx;
        double v = half.getY() / ry;
        double side = (large == sweep ? -1 : 1) * Math.sqrt(Math.max(0, 1 / (u * u + v * v) - 1));
        AffineTransform toUser = AffineTransform.getTranslateInstance((pen.x + x) / 2, (pen.y + y) / 2);
        toUser.concatenate(Transforms.rotation(degrees));
        toUser.scale(rx, ry);
        toUser.translate(side * v, -side * u);
        double from = StrictMath.atan2(v + side * u, u - side * v);
        double small = 2 * StrictMath.asin(Math.min(1, length));
        double span = (large ? 2 * Math.PI - small : small) * (sweep ? 1 : -1);
        int count = Math.max(1, (int) Math.ceil(Math.abs(span) / (Math.PI / 4) - 1e-6));
        double handle = 4.0 / 3 * StrictMath.tan(span / count / 4);
        int firstInner = vertices.size();
        for (int i = 1; i <= count; i++) {
            double cos0 = StrictMath.cos(from + span * (i - 1) / count);
            double sin0 = StrictMath.sin(from + span * (i - 1) / count);
            double cos1 = StrictMath.cos(from + span * i / count);
            double sin1 = StrictMath.sin(from + span * i / count);
            double[] p = {
                cos0 - handle * sin0, sin0 + handle * cos0, cos1 + handle * sin1, sin1 - handle * cos1, cos1, sin1
            };
            toUser.transform(p, 0, p, 0, 3);
            curveTo(p[0], p[1], p[2], p[3], i == count ? x : p[4], i == count ? y : p[5]);
        }
        vertices.subList(firstInner, vertices.size() - 1).clear();
    }

    void close() {
        path.closePath();
        advance(start.x, start.y, pen.x, pen.y, start.x, start.y);
        pen.out = start.out;
        start.in = pen.in;
    }

    /** Records a segment that ends at x, y and has these two control points. */
    private void advance(double x1, double y1, double x2, double y2, double x, double y) {
        Vertex next = new Vertex(x, y);
        pen.out = direction(pen.in, x1 - pen.x, y1 - pen.y, x2 - pen.x, y2 - pen.y, x - pen.x, y - pen.y);
        next.in = direction(pen.in, x - x2, y - y2, x - x1, y - y1, x - pen.x, y - pen.y);
        include(pen.x, pen.y);
        include(x, y);
        pen = next;
        vertices.add(next);
    }

    /** Returns the direction of the first vector that is not zero. */
    private static double direction(double otherwise, double... vectors) {
        for (int i = 0; i < vectors.length; i += 2) {
            if (vectors[i] != 0 || vectors[i + 1] != 0) {
                return StrictMath.atan2(vectors[i + 1], vectors[i]);
            }
        }
        return otherwise;
    }

    private void include(double x, double y) {
        if (box == null) {
            box = new Rectangle2D.Double(x, y, 0, 0);
        }
        box.add(x, y);
    }
}
