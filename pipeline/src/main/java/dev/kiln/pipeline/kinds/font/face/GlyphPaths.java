package dev.kiln.pipeline.kinds.font.face;

import static org.lwjgl.util.freetype.FreeType.*;

import java.awt.geom.Path2D;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.lwjgl.util.freetype.FT_Outline;
import org.lwjgl.util.freetype.FT_Vector;

/**
 * Turns FreeType's points into a path with y down. FreeType's own function for this needs callbacks, which are slow to
 * set up from Java.
 */
final class GlyphPaths {
    private static final int TAG_MASK = 3;

    private record Point(double x, double y, int tag) {}

    private GlyphPaths() {}

    static Path2D of(FT_Outline outline) {
        boolean evenOdd = (outline.flags() & FT_OUTLINE_EVEN_ODD_FILL) != 0;
        Path2D path = new Path2D.Double(evenOdd ? Path2D.WIND_EVEN_ODD : Path2D.WIND_NON_ZERO);
        int pointCount = Short.toUnsignedInt(outline.n_points());
        if (pointCount == 0) {
            return path;
        }
        FT_Vector.Buffer vectors = outline.points();
        ByteBuffer tags = outline.tags();
        for (int contour = 0, next = 0; contour < outline.n_contours(); contour++) {
            int last = Math.min(Short.toUnsignedInt(outline.contours().get(contour)), pointCount - 1);
            List<Point> points = new ArrayList<>();
            for (; next <= last; next++) {
                points.add(new Point(vectors.get(next).x(), -vectors.get(next).y(), tags.get(next) & TAG_MASK));
            }
            // A contour of fewer points encloses nothing. Fonts use such contours as anchors for hinting.
            if (points.size() >= 3) {
                addContour(path, withImpliedPoints(points));
            }
        }
        return path;
    }

    /** Between two quadratic control points lies a point on the curve, which TrueType leaves out. */
    private static List<Point> withImpliedPoints(List<Point> points) {
        List<Point> all = new ArrayList<>();
        Point previous = points.get(points.size() - 1);
        for (Point point : points) {
            if (previous.tag == FT_CURVE_TAG_CONIC && point.tag == FT_CURVE_TAG_CONIC) {
                all.add(new Point((previous.x + point.x) / 2, (previous.y + point.y) / 2, FT_CURVE_TAG_ON));
            }
            all.add(point);
            previous = point;
        }
        return all;
    }

    private static void addContour(Path2D path, List<Point> points) {
        int count = points.size();
        int start = 0;
        while (start < count - 1 && points.get(start).tag != FT_CURVE_TAG_ON) {
            start++;
        }
        path.moveTo(points.get(start).x, points.get(start).y);
        for (int at = start + 1; at <= start + count; ) {
            Point a = points.get(at++ % count);
            if (a.tag == FT_CURVE_TAG_ON) {
                path.lineTo(a.x, a.y);
                continue;
            }
            Point b = points.get(at++ % count);
            if (a.tag == FT_CURVE_TAG_CONIC) {
                path.quadTo(a.x, a.y, b.x, b.y);
            } else {
                Point c = points.get(at++ % count);
                path.curveTo(a.x, a.y, b.x, b.y, c.x, c.y);
            }
        }
        path.closePath();
    }
}
