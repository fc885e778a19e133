package dev.kiln.pipeline.kinds.image;

import com.github.weisj.jsvg.geometry.path.BuildHistory;
import com.github.weisj.jsvg.geometry.path.PathCommand;
import com.github.weisj.jsvg.geometry.path.PathParser;
import com.github.weisj.jsvg.parser.DomElement;
import java.awt.geom.Path2D;
import java.awt.geom.PathIterator;
import java.awt.geom.QuadCurve2D;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;

/**
 * Cuts an SVG path's curves where they turn back, so that no control point lies outside the path's bounding box. That
 * box places gradients, patterns, masks and filters, and before JDK 19 Java2D took it from the control points.
 */
final class SvgCurves {
    /** A turn this near to a curve's end is no reason for a cut. */
    private static final double NEAR_END = 1e-4;

    private static final MathContext FLOAT_DIGITS = new MathContext(9);

    private final StringBuilder data = new StringBuilder();
    private boolean changed;

    private SvgCurves() {}

    /** Rewrites the paths in and below an element. */
    static void tighten(DomElement element) {
        String written = element.tagName().equals("path") ? element.attribute("d") : null;
        if (written != null) {
            SvgCurves curves = new SvgCurves();
            curves.add(parse(written));
            if (curves.changed) {
                element.setAttribute("d", curves.data.toString());
            }
        }
        element.children().forEach(SvgCurves::tighten);
    }

    private static Path2D parse(String written) {
        Path2D path = new Path2D.Float();
        BuildHistory history = new BuildHistory();
        try {
            for (PathCommand command : new PathParser(written).parsePathCommand()) {
                command.appendPath(path, history);
            }
        } catch (RuntimeException malformed) {
            // What comes of such a path is the library's to decide.
            path.reset();
        }
        return path;
    }

    private void add(Path2D path) {
        double[] points = new double[6];
        double[] start = new double[2];
        double[] pen = start;
        for (PathIterator edges = path.getPathIterator(null); !edges.isDone(); edges.next()) {
            int type = edges.currentSegment(points);
            switch (type) {
                case PathIterator.SEG_MOVETO -> {
                    start = Arrays.copyOf(points, 2);
                    append('M', start);
                }
                case PathIterator.SEG_LINETO -> append('L', points[0], points[1]);
                case PathIterator.SEG_CLOSE -> append('Z');
                default -> addCurve(cubic(pen, points, type, 0), cubic(pen, points, type, 1));
            }
            // A curve's type is the number of its points.
            int end = 2 * Math.max(1, type);
            pen = type == PathIterator.SEG_CLOSE ? start : Arrays.copyOfRange(points, end - 2, end);
        }
    }

    /** A curve's four control values along one axis. */
    private static double[] cubic(double[] pen, double[] points, int type, int axis) {
        double first = points[axis];
        double second = points[2 + axis];
        return type == PathIterator.SEG_CUBICTO
                ? new double[] {pen[axis], first, second, points[4 + axis]}
                : new double[] {pen[axis], (pen[axis] + 2 * first) / 3, (second + 2 * first) / 3, second};
    }

    private void addCurve(double[] x, double[] y) {
        double[] cuts = {1, 1, 1, 1, 1};
        findTurns(x, cuts, 0);
        findTurns(y, cuts, 2);
        Arrays.sort(cuts);
        double from = 0;
        for (double to : cuts) {
            if (to - from > NEAR_END || to == 1 && from < 1) {
                double[] xs = piece(x, from, to);
                double[] ys = piece(y, from, to);
                append('C', xs[1], ys[1], xs[2], ys[2], xs[3], ys[3]);
                changed |= to < 1;
                from = to;
            }
        }
    }

    /** Puts where a cubic's slope is zero, if that is anywhere between its ends, at {@code index} and after it. */
    private static void findTurns(double[] p, double[] turns, int index) {
        double[] roots = {p[1] - p[0], 2 * (p[0] - 2 * p[1] + p[2]), p[3] - 3 * p[2] + 3 * p[1] - p[0]};
        for (int i = QuadCurve2D.solveQuadratic(roots) - 1; i >= 0; i--) {
            if (roots[i] > NEAR_END && roots[i] < 1 - NEAR_END) {
                turns[index + i] = roots[i];
            }
        }
    }

    /** The control values of a part of a cubic. */
    private static double[] piece(double[] p, double from, double to) {
        return new double[] {
            blossom(p, from, from, from), blossom(p, from, from, to), blossom(p, from, to, to), blossom(p, to, to, to)
        };
    }

    /** De Casteljau's steps, each with a parameter of its own. */
    private static double blossom(double[] p, double t, double u, double v) {
        double middle = mix(p[1], p[2], t);
        return mix(mix(mix(p[0], p[1], t), middle, u), mix(middle, mix(p[2], p[3], t), u), v);
    }

    private static double mix(double a, double b, double t) {
        return (1 - t) * a + t * b;
    }

    /** {@code Float.toString} differs between JDKs, and nine digits tell all floats apart. */
    private void append(char command, double... coordinates) {
        data.append(command);
        for (double coordinate : coordinates) {
            data.append(new BigDecimal((float) coordinate, FLOAT_DIGITS).toPlainString())
                    .append(' ');
        }
    }
}
