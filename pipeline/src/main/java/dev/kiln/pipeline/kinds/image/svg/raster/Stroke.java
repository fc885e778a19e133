package dev.kiln.pipeline.kinds.image.svg.raster;

import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.kinds.image.svg.dom.Boxes;
import dev.kiln.pipeline.kinds.image.svg.dom.Style;
import dev.kiln.pipeline.kinds.image.svg.dom.Transforms;
import java.awt.BasicStroke;
import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import java.awt.geom.FlatteningPathIterator;
import java.awt.geom.Path2D;
import java.awt.geom.PathIterator;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A stroked path.
 *
 * @param pixelsPerUnit how wide a unit of the pen is if it keeps its size under transforms, and else 0
 */
public record Stroke(Path2D path, BasicStroke pen, double pixelsPerUnit, Brush brush, double opacity, boolean smooth)
        implements RenderNode {
    private static final double TOLERANCE_PIXELS = 0.02;
    private static final int MOST_HALVINGS = 12;
    private static final int MOST_DASHES = 100_000;

    /** Java2D keeps dashes as floats, and adds them up. */
    private static final double LONGEST_DASH = 1e30;

    static {
        // Later JDKs skip the joins of a stroke that are smaller than this. JDK 17 draws them all, and the others must
        // match it.
        System.getProperties().putIfAbsent("sun.java2d.renderer.stroker.joinError", "0");
    }

    /** The pen that a style asks for, unless its width is 0. */
    public static Optional<BasicStroke> pen(Style style, Path2D path) {
        double width = style.lengths("stroke-width")[0];
        double miterLimit = style.get("stroke-miterlimit").number();
        if (width < 0) {
            throw style.get("stroke-width").unsupported();
        } else if (miterLimit < 0) {
            throw style.get("stroke-miterlimit").unsupported();
        }
        // Java2D numbers them in this order.
        int cap = List.of("butt", "round", "square").indexOf(style.keyword("stroke-linecap"));
        int join = List.of("miter", "round", "bevel").indexOf(style.keyword("stroke-linejoin"));
        double[] lengths = style.get("stroke-dasharray").is("none") ? new double[0] : style.lengths("stroke-dasharray");
        double period = Arrays.stream(lengths).sum() * (1 + lengths.length % 2);
        float[] dashes = null;
        double phase = 0;
        if (period > 0 && Arrays.stream(lengths).allMatch(length -> length >= 0)) {
            double total = length(path);
            double stated = style.element().number("pathLength", 0);
            double unit = stated > 0 && total > 0 ? total / stated : 1;
            dashes = new float[lengths.length * (1 + lengths.length % 2)];
            for (int i = 0; i < dashes.length; i++) {
                dashes[i] = (float) Math.min(LONGEST_DASH, lengths[i % lengths.length] * unit);
            }
            if (!(Arrays.stream(lengths).max().orElse(0) * unit >= Float.MIN_NORMAL)) {
                throw tooManyDashes().orAt(style.get("stroke-dasharray").where());
            }
            phase = (style.lengths("stroke-dashoffset")[0] % period + period) % period * unit;
        }
        return width == 0
                ? Optional.empty()
                : Optional.of(new BasicStroke(
                        (float) width, cap, join, (float) Math.max(1, miterLimit), dashes, (float) phase));
    }

    private static double length(Path2D path) {
        Rectangle2D hull = Fill.hull(path, new AffineTransform());
        double[] to = new double[6];
        Point2D start = new Point2D.Double();
        Point2D from = start;
        double length = 0;
        PathIterator lines = path.getPathIterator(null, (hull.getWidth() + hull.getHeight()) * 1e-6);
        for (; !lines.isDone(); lines.next()) {
            int type = lines.currentSegment(to);
            Point2D next = type == PathIterator.SEG_CLOSE ? start : new Point2D.Double(to[0], to[1]);
            start = type == PathIterator.SEG_MOVETO ? next : start;
            length += type == PathIterator.SEG_MOVETO ? 0 : from.distance(next);
            from = next;
        }
        return length;
    }

    /** From the space in which the pen is round to pixels. */
    private AffineTransform penToPixels(AffineTransform toPixels) {
        return pixelsPerUnit > 0 ? AffineTransform.getScaleInstance(pixelsPerUnit, pixelsPerUnit) : toPixels;
    }

    @Override
    public Rectangle2D extent(AffineTransform toPixels) {
        double miter = pen.getLineJoin() == BasicStroke.JOIN_MITER ? pen.getMiterLimit() : 1;
        double reach = pen.getLineWidth() / 2 * Math.max(miter, Math.sqrt(2));
        Rectangle2D nib = Boxes.mapped(new Rectangle2D.Double(0, 0, reach, reach), penToPixels(toPixels));
        return Boxes.grown(Fill.hull(path, toPixels), nib.getWidth(), nib.getHeight());
    }

    @Override
    public void draw(Surface target, AffineTransform toPixels) {
        Rectangle area = target.under(this, toPixels);
        if (area.isEmpty()) {
            return;
        }
        AffineTransform fromPen = penToPixels(toPixels);
        AffineTransform toPen = pixelsPerUnit > 0
                ? Transforms.product(Transforms.inverse(fromPen).orElseThrow(), toPixels)
                : new AffineTransform();
        double scale = Math.max(Transforms.scaleX(fromPen), Transforms.scaleY(fromPen));
        // JDKs stroke curves differently, so curves are flattened first. A wide pen magnifies errors in direction, and
        // needs a finer tolerance, but only as far from the path as the stroke can be seen.
        Rectangle2D both = Fill.hull(path, toPixels).createUnion(area);
        double seenWidth = Math.min(pen.getLineWidth() * scale, 2 * (both.getWidth() + both.getHeight()));
        double tolerance = TOLERANCE_PIXELS / scale / Math.max(1, seenWidth);
        Path2D lines = withoutEmptyLines(
                new FlatteningPathIterator(path.getPathIterator(toPen), tolerance, MOST_HALVINGS), tolerance / 100);
        checkDashes(lines);
        target.fill(
                fromPen.createTransformedShape(pen.createStrokedShape(lines)),
                brush.paint(area, toPixels),
                opacity,
                smooth);
    }

    /** Counts in the pen's space, since a pen that keeps its size makes more dashes on a path that is enlarged. */
    private void checkDashes(Path2D lines) {
        float[] dashes = pen.getDashArray();
        if (dashes != null) {
            double period = IntStream.range(0, dashes.length)
                    .mapToDouble(i -> dashes[i])
                    .sum();
            if (!(length(lines) / period * dashes.length / 2 <= MOST_DASHES)) {
                throw tooManyDashes();
            }
        }
    }

    private static BakeException tooManyDashes() {
        return new BakeException("a stroke has more than " + MOST_DASHES + " dashes", "make them longer");
    }

    /**
     * Drops lines of almost no length, since JDKs differ on their joins and their direction is rounding noise. A
     * contour's first line is kept, since it may be a dot.
     */
    private static Path2D withoutEmptyLines(PathIterator lines, double least) {
        Path2D result = new Path2D.Double();
        int previous = PathIterator.SEG_MOVETO;
        Point2D start = new Point2D.Double();
        for (double[] to = new double[6]; !lines.isDone(); lines.next()) {
            int type = lines.currentSegment(to);
            if (type == PathIterator.SEG_MOVETO) {
                result.moveTo(to[0], to[1]);
                start = result.getCurrentPoint();
            } else if (type == PathIterator.SEG_CLOSE) {
                result.closePath();
            } else if (result.getCurrentPoint().distance(to[0], to[1]) > least) {
                boolean home = start.distance(to[0], to[1]) <= least;
                result.lineTo(home ? start.getX() : to[0], home ? start.getY() : to[1]);
            } else if (previous == PathIterator.SEG_MOVETO) {
                result.lineTo(start.getX(), start.getY());
            }
            previous = type;
        }
        return result;
    }
}
