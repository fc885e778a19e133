package dev.kiln.pipeline.kinds.image.svg;

import dev.kiln.pipeline.kinds.image.svg.dom.CssValue;
import dev.kiln.pipeline.kinds.image.svg.dom.Style;
import dev.kiln.pipeline.kinds.image.svg.dom.Style.Axis;
import dev.kiln.pipeline.kinds.image.svg.dom.SvgElement;
import dev.kiln.pipeline.kinds.image.svg.dom.Transforms;
import dev.kiln.pipeline.kinds.image.svg.dom.Vocabulary;
import dev.kiln.pipeline.kinds.image.svg.path.BasicShapes;
import dev.kiln.pipeline.kinds.image.svg.path.PathBuilder;
import dev.kiln.pipeline.kinds.image.svg.raster.Brush;
import dev.kiln.pipeline.kinds.image.svg.raster.Gradient;
import dev.kiln.pipeline.kinds.image.svg.raster.RenderNode;
import dev.kiln.pipeline.kinds.image.svg.raster.Stroke;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Gives a shape its fill, stroke and markers. */
final class ShapePainter {
    private static final List<String> NORMAL_ORDER = List.of("fill", "stroke", "markers");

    private final SceneBuilder scene;
    private final Style style;
    private final PathBuilder outline;

    ShapePainter(SceneBuilder scene, Style style) {
        this.scene = scene;
        this.style = style;
        outline = BasicShapes.outline(style);
    }

    static boolean isSmooth(Style style) {
        return !style.keyword("shape-rendering").matches("crispedges|optimizespeed");
    }

    static int windingRule(Style style, String property) {
        return style.keyword(property).equals("evenodd") ? Path2D.WIND_EVEN_ODD : Path2D.WIND_NON_ZERO;
    }

    SceneBuilder.Part shape() {
        Rectangle2D box = outline.box();
        if (box == null || !SceneBuilder.isVisible(style)) {
            return new SceneBuilder.Part(RenderNode.NOTHING, box);
        }
        outline.path.setWindingRule(windingRule(style, "fill-rule"));
        List<RenderNode> nodes = new ArrayList<>();
        for (String step : order()) {
            switch (step) {
                case "fill" -> fill(box).ifPresent(nodes::add);
                case "stroke" -> stroke(box).ifPresent(nodes::add);
                default -> addMarkers(nodes);
            }
        }
        return new SceneBuilder.Part(RenderNode.of(nodes), box);
    }

    private List<String> order() {
        CssValue value = style.get("paint-order");
        if (value.is("normal")) {
            return NORMAL_ORDER;
        }
        List<String> named = value.words().stream().map(CssValue::keyword).toList();
        if (!NORMAL_ORDER.containsAll(named) || Set.copyOf(named).size() < named.size()) {
            throw value.unsupported();
        }
        return Stream.concat(named.stream(), NORMAL_ORDER.stream()).distinct().toList();
    }

    private Optional<RenderNode> fill(Rectangle2D box) {
        return brush(style, "fill", box)
                .map(brush -> new RenderNode.Fill(
                        outline.path, brush, style.get("fill-opacity").share(), isSmooth(style)));
    }

    private Optional<RenderNode> stroke(Rectangle2D box) {
        return brush(style, "stroke", box).flatMap(brush -> Stroke.pen(style, outline.path)
                .map(pen -> new Stroke(
                        outline.path,
                        pen,
                        keepsWidth() ? scene.scale : 0,
                        brush,
                        style.get("stroke-opacity").share(),
                        isSmooth(style))));
    }

    private boolean keepsWidth() {
        boolean keeps = style.keyword("vector-effect").equals("non-scaling-stroke");
        if (keeps && scene.pictures.isNested()) {
            throw style.get("vector-effect")
                    .refusal("is not supported in a file that another one shows", CssValue.REMEDY);
        }
        return keeps;
    }

    private Optional<Brush> brush(Style owner, String property, Rectangle2D box) {
        CssValue value = owner.get(property);
        List<CssValue> words = value.words();
        // Inkscape writes the same colour in a printer's profile after the sRGB one.
        if (words.size() > 1 && words.get(words.size() - 1).function().equals("icc-color")) {
            words.remove(words.size() - 1);
        }
        if (words.get(0).function().equals("url")) {
            if (owner != style) {
                throw value.refusal("is not supported as a context-fill or context-stroke", "use a plain colour");
            }
            Optional<Brush> served =
                    style.document().find(words.remove(0).url()).flatMap(server -> fromPaintServer(server, box));
            if (served.isPresent() || words.isEmpty()) {
                return served;
            }
        }
        if (words.size() > 1) {
            throw value.unsupported();
        }
        CssValue paint = words.get(0);
        return switch (paint.keyword()) {
            case "none" -> Optional.empty();
            case "context-fill", "context-stroke" ->
                Optional.ofNullable(owner.context())
                        .flatMap(context -> brush(context, paint.keyword().substring("context-".length()), box));
            default -> Optional.of(Brush.solid(owner.color(paint)));
        };
    }

    private Optional<Brush> fromPaintServer(SvgElement server, Rectangle2D box) {
        if (Gradient.NAMES.contains(server.name)) {
            return Gradient.of(style.of(server).checked(), box);
        } else if (server.is("pattern")) {
            return PatternBrush.of(scene, style.of(server).checked(), box);
        } else if (server.name.matches("(?i)mesh.*|hatch|solidcolor")) {
            throw Vocabulary.unsupported(server);
        }
        return Optional.empty();
    }

    /** As in browsers, rectangles and ellipses have no markers. */
    private void addMarkers(List<RenderNode> nodes) {
        if (!style.element().name.matches("rect|circle|ellipse")) {
            int last = outline.vertices.size() - 1;
            addMarkers("marker-start", outline.vertices.subList(0, 1), nodes);
            addMarkers("marker-mid", outline.vertices.subList(1, last), nodes);
            addMarkers("marker-end", outline.vertices.subList(last, last + 1), nodes);
        }
    }

    private void addMarkers(String property, List<PathBuilder.Vertex> vertices, List<RenderNode> nodes) {
        style.target(property, "marker").ifPresent(marker -> {
            CssValue orient = marker.element().get("orient", "0");
            for (PathBuilder.Vertex vertex : vertices) {
                double degrees =
                        switch (orient.text()) {
                            case "auto" -> vertex.degrees();
                            case "auto-start-reverse" -> vertex.degrees() + (property.equals("marker-start") ? 180 : 0);
                            default -> orient.quantity().degrees();
                        };
                AffineTransform place = AffineTransform.getTranslateInstance(vertex.x, vertex.y);
                place.concatenate(Transforms.rotation(degrees));
                nodes.add(marker(marker.inContext(style)).transformed(place));
            }
        });
    }

    /** A marker with its reference point at the origin. */
    private RenderNode marker(Style marker) {
        SvgElement element =
                marker.without("opacity", "clip-path", "mask", "filter").element();
        Rectangle2D port = new Rectangle2D.Double(
                0,
                0,
                marker.length(element.get("markerWidth", "3"), Axis.X),
                marker.length(element.get("markerHeight", "3"), Axis.Y));
        if (port.isEmpty()) {
            return RenderNode.NOTHING;
        }
        AffineTransform fit =
                Transforms.fit(element, Transforms.viewBox(element).orElse(port), port);
        Point2D tip =
                fit.transform(new Point2D.Double(marker.length("refX", Axis.X), marker.length("refY", Axis.Y)), null);
        double unit = 1;
        if (element.choice("markerUnits", "strokeWidth", "userSpaceOnUse").equals("strokeWidth")) {
            if (keepsWidth()) {
                throw style.get("vector-effect").refusal("is not supported together with markers", CssValue.REMEDY);
            }
            unit = style.lengths("stroke-width")[0];
        }
        return SceneBuilder.withinPort(marker, scene.definition(marker).transformed(fit), port)
                .transformed(new AffineTransform(unit, 0, 0, unit, -unit * tip.getX(), -unit * tip.getY()));
    }
}
