package dev.kiln.pipeline.kinds.image;

import com.github.weisj.jsvg.renderer.output.Output;
import com.github.weisj.jsvg.renderer.output.impl.Graphics2DOutput;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.PathIterator;

/** Strokes a curve as short lines, since each JDK finds the sides of a curve's stroke in its own way. */
final class SvgOutput extends Graphics2DOutput {
    private static final double TOLERANCE_PIXELS = 0.02;

    static {
        // Later JDKs leave out the joins of a stroke that are smaller than this, and JDK 17 draws them all.
        System.getProperties().putIfAbsent("sun.java2d.renderer.stroker.joinError", "0");
    }

    private SvgOutput(Graphics2D graphics) {
        super(graphics);
    }

    /** An output with the library's own rendering hints. */
    static Output of(Graphics2D graphics) {
        return new SvgOutput(((Graphics2DOutput) Output.createForGraphics(graphics)).graphics());
    }

    @Override
    public Output createChild() {
        return new SvgOutput((Graphics2D) graphics().create());
    }

    @Override
    public void drawShape(Shape shape) {
        AffineTransform toPixels = transform();
        double scale = Math.max(
                Math.abs(toPixels.getScaleX()) + Math.abs(toPixels.getShearX()),
                Math.abs(toPixels.getScaleY()) + Math.abs(toPixels.getShearY()));
        super.drawShape(withoutEmptyLines(shape.getPathIterator(null, TOLERANCE_PIXELS / scale)));
    }

    /** JDKs differ on the joins beside a line of no length. A contour's first line stays, since it may be a dot. */
    private static Path2D withoutEmptyLines(PathIterator lines) {
        Path2D path = new Path2D.Double();
        int previous = PathIterator.SEG_MOVETO;
        for (double[] to = new double[6]; !lines.isDone(); lines.next()) {
            int type = lines.currentSegment(to);
            if (type == PathIterator.SEG_MOVETO) {
                path.moveTo(to[0], to[1]);
            } else if (type == PathIterator.SEG_CLOSE) {
                path.closePath();
            } else if (previous == PathIterator.SEG_MOVETO
                    || path.getCurrentPoint().distanceSq(to[0], to[1]) > 0) {
                path.lineTo(to[0], to[1]);
            }
            previous = type;
        }
        return path;
    }
}
