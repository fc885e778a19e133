package dev.kiln.pipeline.kinds.image.svg;

import static dev.kiln.pipeline.kinds.image.svg.raster.Surface.ALPHA;

import com.github.weisj.jsvg.geometry.noise.PerlinTurbulence;
import dev.kiln.pipeline.kinds.image.svg.dom.Boxes;
import dev.kiln.pipeline.kinds.image.svg.dom.Style;
import dev.kiln.pipeline.kinds.image.svg.dom.SvgElement;
import dev.kiln.pipeline.kinds.image.svg.dom.Vocabulary;
import dev.kiln.pipeline.kinds.image.svg.raster.BlendMode;
import dev.kiln.pipeline.kinds.image.svg.raster.ColorFilters;
import dev.kiln.pipeline.kinds.image.svg.raster.Kernels;
import dev.kiln.pipeline.kinds.image.svg.raster.LayerLimit;
import dev.kiln.pipeline.kinds.image.svg.raster.RenderNode;
import dev.kiln.pipeline.kinds.image.svg.raster.Surface;
import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Evaluates a filter's primitives once. A result covers only the pixels that later steps read, and is never changed.
 */
final class FilterPrimitives {
    /** Further octaves add less than 1 in 255. */
    private static final int MOST_OCTAVES = 9;

    private record Result(Surface layer, boolean linear) {
        Surface in(boolean wanted) {
            return wanted == linear ? layer : layer.mapped(color -> ColorFilters.convert(color, wanted));
        }
    }

    private final FilterGeometry geometry;
    private final LayerLimit limit;
    private final Map<Integer, Result> results = new HashMap<>();

    /** Stands for each result of which nothing shows. */
    private final Result clear = new Result(new Surface(new Rectangle(1, 1)), false);

    FilterPrimitives(FilterGeometry geometry, LayerLimit limit) {
        this.geometry = geometry;
        this.limit = limit;
    }

    /** Returns the {@code wanted} pixels of the filtered content. */
    Surface run(RenderNode content, Rectangle wanted) {
        List<FilterNode.Step> steps = geometry.steps();
        Map<Integer, Rectangle> areas = geometry.areas(checked(wanted));
        // The clear rim is for content that repeats the edges of what lies behind it.
        Rectangle painted = Boxes.pixels(Boxes.grown(content.pixels(geometry.fromUser()), 1, 1));
        areas.computeIfPresent(
                FilterNode.SOURCE, (index, area) -> area.intersects(painted) ? area.intersection(painted) : null);
        areas.values().forEach(this::checked);
        Rectangle source = areas.get(FilterNode.SOURCE);
        if (source != null) {
            results.put(FilterNode.SOURCE, new Result(Surface.of(source, content, geometry.fromUser()), false));
        }
        for (int i = 0; i < steps.size(); i++) {
            Rectangle area = areas.get(i);
            if (area != null) {
                results.put(i, evaluate(steps.get(i), area));
            }
            List<FilterNode.Step> later = steps.subList(i + 1, steps.size());
            if (!later.isEmpty()) {
                results.keySet()
                        .removeIf(index -> index >= 0
                                && later.stream()
                                        .noneMatch(next -> next.inputs().contains(index)));
            }
        }
        return result(steps.size() - 1).in(false).within(wanted);
    }

    private Rectangle checked(Rectangle area) {
        return limit.checked(area, "a filter", "make the filter's region smaller, or its effects reach less far");
    }

    private Result result(int index) {
        if (index == FilterNode.SOURCE_ALPHA) {
            Surface source = result(FilterNode.SOURCE).layer;
            return new Result(Surface.of(source.area, (x, y) -> source.get(x, y) & 0xFF00_0000), false);
        }
        return results.getOrDefault(index, clear);
    }

    private Result evaluate(FilterNode.Step step, Rectangle area) {
        List<Result> inputs = step.inputs().stream().map(this::result).toList();
        // Eight bits of linear light lose dark shades, so primitives that only move pixels do not convert them.
        boolean linear =
                switch (step.style().element().name) {
                    case "feOffset", "feTile" -> inputs.get(0).linear;
                    case "feFlood", "feImage" -> false;
                    default -> step.linear();
                };
        List<Surface> in = inputs.stream().map(input -> input.in(linear)).toList();
        return new Result(apply(step, in, area).within(area), linear);
    }

    /** Returns a surface that is right within {@code area}. */
    private Surface apply(FilterNode.Step step, List<Surface> in, Rectangle area) {
        SvgElement element = step.style().element();
        return switch (element.name) {
            case "feBlend" ->
                mixed(
                        in.get(0),
                        in.get(1),
                        area,
                        BlendMode.of(element.get("mode", "normal")).mix(1));
            case "feColorMatrix" -> in.get(0).within(area).mapped(ColorFilters.matrix(element));
            case "feComponentTransfer" -> in.get(0).within(area).mapped(ColorFilters.transfer(element));
            case "feComposite" -> mixed(in.get(0), in.get(1), area, ColorFilters.composite(element));
            case "feConvolveMatrix" -> Kernels.convolve(in.get(0), geometry.region(), area, element);
            case "feDiffuseLighting", "feSpecularLighting" ->
                new Lighting(step, geometry.fromUser(), geometry.fromUnit())
                        .apply(in.get(0).within(geometry.read(step, area)));
            case "feDisplacementMap" -> displaced(in.get(0), in.get(1), area, element);
            case "feDropShadow" -> shadowed(in.get(0), area, step);
            case "feFlood" -> flood(step.style(), area);
            case "feGaussianBlur" -> blurred(in.get(0), area, element);
            case "feImage" -> Surface.of(area, step.picture(), geometry.fromUser());
            case "feMerge" -> merged(in, area);
            case "feMorphology" -> {
                double[] radius = geometry.radius(element);
                boolean dilate = element.choice("operator", "erode", "dilate").equals("dilate");
                yield Kernels.morphology(
                        around(in.get(0), area, geometry.read(step, area)), radius[0], radius[1], dilate);
            }
            case "feOffset" -> moved(in.get(0), area, element);
            case "feTile" -> {
                Rectangle tile = geometry.subregion(step.inputs().get(0));
                yield tile.isEmpty()
                        ? new Surface(area)
                        : Surface.of(area, in.get(0).repeating(tile));
            }
            case "feTurbulence" -> noise(step, area);
            default -> throw Vocabulary.unsupported(element);
        };
    }

    /** A layer's pixels in {@code area}, and all those in {@code reach} that may not be clear. */
    private Surface around(Surface layer, Rectangle area, Rectangle reach) {
        return layer.within(reach.intersects(layer.area) ? checked(area.union(reach.intersection(layer.area))) : area);
    }

    private static Surface mixed(Surface front, Surface back, Rectangle area, Surface.Mix mix) {
        Surface result = back.part(area);
        result.mix(front.within(area), mix);
        return result;
    }

    private static Surface merged(List<Surface> layers, Rectangle area) {
        Surface result = new Surface(area);
        layers.forEach(layer -> result.draw(layer, 1));
        return result;
    }

    private static Surface flood(Style style, Rectangle area) {
        int pixel = Surface.pack(style.color("flood-color", "flood-opacity"));
        return Surface.of(area, (x, y) -> pixel);
    }

    private Surface blurred(Surface layer, Rectangle area, SvgElement element) {
        double[] deviation = geometry.deviation(element);
        return Kernels.blur(around(layer, area, FilterGeometry.grown(area, deviation, 3)), deviation[0], deviation[1]);
    }

    private Surface moved(Surface layer, Rectangle area, SvgElement element) {
        Rectangle from = geometry.beforeOffset(area, element);
        Surface result = new Surface(area);
        if (from.intersects(layer.area)) {
            double[] by = geometry.offset(element);
            result.fill(
                    area, layer.within(from).paint(AffineTransform.getTranslateInstance(by[0], by[1]), true), 1, false);
        }
        return result;
    }

    private Surface shadowed(Surface layer, Rectangle area, FilterNode.Step step) {
        SvgElement element = step.style().element();
        Rectangle from = geometry.beforeOffset(area, element).intersection(geometry.region());
        if (from.isEmpty()) {
            return layer;
        }
        Surface tint = new Result(flood(step.style(), area), false).in(step.linear());
        Surface shadow = mixed(
                moved(blurred(layer, from, element), area, element),
                tint,
                area,
                (shape, color) -> Arrays.setAll(color, i -> color[i] * shape[ALPHA]));
        return merged(List.of(shadow, layer), area);
    }

    private Surface displaced(Surface layer, Surface map, Rectangle area, SvgElement element) {
        double[] scale = geometry.displacement(element);
        int across = "RGBA".indexOf(element.choice("xChannelSelector", "A", "R", "G", "B"));
        int down = "RGBA".indexOf(element.choice("yChannelSelector", "A", "R", "G", "B"));
        double[] color = new double[4];
        return Surface.of(area, (x, y) -> {
            Surface.straight(Surface.unpack(map.get(x, y), color));
            return layer.get((int) Math.floor(x + scale[0] * (color[across] - 0.5) + 0.5), (int)
                    Math.floor(y + scale[1] * (color[down] - 0.5) + 0.5));
        });
    }

    private Surface noise(FilterNode.Step step, Rectangle area) {
        SvgElement element = step.style().element();
        double[] frequency = element.get("baseFrequency", "0").pair();
        if (frequency[0] < 0 || frequency[1] < 0) {
            throw element.get("baseFrequency", "").unsupported();
        }
        boolean fractal = element.choice("type", "turbulence", "fractalNoise").equals("fractalNoise");
        boolean stitches = element.choice("stitchTiles", "noStitch", "stitch").equals("stitch");
        int octaves = (int) Math.min(MOST_OCTAVES, element.number("numOctaves", 1));
        if (octaves < 0) {
            return new Surface(area);
        }
        Rectangle2D.Double tile = new Rectangle2D.Double();
        tile.setRect(step.area());
        PerlinTurbulence noise =
                new PerlinTurbulence((int) element.number("seed", 0), octaves, frequency[0], frequency[1]);
        AffineTransform fromUser = geometry.fromUser();
        double[] color = new double[4];
        return Surface.of(area, (x, y) -> {
            // At a scale of 1, Chromium samples the far corner of each pixel.
            noise.turbulence(
                    color,
                    (x + 1 - fromUser.getTranslateX()) / fromUser.getScaleX(),
                    (y + 1 - fromUser.getTranslateY()) / fromUser.getScaleY(),
                    fractal,
                    stitches ? new PerlinTurbulence.StitchInfo() : null,
                    stitches ? tile : null);
            Arrays.setAll(color, i -> color[i] / 255);
            return Surface.pack(Surface.premultiplied(color));
        });
    }
}
