package dev.kiln.pipeline.kinds.image.svg;

import dev.kiln.pipeline.kinds.image.svg.dom.Boxes;
import dev.kiln.pipeline.kinds.image.svg.dom.CssValue;
import dev.kiln.pipeline.kinds.image.svg.dom.Style;
import dev.kiln.pipeline.kinds.image.svg.dom.Style.Axis;
import dev.kiln.pipeline.kinds.image.svg.dom.SvgElement;
import dev.kiln.pipeline.kinds.image.svg.dom.Transforms;
import dev.kiln.pipeline.kinds.image.svg.dom.Vocabulary;
import dev.kiln.pipeline.kinds.image.svg.raster.LayerLimit;
import dev.kiln.pipeline.kinds.image.svg.raster.RenderNode;
import dev.kiln.pipeline.kinds.image.svg.raster.Surface;
import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;

/**
 * Content that is drawn through a filter.
 *
 * @param region all that the filter can paint, in user units
 * @param unit the user units in one unit of the primitives' numbers
 */
record FilterNode(RenderNode content, List<Step> steps, Rectangle2D region, AffineTransform unit, LayerLimit limit)
        implements RenderNode {
    /**
     * A primitive.
     *
     * @param area its subregion, in user units
     * @param inputs the steps that it reads, by index, or {@link #SOURCE} and {@link #SOURCE_ALPHA}
     * @param linear whether it works in linear RGB
     * @param picture what an {@code <feImage>} shows
     */
    record Step(Style style, Rectangle2D area, List<Integer> inputs, boolean linear, RenderNode picture) {}

    static final int SOURCE = -1;
    static final int SOURCE_ALPHA = -2;

    /** Each filter of a list is drawn inside the next, on Java's stack. */
    private static final int MOST_LISTED = 64;

    /** Puts content through all that its {@code filter} property lists. */
    static RenderNode apply(SceneBuilder scene, Style style, RenderNode content, Rectangle2D box) {
        CssValue list = style.get("filter");
        if (list.is("none")) {
            return content;
        } else if (list.words().size() > MOST_LISTED) {
            throw list.refusal(
                    "lists more than " + MOST_LISTED + " filters", "use fewer, or export the image as a PNG");
        }
        RenderNode node = content;
        for (CssValue call : list.words()) {
            if (call.function().equals("url")) {
                SvgElement filter = style.document()
                        .find(call.url())
                        .filter(found -> found.is("filter"))
                        .orElse(null);
                if (filter == null && list.words().size() > 1) {
                    throw call.refusal("names no <filter>", "remove it from the list");
                } else if (filter == null) {
                    return content;
                }
                RenderNode inner = node;
                node = scene.enter(filter, () -> of(scene, style.of(filter).checked(), inner, box));
            } else {
                node = ofFunction(scene, FilterFunctions.primitive(style, call), style, node);
            }
        }
        return node;
    }

    /** The mode of a filter that stands for {@code mix-blend-mode}. */
    static Optional<CssValue> backgroundBlend(Style style) {
        return style.get("filter").words().stream()
                .filter(call -> call.function().equals("url"))
                .flatMap(call -> style.document().find(call.url()).stream())
                .flatMap(filter -> filter.children.stream())
                .filter(FilterNode::blendsWithBackground)
                .map(blend -> blend.get("mode", "normal"))
                .findFirst();
    }

    /** Before 1.0, Inkscape wrote a blend mode as the last primitive of a filter. */
    private static boolean blendsWithBackground(SvgElement primitive) {
        return primitive.is("feBlend")
                && primitive.find("in").isEmpty()
                && primitive.get("in2", "").is("BackgroundImage")
                && primitive.index
                        == Objects.requireNonNull(primitive.parent).children.size() - 1;
    }

    private static RenderNode ofFunction(SceneBuilder scene, SvgElement primitive, Style user, RenderNode content) {
        Rectangle2D extent = content.extent(new AffineTransform());
        if (extent == null) {
            return content;
        }
        // Only blur() and drop-shadow() have these attributes.
        double reach = 3 * primitive.number("stdDeviation", 0)
                + Math.max(Math.abs(primitive.number("dx", 0)), Math.abs(primitive.number("dy", 0)));
        Rectangle2D region = Boxes.grown(extent, reach, reach);
        Step step = new Step(user.child(primitive), region, List.of(SOURCE), false, NOTHING);
        return new FilterNode(content, List.of(step), region, new AffineTransform(), scene.layerLimit);
    }

    private static RenderNode of(SceneBuilder scene, Style filter, RenderNode content, Rectangle2D box) {
        SvgElement element = filter.element();
        if (element.find("href").flatMap(filter.document()::find).isPresent()) {
            throw element.get("href", "")
                    .refusal("is not supported on <filter>", "copy that filter's content into this one");
        }
        Rectangle2D region = filter.region(element, element.hasBoxUnits("filterUnits", true), box, "-10%", "120%");
        boolean boxUnits = element.hasBoxUnits("primitiveUnits", false);
        AffineTransform unit = boxUnits ? Transforms.unitSquareTo(box) : new AffineTransform();
        List<Step> steps = new ArrayList<>();
        for (SvgElement primitive : element.children) {
            if (blendsWithBackground(primitive) && steps.isEmpty()) {
                return content;
            } else if (blendsWithBackground(primitive) || Vocabulary.drawsNothing(primitive)) {
                continue;
            }
            if (primitive.is("feConvolveMatrix") && Math.abs(scene.scale - 1) > 0.05) {
                throw primitive.refusal(
                        "<feConvolveMatrix> works on pixels, so another svg.scale would change its look",
                        "set svg.scale = 1 for this file, or export the image as a PNG");
            }
            Style style = filter.child(primitive).checked();
            primitive.children.forEach(child -> style.child(child).checked());
            List<Integer> inputs = inputNames(primitive).stream()
                    .map(name -> input(name, steps))
                    .toList();
            // A subregion is by default that of the inputs.
            Rectangle2D area = primitive.is("feTile") || inputs.stream().anyMatch(input -> input < 0)
                    ? region
                    : inputs.stream()
                            .map(input -> steps.get(input).area)
                            .reduce(Rectangle2D::createUnion)
                            .orElse(region);
            area = subregion(style, area, boxUnits, unit);
            boolean linear = style.keyword("color-interpolation-filters").equals("linearrgb");
            steps.add(new Step(
                    style, area, inputs, linear, primitive.is("feImage") ? picture(scene, style, area) : NOTHING));
        }
        return steps.isEmpty() || region.isEmpty() || boxUnits && box.isEmpty()
                ? NOTHING
                : new FilterNode(content, steps, region, unit, scene.layerLimit);
    }

    private static List<CssValue> inputNames(SvgElement primitive) {
        return switch (primitive.name) {
            case "feFlood", "feImage", "feTurbulence" -> List.of();
            case "feBlend", "feComposite", "feDisplacementMap" ->
                List.of(primitive.get("in", ""), primitive.get("in2", ""));
            case "feMerge" ->
                primitive.children.stream()
                        .filter(child -> child.is("feMergeNode"))
                        .map(child -> child.get("in", ""))
                        .toList();
            default -> List.of(primitive.get("in", ""));
        };
    }

    /** Resolves a primitive's input. An unknown name refers to the previous step. */
    private static int input(CssValue name, List<Step> steps) {
        for (int i = steps.size() - 1; i >= 0 && !name.text().isEmpty(); i--) {
            String result = steps.get(i).style.element().get("result", "").text();
            // Figma never enables the background, so it is transparent. For browsers, Figma puts a transparent flood in
            // its place.
            if (result.equals(name.text()) || result.equals("BackgroundImageFix") && name.is("BackgroundImage")) {
                return i;
            }
        }
        return switch (name.text()) {
            case "SourceGraphic" -> SOURCE;
            case "SourceAlpha" -> SOURCE_ALPHA;
            case "BackgroundImage", "BackgroundAlpha" ->
                throw name.refusal("is not supported", "use a blend mode in place of this filter");
            case "FillPaint", "StrokePaint" -> throw name.refusal("is not supported", "use an <feFlood>");
            default -> steps.isEmpty() ? SOURCE : steps.size() - 1;
        };
    }

    private static Rectangle2D subregion(Style style, Rectangle2D initial, boolean boxUnits, AffineTransform unit) {
        BiFunction<String, Axis, Optional<Double>> stated = (name, axis) -> style.element()
                .find(name)
                .map(value ->
                        style.length(value, axis, boxUnits) * (axis == Axis.X ? unit.getScaleX() : unit.getScaleY()));
        return new Rectangle2D.Double(
                stated.apply("x", Axis.X).map(x -> x + unit.getTranslateX()).orElse(initial.getX()),
                stated.apply("y", Axis.Y).map(y -> y + unit.getTranslateY()).orElse(initial.getY()),
                Math.max(0, stated.apply("width", Axis.X).orElse(initial.getWidth())),
                Math.max(0, stated.apply("height", Axis.Y).orElse(initial.getHeight())));
    }

    private static RenderNode picture(SceneBuilder scene, Style style, Rectangle2D area) {
        Optional<CssValue> address = style.element().find("href");
        if (address.isEmpty() || area.isEmpty()) {
            return NOTHING;
        } else if (!address.get().text().startsWith("#")) {
            return scene.pictures.fitted(style, area);
        }
        return style.document()
                .find(address.get())
                .map(shown -> scene.element(style.of(shown)).node())
                .orElse(NOTHING)
                .transformed(AffineTransform.getTranslateInstance(area.getX(), area.getY()));
    }

    @Override
    public Rectangle2D extent(AffineTransform toPixels) {
        return Boxes.mapped(region, toPixels);
    }

    /** Primitives work along the axes of user space, so rotated content is filtered upright and rotated afterwards. */
    @Override
    public void draw(Surface target, AffineTransform toPixels) {
        boolean upright = toPixels.getShearX() == 0
                && toPixels.getShearY() == 0
                && toPixels.getScaleX() > 0
                && toPixels.getScaleY() > 0;
        AffineTransform toWork = upright
                ? toPixels
                : AffineTransform.getScaleInstance(Transforms.scaleX(toPixels), Transforms.scaleY(toPixels));
        Optional<AffineTransform> toUser = Transforms.inverse(toPixels);
        Optional<AffineTransform> workToUser = Transforms.inverse(toWork);
        Rectangle seen = target.under(this, toPixels);
        if (seen.isEmpty() || toUser.isEmpty() || workToUser.isEmpty()) {
            return;
        }
        Rectangle whole = pixels(toWork);
        Rectangle area = upright
                ? seen
                : Boxes.pixels(Boxes.grown(Boxes.mapped(seen, Transforms.product(toWork, toUser.get())), 2, 2))
                        .intersection(whole);
        if (area.isEmpty()) {
            return;
        }
        FilterGeometry geometry = new FilterGeometry(steps, whole, toWork, Transforms.product(toWork, unit));
        Surface result = new FilterPrimitives(geometry, limit).run(content, area);
        if (upright) {
            target.draw(result, 1);
        } else {
            AffineTransform fromWork = Transforms.product(toPixels, workToUser.get());
            Surface bordered = Surface.of(Boxes.pixels(Boxes.grown(area, 2, 2)), result::nearest);
            target.fill(fromWork.createTransformedShape(area), bordered.paint(fromWork, true), 1, true);
        }
    }
}
