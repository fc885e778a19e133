package dev.kiln.pipeline.kinds.image.svg;

import dev.kiln.pipeline.baker.SourceFile;
import dev.kiln.pipeline.kinds.image.svg.dom.Document;
import dev.kiln.pipeline.kinds.image.svg.dom.Style;
import dev.kiln.pipeline.kinds.image.svg.dom.Style.Axis;
import dev.kiln.pipeline.kinds.image.svg.dom.Transforms;
import dev.kiln.pipeline.kinds.image.svg.raster.BlendMode;
import dev.kiln.pipeline.kinds.image.svg.raster.Brush;
import dev.kiln.pipeline.kinds.image.svg.raster.LayerLimit;
import dev.kiln.pipeline.kinds.image.svg.raster.RenderNode;
import dev.kiln.pipeline.kinds.image.svg.raster.Surface;
import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Optional;

/** An SVG file, drawn with no display, no system font and no network. Every fault is a {@code BakeException}. */
public final class SvgFile {
    /** The size that a browser gives a picture which states none. */
    private static final Rectangle2D UNSTATED = new Rectangle2D.Double(0, 0, 300, 150);

    /** How the images in an SVG file are found and decoded. */
    public interface Links {
        /** The file at a path relative to {@code from}. */
        Optional<SourceFile> find(SourceFile from, String path);

        /** The pixels of a file, with straight alpha; empty if it is an SVG file. */
        Optional<BufferedImage> decode(SourceFile file);
    }

    private final Style root;
    private final Rectangle2D size;

    public SvgFile(SourceFile file) {
        Document document = new Document(file);
        Optional<Rectangle2D> viewBox = Transforms.viewBox(document.root);
        Style style = new Style(document, document.root, null, null, UNSTATED);
        Optional<Double> width = side(style, "width", Axis.X);
        Optional<Double> height = side(style, "height", Axis.Y);
        // A side that is not stated as a length follows from the view box.
        Rectangle2D shape = viewBox.orElse(UNSTATED);
        double scale = viewBox.isEmpty()
                ? 1
                : width.map(side -> side / shape.getWidth())
                        .or(() -> height.map(side -> side / shape.getHeight()))
                        .orElse(1.0);
        size = new Rectangle2D.Double(
                0, 0, width.orElse(shape.getWidth() * scale), height.orElse(shape.getHeight() * scale));
        root = style.within(size);
    }

    private static Optional<Double> side(Style style, String name, Axis axis) {
        return style.element()
                .find(name)
                .filter(value -> !value.is("auto") && !value.text().endsWith("%"))
                .map(value -> style.length(value, axis));
    }

    /** In CSS pixels, 96 to the inch. */
    public double width() {
        return size.getWidth();
    }

    public double height() {
        return size.getHeight();
    }

    /** The picture, stretched to a size in pixels. */
    public BufferedImage draw(int width, int height, Links links) {
        AffineTransform toPixels = AffineTransform.getScaleInstance(width / width(), height / height());
        RenderNode picture =
                resolve(new SceneBuilder(links, toPixels.getScaleX(), LayerLimit.forPicture(width, height)));
        return Surface.of(new Rectangle(width, height), picture, toPixels).image;
    }

    /** The picture in CSS pixels. Its blend modes do not see the background. */
    RenderNode resolve(SceneBuilder scene) {
        RenderNode picture = scene.element(root).node();
        RenderNode background =
                new RenderNode.Fill(size, Brush.solid(root.color(root.get("background-color"))), 1, false);
        return root.declared().containsKey("background-color")
                ? RenderNode.of(List.of(background, new RenderNode.Isolated(picture, 1, BlendMode.NORMAL)))
                : picture;
    }
}
