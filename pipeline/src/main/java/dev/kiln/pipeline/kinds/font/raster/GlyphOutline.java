package dev.kiln.pipeline.kinds.font.raster;

import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Area;
import java.awt.geom.CubicCurve2D;
import java.awt.geom.Path2D;
import java.awt.geom.PathIterator;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The boundary of a glyph's ink, wound in the direction that msdfgen expects. Variable, CJK and pixel fonts build
 * glyphs from overlapping or abutting strokes. These are merged first, since a distance field would have seams along
 * the hidden edges.
 *
 * @param contours closed runs of edges. An edge is the x and y of two points, or three for a quadratic curve.
 */
record GlyphOutline(List<List<double[]>> contours) {
    /** Merging can leave tiny edges, whose directions are noise and would be mistaken for corners. */
    private static final double SHORTEST_EDGE = 1e-2;

    /**
     * Points are rounded to this many parts of a texel, so that points which merging moved very slightly coincide
     * again.
     */
    private static final double GRID = 1 << 20;

    private static final double CURVE_TOLERANCE = 0.04;

    /** The outline of a shape, multiplied by {@code scale}. */
    static GlyphOutline of(Shape shape, double scale) {
        return read(merged(shape).getPathIterator(AffineTransform.getScaleInstance(scale, scale)));
    }

    /** As {@link #of}, in straight edges only. */
    static GlyphOutline flattened(Shape shape, double scale) {
        return read(merged(shape).getPathIterator(AffineTransform.getScaleInstance(scale, scale), 0.05));
    }

    private static Area merged(Shape shape) {
        try {
            return new Area(shape);
        } catch (InternalError e) {
            // Area fails on some curves that nearly coincide, but handles straight lines.
            Path2D polygon = new Path2D.Double();
            polygon.append(shape.getPathIterator(null, 0.25), false);
            return new Area(polygon);
        }
    }

    private static GlyphOutline read(PathIterator path) {
        List<List<double[]>> contours = new ArrayList<>();
        List<double[]> contour = new ArrayList<>();
        double[] start = new double[2];
        double[] pen = start;
        for (double[] points = new double[6]; !path.isDone(); path.next()) {
            int type = path.currentSegment(points);
            Arrays.setAll(points, i -> Math.rint(points[i] * GRID) / GRID);
            if (type == PathIterator.SEG_MOVETO) {
                start = Arrays.copyOf(points, 2);
                pen = start;
            } else if (type != PathIterator.SEG_CLOSE) {
                // A segment's type is also its number of points.
                pen = add(contour, pen, Arrays.copyOf(points, 2 * type));
            } else {
                add(contour, pen, start);
                if (contour.size() >= 2) {
                    double[] last = contour.get(contour.size() - 1);
                    System.arraycopy(start, 0, last, last.length - 2, 2);
                    contours.add(contour);
                }
                contour = new ArrayList<>();
            }
        }
        return new GlyphOutline(contours);
    }

    /** Adds an edge from the pen unless it is too short, and returns the pen's new position. */
    private static double[] add(List<double[]> contour, double[] pen, double[] points) {
        double[] end = Arrays.copyOfRange(points, points.length - 2, points.length);
        if (Math.abs(end[0] - pen[0]) + Math.abs(end[1] - pen[1]) < SHORTEST_EDGE) {
            return pen;
        }
        double[] edge = Arrays.copyOf(pen, 2 + points.length);
        System.arraycopy(points, 0, edge, 2, points.length);
        if (points.length == 6) {
            addCubic(contour, edge);
        } else {
            contour.add(straightened(edge));
        }
        return end;
    }

    /** LWJGL's msdfgen refuses cubic edges, so each piece of one becomes two quadratic edges with the same tangents. */
    private static void addCubic(List<double[]> contour, double[] cubic) {
        double bend = StrictMath.hypot(
                cubic[6] - 3 * cubic[4] + 3 * cubic[2] - cubic[0], cubic[7] - 3 * cubic[5] + 3 * cubic[3] - cubic[1]);
        if (bend / 54 > CURVE_TOLERANCE) { // This is the largest error of the two quadratic edges.
            double[] first = new double[8];
            double[] second = new double[8];
            CubicCurve2D.subdivide(cubic, 0, first, 0, second, 0);
            addCubic(contour, first);
            addCubic(contour, second);
            return;
        }
        double x1 = (cubic[0] + 3 * cubic[2]) / 4;
        double y1 = (cubic[1] + 3 * cubic[3]) / 4;
        double x2 = (cubic[6] + 3 * cubic[4]) / 4;
        double y2 = (cubic[7] + 3 * cubic[5]) / 4;
        contour.add(straightened(cubic[0], cubic[1], x1, y1, (x1 + x2) / 2, (y1 + y2) / 2));
        contour.add(straightened((x1 + x2) / 2, (y1 + y2) / 2, x2, y2, cubic[6], cubic[7]));
    }

    /** Turns a curve that does not bend into a line, since msdfgen cannot find the direction of such a curve. */
    private static double[] straightened(double... edge) {
        boolean flat = edge.length == 6
                && Math.abs((edge[2] - edge[0]) * (edge[5] - edge[1]) - (edge[3] - edge[1]) * (edge[4] - edge[0]))
                        < 1 / GRID;
        return flat ? new double[] {edge[0], edge[1], edge[4], edge[5]} : edge;
    }
}
