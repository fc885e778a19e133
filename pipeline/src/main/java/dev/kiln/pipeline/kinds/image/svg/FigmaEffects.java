package dev.kiln.pipeline.kinds.image.svg;

import dev.kiln.pipeline.kinds.image.svg.dom.Boxes;
import dev.kiln.pipeline.kinds.image.svg.dom.CssValue;
import dev.kiln.pipeline.kinds.image.svg.dom.Style;
import dev.kiln.pipeline.kinds.image.svg.dom.Style.Axis;
import dev.kiln.pipeline.kinds.image.svg.dom.SvgElement;
import dev.kiln.pipeline.kinds.image.svg.dom.Transforms;
import dev.kiln.pipeline.kinds.image.svg.dom.Vocabulary;
import dev.kiln.pipeline.kinds.image.svg.raster.Brush;
import dev.kiln.pipeline.kinds.image.svg.raster.Gradient;
import dev.kiln.pipeline.kinds.image.svg.raster.Kernels;
import dev.kiln.pipeline.kinds.image.svg.raster.LayerLimit;
import dev.kiln.pipeline.kinds.image.svg.raster.RenderNode;
import dev.kiln.pipeline.kinds.image.svg.raster.Surface;
import java.awt.Color;
import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The two things that Figma exports as a {@code <div>} in a {@code <foreignObject>}: angular gradients and background
 * blurs. All other HTML is refused.
 */
final class FigmaEffects {
    private static final Set<String> PROPERTIES =
            Set.of("width", "height", "opacity", "background-color", "backdrop-filter", "clip-path");

    private FigmaEffects() {}

    static SceneBuilder.Part resolve(SceneBuilder scene, Style style) {
        SvgElement element = style.element();
        Rectangle2D port = style.region(element, false, style.viewport(), "0", "0");
        if (port.isEmpty() || element.children.isEmpty() && !element.hasText()) {
            return SceneBuilder.Part.NOTHING;
        } else if (element.hasText() || element.children.size() != 1) {
            throw Vocabulary.unsupported(element);
        }
        Style div = style.child(element.children.get(0));
        Map<String, CssValue> declared = div.declared();
        if (!div.element().is("html:div")
                || !div.element().children.isEmpty()
                || !PROPERTIES.containsAll(declared.keySet())
                || !Stream.of("width", "height").map(declared::get).allMatch(size -> size != null && size.is("100%"))) {
            throw Vocabulary.unsupported(element);
        }
        CssValue blur = declared.get("backdrop-filter");
        double opacity = div.get("opacity").share();
        if (blur != null && blur.function().equals("blur") && !declared.containsKey("background-color")) {
            RenderNode whole = new RenderNode.Fill(port, Brush.solid(Color.BLACK), opacity, true);
            // The clip's coordinates are relative to the corner of the div.
            RenderNode shape = Masks.clip(scene, div, whole.transformed(shift(port, -1)), port)
                    .transformed(shift(port, 1));
            double deviation = div.length(blur.arguments(), Axis.X);
            if (deviation < 0) {
                throw blur.unsupported();
            }
            RenderNode node = new BackgroundBlur(shape, deviation, blur, scene.layerLimit);
            return new SceneBuilder.Part(SceneBuilder.isVisible(style) ? node : RenderNode.NOTHING, port);
        } else if (blur != null || declared.containsKey("clip-path")) {
            throw Vocabulary.unsupported(element);
        }
        RenderNode node = new RenderNode.Fill(port, conic(div, div.get("background-color"), port), opacity, true);
        return new SceneBuilder.Part(SceneBuilder.isVisible(style) ? node : RenderNode.NOTHING, port);
    }

    private static AffineTransform shift(Rectangle2D port, int sign) {
        return AffineTransform.getTranslateInstance(sign * port.getX(), sign * port.getY());
    }

    /** Reads {@code conic-gradient(from ANGLE, COLOUR ANGLE, ...)}. */
    private static Brush conic(Style style, CssValue value, Rectangle2D port) {
        List<CssValue> words =
                value.function().equals("conic-gradient") ? value.arguments().words() : List.of();
        if (words.size() < 4 || words.size() % 2 != 0 || !words.get(0).is("from")) {
            throw value.unsupported();
        }
        List<Gradient.Stop> stops = new ArrayList<>();
        double offset = Double.NEGATIVE_INFINITY;
        for (int i = 2; i < words.size(); i += 2) {
            offset = Math.max(offset, words.get(i + 1).quantity().degrees() / 360);
            stops.add(new Gradient.Stop(offset, style.color(words.get(i))));
        }
        AffineTransform toUser = AffineTransform.getTranslateInstance(port.getCenterX(), port.getCenterY());
        toUser.concatenate(Transforms.rotation(words.get(1).quantity().degrees()));
        return new Gradient(stops, true, (x, y) -> 0.5 - StrictMath.atan2(x, y) / (2 * Math.PI), toUser);
    }

    /** Blurs what has been drawn behind a shape. */
    private record BackgroundBlur(RenderNode shape, double deviation, CssValue source, LayerLimit limit)
            implements RenderNode {
        @Override
        public @Nullable Rectangle2D extent(AffineTransform toPixels) {
            return shape.extent(toPixels);
        }

        @Override
        public void draw(Surface target, AffineTransform toPixels) {
            Rectangle area = target.under(shape, toPixels);
            if (area.isEmpty()) {
                return;
            }
            double x = deviation * Transforms.scaleX(toPixels);
            double y = deviation * Transforms.scaleY(toPixels);
            Kernels.checkBlur(x, y, source);
            Rectangle read =
                    limit.checked(Boxes.pixels(Boxes.grown(area, 3 * x, 3 * y)), "a background blur", "blur less");
            Surface blurred =
                    Kernels.blur(Surface.of(read, target::nearest), x, y).part(area);
            new Masked(
                            new Fill(area, (part, transform) -> blurred.paint(), 1, false),
                            shape.transformed(toPixels),
                            false)
                    .draw(target, new AffineTransform());
        }

        @Override
        public boolean blends() {
            return true;
        }
    }
}
