package dev.kiln.pipeline.kinds.image.svg;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.baker.SourceFile;
import dev.kiln.pipeline.internal.baker.MemoryFile;
import dev.kiln.pipeline.kinds.image.svg.dom.CssValue;
import dev.kiln.pipeline.kinds.image.svg.dom.Style;
import dev.kiln.pipeline.kinds.image.svg.dom.Style.Axis;
import dev.kiln.pipeline.kinds.image.svg.dom.SvgElement;
import dev.kiln.pipeline.kinds.image.svg.dom.Transforms;
import dev.kiln.pipeline.kinds.image.svg.dom.Urls;
import dev.kiln.pipeline.kinds.image.svg.raster.Bitmap;
import dev.kiln.pipeline.kinds.image.svg.raster.RenderNode;
import dev.kiln.pipeline.kinds.image.svg.raster.Surface;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.Base64;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;

/** The images that an SVG file embeds or links to. */
final class LinkedImages {
    private static final int MOST_NESTING = 8;

    /** Has a scheme or a drive, or starts at a root. */
    private static final Pattern ABSOLUTE = Pattern.compile("[a-zA-Z][a-zA-Z0-9+.-]*:|[/\\\\]");

    private final SceneBuilder scene;
    private final SvgFile.Links links;
    private final Map<SvgElement, Picture> loaded = new IdentityHashMap<>();
    private int nesting;

    /**
     * @param elements how many it draws, if it is an SVG file
     * @param node draws it, smoothly or with hard pixels
     */
    private record Picture(Rectangle2D size, int elements, Function<Boolean, RenderNode> node) {}

    LinkedImages(SceneBuilder scene, SvgFile.Links links) {
        this.scene = scene;
        this.links = links;
    }

    /** Whether the current file is an SVG file that another one shows. */
    boolean isNested() {
        return nesting > 0;
    }

    SceneBuilder.Part image(Style style) {
        if (style.element().find("href").isEmpty()) {
            return SceneBuilder.Part.NOTHING;
        }
        Picture picture = picture(style);
        Rectangle2D size = picture.size;
        Optional<Double> width = side(style, "width", Axis.X);
        Optional<Double> height = side(style, "height", Axis.Y);
        double scale = width.map(side -> side / size.getWidth())
                .or(() -> height.map(side -> side / size.getHeight()))
                .orElse(1.0);
        Rectangle2D port = new Rectangle2D.Double(
                style.length("x", Axis.X),
                style.length("y", Axis.Y),
                width.orElse(size.getWidth() * scale),
                height.orElse(size.getHeight() * scale));
        return port.isEmpty()
                ? SceneBuilder.Part.NOTHING
                : new SceneBuilder.Part(
                        SceneBuilder.isVisible(style) ? fitted(picture, style, port) : RenderNode.NOTHING, port);
    }

    private static Optional<Double> side(Style style, String name, Axis axis) {
        return style.element().find(name).filter(value -> !value.is("auto")).map(value -> style.length(value, axis));
    }

    /** The picture of an {@code <image>} or {@code <feImage>}, fitted into a rectangle. */
    RenderNode fitted(Style style, Rectangle2D port) {
        return fitted(picture(style), style, port);
    }

    private static RenderNode fitted(Picture picture, Style style, Rectangle2D port) {
        AffineTransform fit = Transforms.fit(style.element(), picture.size, port);
        boolean smooth = !style.keyword("image-rendering").matches("optimizespeed|pixelated|crisp-edges");
        RenderNode node = picture.node.apply(smooth).transformed(fit);
        return style.element().get("preserveAspectRatio", "").text().endsWith("slice") ? node.clipped(port) : node;
    }

    private Picture picture(Style style) {
        Picture picture = loaded.get(style.element());
        if (picture == null) {
            CssValue address = style.element().get("href", "");
            SourceFile file = address.text().startsWith("data:") ? embedded(address, style) : linked(address, style);
            try {
                picture = load(file);
            } catch (BakeException fault) {
                throw isNested() ? fault : style.element().refusal("in this image, " + fault.problem(), fault.remedy());
            }
            loaded.put(style.element(), picture);
        } else {
            scene.count(picture.elements, style.element());
        }
        return picture;
    }

    /** Decodes a data URL. Its media type is ignored, since exporters get it wrong. */
    private static SourceFile embedded(CssValue address, Style style) {
        String[] typeAndData = address.text().split(",", 2);
        try {
            String data = typeAndData.length < 2 ? "" : typeAndData[1];
            data = data.contains("%") ? Urls.decode(data) : data;
            return new MemoryFile(
                    style.document().file.name(),
                    typeAndData[0].strip().endsWith("base64")
                            ? Base64.getDecoder().decode(data.replaceAll("\\s+", ""))
                            : data.getBytes(UTF_8));
        } catch (IllegalArgumentException e) {
            throw address.refusal("is no valid base64", "embed the image again");
        }
    }

    private SourceFile linked(CssValue address, Style style) {
        if (ABSOLUTE.matcher(address.text()).lookingAt() || style.document().file instanceof MemoryFile) {
            throw address.refusal(
                    "is no path from a file in the source folders",
                    "embed the image, or link to it by a relative path");
        }
        try {
            return links.find(style.document().file, Urls.decode(address.text()))
                    .orElseThrow(() -> address.refusal("leads to no file", "correct the path, or embed the image"));
        } catch (BakeException fault) {
            throw fault.orAt(address.where());
        }
    }

    private Picture load(SourceFile file) {
        Optional<BufferedImage> raster = links.decode(file);
        if (raster.isPresent()) {
            Surface layer = new Surface(raster.get().getRaster().getBounds());
            layer.image.createGraphics().drawImage(raster.get(), 0, 0, null);
            return new Picture(
                    layer.area, 0, smooth -> new RenderNode.Fill(layer.area, new Bitmap(layer, smooth), 1, true));
        } else if (nesting == MOST_NESTING) {
            throw new BakeException(
                    "SVG files show each other more than " + MOST_NESTING + " deep", "remove the link that leads back");
        }
        nesting++;
        try {
            int before = scene.count();
            SvgFile inner = new SvgFile(file);
            Rectangle2D size = new Rectangle2D.Double(0, 0, inner.width(), inner.height());
            RenderNode node =
                    size.isEmpty() ? RenderNode.NOTHING : inner.resolve(scene).clipped(size);
            return new Picture(size, scene.count() - before, smooth -> node);
        } finally {
            nesting--;
        }
    }
}
