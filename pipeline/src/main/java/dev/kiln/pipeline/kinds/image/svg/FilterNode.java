package dev.kiln.pipeline.kinds.image.svg;

import dev.kiln.pipeline.kinds.image.svg.dom.Boxes;
import dev.kiln.pipeline.kinds.image.svg.dom.CssValue;
import dev.kiln.pipeline.kinds.image.svg.dom.Style;
import dev.kiln.pipeline.kinds.image.svg.dom.Style.Axis;
import dev.kiln.pipeline.kinds.image.svg.dom.SvgElement;
import dev.kiln.pipeline.kinds.image.svg.dom.Transforms;
import dev.kiln.pipeline.kinds.image.svg.dom.Vocabulary;
import dev.kiln.pipeline.kinds.image.svg.raster.RenderNode;
import dev.kiln.pipeline.kinds.image.svg.raster.Surface;
import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * Content that is drawn through a filter.
 *
 * @param region all that the filter can paint, in user units
 * @param unit the user units in one unit of the primitives' numbers
 */
record FilterNode(RenderNode content, List<Step> steps, Rectangle2D region, AffineTransform unit)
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

    /** Puts content through all that its {@code filter} property lists. */
    static RenderNode apply(SceneBuilder scene, Style style, RenderNode content, Rectangle2D box) {
        CssValue list = style.get("filter");
        if (list.is("none")) {
            return content;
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
                node = ofFunction(FilterFunctions.primitive(style, call), style, node);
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

    private static RenderNode ofFunction(SvgElement primitive, Style user, RenderNode content) {
        Rectangle2D extent = content.extent(new AffineTransform());
        if (extent == null) {
            return content;
        }
        double reach = reach(primitive);
        Rectangle2D region = Boxes.grown(extent, reach, reach);
        Step step = new Step(user.child(primitive), region, List.of(SOURCE), false, NOTHING);
        return new FilterNode(content, List.of(step), region, new AffineTransform());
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
                : new FilterNode(content, steps, region, unit);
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

    /** How far from a pixel a primitive may read, in its own units. */
    private static double reach(SvgElement primitive) {
        Function<CssValue, Double> most =
                value -> Arrays.stream(value.numbers()).map(Math::abs).max().orElse(0);
        return switch (primitive.name) {
            case "feGaussianBlur" -> 3 * most.apply(primitive.get("stdDeviation", "0"));
            case "feDropShadow" -> 3 * most.apply(primitive.get("stdDeviation", "2")) + offset(primitive, 2);
            case "feOffset" -> offset(primitive, 0);
            case "feMorphology" -> most.apply(primitive.get("radius", "0"));
            case "feDisplacementMap" -> most.apply(primitive.get("scale", "0")) / 2;
            case "feTile", "feConvolveMatrix" -> 1e9;
            default -> 0;
        };
    }

    private static double offset(SvgElement primitive, double initial) {
        return Math.max(Math.abs(primitive.number("dx", initial)), Math.abs(primitive.number("dy", initial)));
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
        AffineTransform fromWork =
                Transforms.product(toPixels, Transforms.inverse(toWork).orElseThrow());
        Rectangle seen = target.under(this, toPixels);
        if (seen.isEmpty()) {
            return;
        }
        AffineTransform fromUnit = Transforms.product(toWork, unit);
        double reach =
                steps.stream().mapToDouble(step -> reach(step.style.element())).sum();
        Rectangle2D needed = Boxes.grown(
                Boxes.mapped(seen, Transforms.inverse(fromWork).orElseThrow()),
                reach * fromUnit.getScaleX() + steps.size() + 1,
                reach * fromUnit.getScaleY() + steps.size() + 1);
        Rectangle area = Boxes.pixels(extent(toWork)).intersection(Boxes.pixels(needed));
        if (area.isEmpty()) {
            return;
        }
        Surface.checkSize(area, steps.get(0).style.element().where);
        Surface result = new FilterPrimitives(Surface.of(area, content, toWork), toWork, fromUnit).run(steps);
        if (upright) {
            target.draw(result, 1);
        } else {
            Surface bordered = Surface.of(Boxes.pixels(Boxes.grown(area, 2, 2)), result::nearest);
            target.fill(fromWork.createTransformedShape(area), bordered.paint(fromWork, true), 1, true);
        }
    }
}
