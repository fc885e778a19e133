package dev.kiln.pipeline.kinds.image.svg;

import dev.kiln.pipeline.kinds.image.svg.dom.Boxes;
import dev.kiln.pipeline.kinds.image.svg.dom.CssColors;
import dev.kiln.pipeline.kinds.image.svg.dom.Document;
import dev.kiln.pipeline.kinds.image.svg.dom.Style;
import dev.kiln.pipeline.kinds.image.svg.dom.SvgElement;
import dev.kiln.pipeline.kinds.image.svg.dom.Transforms;
import dev.kiln.pipeline.kinds.image.svg.raster.Brush;
import dev.kiln.pipeline.kinds.image.svg.raster.LayerLimit;
import dev.kiln.pipeline.kinds.image.svg.raster.RenderNode;
import dev.kiln.pipeline.kinds.image.svg.raster.Surface;
import java.awt.Paint;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.util.Optional;
import java.util.Set;

/**
 * A pattern.
 *
 * @param content is drawn with the tile's corner as its origin
 * @param toUser from that space
 */
record PatternBrush(RenderNode content, double width, double height, AffineTransform toUser, LayerLimit limit)
        implements Brush {
    /** Up to this many tiles are drawn one by one, which keeps them sharp. More are drawn by repeating a bitmap. */
    private static final int MOST_DRAWN_TILES = 16;

    /** Empty if the pattern has no area or no content. */
    static Optional<Brush> of(SceneBuilder scene, Style style, Rectangle2D box) {
        Document.Template template = style.document().template(style.element(), Set.of("pattern"));
        SvgElement element = template.merged();
        Rectangle2D tile = style.region(element, element.hasBoxUnits("patternUnits", true), box, "0", "0");
        if (tile.isEmpty() || template.owner().children.isEmpty()) {
            return Optional.empty();
        }
        Rectangle2D port = new Rectangle2D.Double(0, 0, tile.getWidth(), tile.getHeight());
        AffineTransform toTile = Transforms.viewBox(element)
                .map(viewBox -> Transforms.fit(element, viewBox, port))
                .orElse(
                        element.hasBoxUnits("patternContentUnits", false)
                                ? AffineTransform.getScaleInstance(box.getWidth(), box.getHeight())
                                : new AffineTransform());
        RenderNode content = scene.definition(style.of(template.owner())).transformed(toTile);
        AffineTransform toUser = Transforms.ofPaint(style, element, "patternTransform");
        toUser.translate(tile.getX(), tile.getY());
        return Optional.of(new PatternBrush(content, tile.getWidth(), tile.getHeight(), toUser, scene.layerLimit));
    }

    @Override
    public Paint paint(Rectangle area, AffineTransform toPixels) {
        AffineTransform fromTile = Transforms.product(toPixels, toUser);
        AffineTransform fromGrid = Transforms.product(fromTile, AffineTransform.getScaleInstance(width, height));
        Optional<AffineTransform> toGrid = Transforms.inverse(fromGrid);
        if (toGrid.isEmpty()) {
            return CssColors.CLEAR;
        }
        Rectangle cells = Boxes.pixels(Boxes.grown(Boxes.mapped(area, toGrid.get()), 0.01, 0.01));
        return (long) cells.width * cells.height <= MOST_DRAWN_TILES
                ? drawn(area, cells, fromTile, fromGrid)
                : repeated(fromGrid);
    }

    /** Each pixel belongs to the tile that its centre is in, so no seam shows. */
    private Paint drawn(Rectangle area, Rectangle cells, AffineTransform fromTile, AffineTransform fromGrid) {
        Surface all = new Surface(area);
        for (int row = cells.y; row < cells.getMaxY(); row++) {
            for (int column = cells.x; column < cells.getMaxX(); column++) {
                Shape cell = fromGrid.createTransformedShape(new Rectangle(column, row, 1, 1));
                Rectangle part = Boxes.pixels(cell.getBounds2D()).intersection(area);
                if (!part.isEmpty()) {
                    AffineTransform shift = AffineTransform.getTranslateInstance(column * width, row * height);
                    all.fill(
                            cell,
                            Surface.of(part, content, Transforms.product(fromTile, shift))
                                    .paint(),
                            1,
                            false);
                }
            }
        }
        return all.paint();
    }

    private Paint repeated(AffineTransform fromGrid) {
        int across = wholePixels(Transforms.scaleX(fromGrid));
        int down = wholePixels(Transforms.scaleY(fromGrid));
        Rectangle tile = limit.checked(new Rectangle(across, down), "a pattern", "make its tile smaller");
        return Surface.of(tile, content, AffineTransform.getScaleInstance(across / width, down / height))
                .paint(Transforms.product(fromGrid, AffineTransform.getScaleInstance(1.0 / across, 1.0 / down)), true);
    }

    private static int wholePixels(double length) {
        return (int) Math.max(1, Math.min(Integer.MAX_VALUE, Math.round(length)));
    }
}
