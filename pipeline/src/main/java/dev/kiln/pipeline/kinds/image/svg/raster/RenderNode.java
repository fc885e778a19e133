package dev.kiln.pipeline.kinds.image.svg.raster;

import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.baker.Location;
import dev.kiln.pipeline.kinds.image.svg.dom.Boxes;
import dev.kiln.pipeline.kinds.image.svg.dom.Transforms;
import java.awt.Color;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.PathIterator;
import java.awt.geom.Rectangle2D;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A part of the picture, with all its styles and references resolved. */
public interface RenderNode {
    RenderNode NOTHING = new Group(new AffineTransform(), List.of());

    /** A rectangle that holds all that this draws, or null if it draws nothing. */
    @Nullable
    Rectangle2D extent(AffineTransform toPixels);

    /** The pixels that this can touch. */
    default Rectangle pixels(AffineTransform toPixels) {
        Rectangle2D extent = extent(toPixels);
        return extent == null ? new Rectangle() : Boxes.pixels(extent);
    }

    void draw(Surface target, AffineTransform toPixels);

    /** Whether this reads what lies behind it, so that drawing it on a surface of its own would change the result. */
    default boolean blends() {
        return false;
    }

    default RenderNode transformed(AffineTransform transform) {
        return transform.isIdentity() ? this : new Group(transform, List.of(this));
    }

    default RenderNode clipped(Shape shape) {
        return new Masked(this, new Fill(shape, Brush.solid(Color.BLACK), 1, true), false);
    }

    static RenderNode of(List<RenderNode> children) {
        return children.size() == 1 ? children.get(0) : new Group(new AffineTransform(), children);
    }

    /** Nodes that are drawn in turn. */
    record Group(AffineTransform transform, List<RenderNode> children) implements RenderNode {
        @Override
        public @Nullable Rectangle2D extent(AffineTransform toPixels) {
            AffineTransform inner = Transforms.product(toPixels, transform);
            Rectangle2D extent = null;
            for (RenderNode child : children) {
                extent = Boxes.union(extent, child.extent(inner));
            }
            return extent;
        }

        @Override
        public void draw(Surface target, AffineTransform toPixels) {
            AffineTransform inner = Transforms.product(toPixels, transform);
            if (Transforms.inverse(inner).isPresent()) {
                children.forEach(child -> child.draw(target, inner));
            }
        }

        @Override
        public boolean blends() {
            return children.stream().anyMatch(RenderNode::blends);
        }
    }

    /** What an element draws. A limit that is passed while it is drawn is reported at the element's line. */
    record Located(RenderNode content, Location where) implements RenderNode {
        @Override
        public @Nullable Rectangle2D extent(AffineTransform toPixels) {
            return content.extent(toPixels);
        }

        @Override
        public void draw(Surface target, AffineTransform toPixels) {
            try {
                content.draw(target, toPixels);
            } catch (BakeException fault) {
                throw fault.orAt(where);
            }
        }

        @Override
        public boolean blends() {
            return content.blends();
        }
    }

    /** A painted area. */
    record Fill(Shape shape, Brush brush, double opacity, boolean smooth) implements RenderNode {
        @Override
        public Rectangle2D extent(AffineTransform toPixels) {
            return hull(shape, toPixels);
        }

        @Override
        public void draw(Surface target, AffineTransform toPixels) {
            Rectangle area = target.under(this, toPixels);
            if (!area.isEmpty()) {
                target.fill(toPixels.createTransformedShape(shape), brush.paint(area, toPixels), opacity, smooth);
            }
        }

        /** The box of the control points, which unlike {@link Shape#getBounds2D} is the same on each JDK. */
        static Rectangle2D hull(Shape shape, AffineTransform transform) {
            Rectangle2D hull = null;
            double[] points = new double[6];
            for (PathIterator edges = shape.getPathIterator(transform); !edges.isDone(); edges.next()) {
                int type = edges.currentSegment(points);
                hull = hull == null ? new Rectangle2D.Double(points[0], points[1], 0, 0) : hull;
                // A segment's type is also its number of points.
                for (int i = 0; type != PathIterator.SEG_CLOSE && i < Math.max(1, type); i++) {
                    hull.add(points[2 * i], points[2 * i + 1]);
                }
            }
            return hull == null ? new Rectangle2D.Double() : hull;
        }
    }

    /** Content that shows as far as a mask is opaque or, with {@code byLuminance}, bright. A clip is a mask too. */
    record Masked(RenderNode content, RenderNode mask, boolean byLuminance) implements RenderNode {
        @Override
        public @Nullable Rectangle2D extent(AffineTransform toPixels) {
            Rectangle2D inner = content.extent(toPixels);
            Rectangle2D open = mask.extent(toPixels);
            return inner == null || open == null || !inner.intersects(open) ? null : inner.createIntersection(open);
        }

        @Override
        public void draw(Surface target, AffineTransform toPixels) {
            Rectangle area = target.under(this, toPixels);
            if (area.isEmpty()) {
                return;
            }
            Surface layer = Surface.of(area, content, toPixels);
            layer.mix(Surface.of(area, mask, toPixels), (veil, color) -> {
                double share = byLuminance ? ColorFilters.luminance(veil) : veil[Surface.ALPHA];
                for (int channel = 0; channel < color.length; channel++) {
                    color[channel] *= share;
                }
            });
            target.draw(layer, 1);
        }
    }

    /** Content that is cut off at a viewport. Unlike a clip path, that lets it blend with what lies behind. */
    record Cropped(RenderNode content, Rectangle2D port) implements RenderNode {
        @Override
        public @Nullable Rectangle2D extent(AffineTransform toPixels) {
            return content.clipped(port).extent(toPixels);
        }

        @Override
        public void draw(Surface target, AffineTransform toPixels) {
            Rectangle area = target.under(this, toPixels);
            if (area.isEmpty()) {
                return;
            }
            Surface drawn = target.part(area);
            content.draw(drawn, toPixels);
            Surface open = Surface.of(area, new Fill(port, Brush.solid(Color.BLACK), 1, true), toPixels);
            drawn.mix(open, (share, color) -> Arrays.setAll(color, i -> color[i] * share[Surface.ALPHA]));
            target.mix(open, (share, color) -> Arrays.setAll(color, i -> color[i] * (1 - share[Surface.ALPHA])));
            target.mix(drawn, BlendMode.PLUS_LIGHTER.mix(1));
        }

        @Override
        public boolean blends() {
            return content.blends();
        }
    }

    /** Content that is first drawn on its own surface, and then composited as a whole. */
    record Isolated(RenderNode content, double opacity, BlendMode mode) implements RenderNode {
        @Override
        public @Nullable Rectangle2D extent(AffineTransform toPixels) {
            return content.extent(toPixels);
        }

        @Override
        public void draw(Surface target, AffineTransform toPixels) {
            Rectangle area = target.under(this, toPixels);
            if (area.isEmpty()) {
                return;
            }
            Surface layer = Surface.of(area, content, toPixels);
            if (blends()) {
                target.mix(layer, mode.mix(opacity));
            } else {
                target.draw(layer, opacity);
            }
        }

        @Override
        public boolean blends() {
            return mode != BlendMode.NORMAL;
        }
    }
}
