package dev.kiln.pipeline.kinds.image.svg;

import dev.kiln.pipeline.kinds.image.svg.dom.Boxes;
import dev.kiln.pipeline.kinds.image.svg.dom.CssValue;
import dev.kiln.pipeline.kinds.image.svg.dom.Style;
import dev.kiln.pipeline.kinds.image.svg.dom.Style.Axis;
import dev.kiln.pipeline.kinds.image.svg.dom.SvgElement;
import dev.kiln.pipeline.kinds.image.svg.dom.Transforms;
import dev.kiln.pipeline.kinds.image.svg.dom.Vocabulary;
import dev.kiln.pipeline.kinds.image.svg.path.BasicShapes;
import dev.kiln.pipeline.kinds.image.svg.raster.BlendMode;
import dev.kiln.pipeline.kinds.image.svg.raster.LayerLimit;
import dev.kiln.pipeline.kinds.image.svg.raster.RenderNode;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Resolves elements into nodes. Only what is drawn is looked at, so a hidden layer may hold anything. */
final class SceneBuilder {
    private static final int MOST_DEPTH = 256;
    private static final int MOST_ELEMENTS = 1_000_000;

    /** A pattern's content is drawn for each of several tiles, so the work multiplies with each level. */
    private static final int MOST_PATTERN_DEPTH = 4;

    /**
     * A resolved element.
     *
     * @param box the bounding box of its geometry, without strokes and effects
     */
    record Part(RenderNode node, @Nullable Rectangle2D box) {
        static final Part NOTHING = new Part(RenderNode.NOTHING, null);

        Part transformed(AffineTransform transform) {
            return transform.isIdentity()
                    ? this
                    : new Part(node.transformed(transform), box == null ? null : Boxes.mapped(box, transform));
        }
    }

    final LinkedImages pictures;

    /** The picture's pixels for each CSS pixel. */
    final double scale;

    final LayerLimit layerLimit;

    private final Set<SvgElement> open = new HashSet<>();
    private int count;

    SceneBuilder(SvgFile.Links links, double scale, LayerLimit layerLimit) {
        pictures = new LinkedImages(this, links);
        this.scale = scale;
        this.layerLimit = layerLimit;
    }

    /**
     * Runs {@code work} for an element. It refuses circular references, and references that multiply beyond the limits.
     */
    <T> T enter(SvgElement element, Supplier<T> work) {
        if (!open.add(element)) {
            throw element.refusal(
                    "this <" + element.name + "> refers to itself", "remove the reference that leads back to it");
        } else if (open.size() > MOST_DEPTH) {
            throw element.refusal(
                    "elements and references nest more than " + MOST_DEPTH + " deep", "ungroup or unlink some of them");
        } else if (element.is("pattern")
                && open.stream().filter(outer -> outer.is("pattern")).count() > MOST_PATTERN_DEPTH) {
            throw element.refusal(
                    "patterns are painted with patterns more than " + MOST_PATTERN_DEPTH + " deep",
                    "export the image as a PNG");
        }
        count(1, element);
        T result = work.get();
        open.remove(element);
        return result;
    }

    /** The number of elements that have been drawn so far. */
    int count() {
        return count;
    }

    /** Counts the elements that {@code cause} draws. */
    void count(int elements, SvgElement cause) {
        count += elements;
        if (count > MOST_ELEMENTS) {
            throw cause.refusal("more than " + MOST_ELEMENTS + " elements are drawn", "export the image as a PNG");
        }
    }

    /** Gives a node's faults the line of its element. In a file that another shows, they get that of the image. */
    RenderNode located(RenderNode node, SvgElement element) {
        return pictures.isNested() ? node : new RenderNode.Located(node, element.where);
    }

    Part element(Style style) {
        return Vocabulary.drawsNothing(style.element()) || !isShown(style)
                ? Part.NOTHING
                : enter(style.element(), () -> finished(style.checked(), content(style)));
    }

    /** The content of a mask, a pattern or a marker. */
    RenderNode definition(Style style) {
        return enter(style.element(), () -> children(style.checked()).node);
    }

    static boolean isShown(Style style) {
        return !style.get("display").is("none") && meetsConditions(style.element());
    }

    static boolean isVisible(Style style) {
        return style.keyword("visibility").equals("visible");
    }

    /**
     * Evaluates conditional attributes. No extension is supported, which skips Illustrator's private copy of the
     * drawing, and the language is English.
     */
    private static boolean meetsConditions(SvgElement element) {
        String languages = element.attributes.getOrDefault("systemLanguage", "en");
        return !element.attributes.containsKey("requiredExtensions")
                && Stream.of(languages.split(",")).anyMatch(tag -> tag.strip().matches("(?i)en(-.*)?"));
    }

    private Part content(Style style) {
        SvgElement element = style.element();
        if (BasicShapes.NAMES.contains(element.name)) {
            return new ShapePainter(this, style).shape();
        }
        return switch (element.name) {
            case "g", "a" -> children(style);
            case "svg" -> viewport(style, element.parent == null ? style.viewport() : port(style, element));
            case "use" -> use(style);
            case "switch" ->
                element.children.stream()
                        .filter(child -> !Vocabulary.drawsNothing(child) && meetsConditions(child))
                        .findFirst()
                        .map(child -> element(style.child(child)))
                        .orElse(Part.NOTHING);
            case "image" -> pictures.image(style);
            case "foreignObject" -> FigmaEffects.resolve(this, style);
            case "text", "flowRoot" -> {
                refuseText(style);
                yield Part.NOTHING;
            }
            default -> throw Vocabulary.unsupported(element);
        };
    }

    /** Refuses text, unless it is empty, as editors often leave it. */
    static void refuseText(Style style) {
        SvgElement text = style.element();
        if (text.hasText() || text.children.stream().anyMatch(child -> child.is("tref"))) {
            throw text.refusal(
                    "<" + text.name + "> is not supported, since its shapes depend on the fonts of a machine",
                    "convert the text to paths (outlines, curves) when you export");
        }
    }

    private Part children(Style style) {
        return children(style, this::element);
    }

    static Part children(Style style, Function<Style, Part> resolve) {
        List<RenderNode> nodes = new ArrayList<>();
        Rectangle2D box = null;
        for (SvgElement child : style.element().children) {
            Part part = resolve.apply(style.child(child));
            nodes.add(part.node);
            box = Boxes.union(box, part.box);
        }
        return new Part(RenderNode.of(nodes), box);
    }

    private Part use(Style style) {
        Optional<SvgElement> target = style.element().find("href").flatMap(style.document()::find);
        if (target.isEmpty()) {
            return Part.NOTHING;
        }
        Style used = style.child(target.get()).inContext(style);
        if (!target.get().is("symbol") && !target.get().is("svg")) {
            return element(used);
        } else if (target.get().is("svg") && !isShown(used)) {
            return Part.NOTHING;
        }
        return enter(target.get(), () -> finished(used.checked(), viewport(used, port(used, style.element()))));
    }

    /**
     * Returns the viewport of an inner {@code <svg>} or a {@code <symbol>}, whose size a {@code <use>} may override.
     */
    private static Rectangle2D port(Style style, SvgElement user) {
        SvgElement element = style.element();
        if (element.is("symbol")) {
            style.without("display", "transform");
            element.find("refX").or(() -> element.find("refY")).ifPresent(value -> {
                throw value.refusal("is not supported on <symbol>", "place the symbol with its <use>");
            });
        }
        return new Rectangle2D.Double(
                style.length("x", Axis.X),
                style.length("y", Axis.Y),
                style.length(user.find("width").orElse(element.get("width", "100%")), Axis.X),
                style.length(user.find("height").orElse(element.get("height", "100%")), Axis.Y));
    }

    private Part viewport(Style style, Rectangle2D port) {
        if (port.isEmpty()) {
            return Part.NOTHING;
        }
        Rectangle2D viewBox = Transforms.viewBox(style.element())
                .orElse(new Rectangle2D.Double(0, 0, port.getWidth(), port.getHeight()));
        AffineTransform fit = Transforms.fit(style.element(), viewBox, port);
        Part part = children(style.within(viewBox)).transformed(fit);
        if (style.parent() == null) {
            return new Part(part.node, port);
        }
        // Browsers differ on whether these are placed inside the view box or outside it.
        if (!fit.isIdentity()) {
            style.without("clip-path", "mask", "filter");
        }
        return new Part(withinPort(style, part.node, port), part.box);
    }

    /** Cuts off what leaves a viewport, unless its {@code overflow} lets that show. */
    static RenderNode withinPort(Style style, RenderNode content, Rectangle2D port) {
        Rectangle2D extent = content.extent(new AffineTransform());
        boolean shows = style.declared().containsKey("overflow")
                && style.keyword("overflow").matches("visible|auto");
        if (shows || extent == null || port.contains(extent)) {
            return content;
        }
        return content.blends() ? new RenderNode.Cropped(content, port) : content.clipped(port);
    }

    /** Applies an element's effects in the order that SVG gives them, and then its transform. */
    private Part finished(Style style, Part part) {
        Rectangle2D box = part.box == null ? new Rectangle2D.Double() : part.box;
        RenderNode node = FilterNode.apply(this, style, part.node, box);
        node = Masks.clip(this, style, node, box);
        node = Masks.mask(this, style, node, box);
        double opacity = style.get("opacity").share();
        BlendMode mode = blendMode(style);
        if (opacity < 1
                || mode != BlendMode.NORMAL
                || style.keyword("isolation").equals("isolate") && node.blends()) {
            node = new RenderNode.Isolated(node, opacity, mode);
        }
        return new Part(located(node, style.element()), part.box).transformed(placement(style, part.box));
    }

    private static BlendMode blendMode(Style style) {
        CssValue blend = style.get("mix-blend-mode");
        CssValue attribute = style.element().get("mix-blend-mode", "normal");
        if (!style.declared().containsKey("mix-blend-mode") && !attribute.is("normal")) {
            throw attribute.refusal(
                    "is not supported as an attribute, which Illustrator obeys and browsers do not",
                    "move it into a style");
        }
        return BlendMode.of(
                blend.is("normal") ? FilterNode.backgroundBlend(style).orElse(blend) : blend);
    }

    /** An element's transform, and after it the position of a {@code <use>}. */
    static AffineTransform placement(Style style, @Nullable Rectangle2D box) {
        AffineTransform transform = Transforms.of(style, style.get("transform"), box);
        if (style.element().is("use")) {
            transform.translate(style.length("x", Axis.X), style.length("y", Axis.Y));
        }
        return transform;
    }
}
