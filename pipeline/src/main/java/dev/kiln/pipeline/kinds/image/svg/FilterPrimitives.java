package dev.kiln.pipeline.kinds.image.svg;

import static dev.kiln.pipeline.kinds.image.svg.raster.Surface.ALPHA;

import com.github.weisj.jsvg.geometry.noise.PerlinTurbulence;
import dev.kiln.pipeline.kinds.image.svg.dom.Boxes;
import dev.kiln.pipeline.kinds.image.svg.dom.CssValue;
import dev.kiln.pipeline.kinds.image.svg.dom.Style;
import dev.kiln.pipeline.kinds.image.svg.dom.SvgElement;
import dev.kiln.pipeline.kinds.image.svg.dom.Vocabulary;
import dev.kiln.pipeline.kinds.image.svg.raster.BlendMode;
import dev.kiln.pipeline.kinds.image.svg.raster.ColorFilters;
import dev.kiln.pipeline.kinds.image.svg.raster.Kernels;
import dev.kiln.pipeline.kinds.image.svg.raster.Surface;
import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Evaluates a filter's primitives once. All its surfaces cover the same pixels, and a result is never changed. */
final class FilterPrimitives {
    /** Further octaves add less than 1 in 255. */
    private static final int MOST_OCTAVES = 9;

    private record Result(Surface layer, boolean linear) {
        Surface in(boolean wanted) {
            return wanted == linear ? layer : layer.mapped(color -> ColorFilters.convert(color, wanted));
        }
    }

    private final Surface source;
    private final Rectangle area;
    private final AffineTransform fromUser;
    private final AffineTransform fromUnit;
    private final Map<Integer, Result> results = new HashMap<>();

    /** Both transforms lead to pixels, and only scale and move. */
    FilterPrimitives(Surface source, AffineTransform fromUser, AffineTransform fromUnit) {
        this.source = source;
        area = source.area;
        this.fromUser = fromUser;
        this.fromUnit = fromUnit;
    }

    Surface run(List<FilterNode.Step> steps) {
        for (int i = 0; i < steps.size(); i++) {
            FilterNode.Step step = steps.get(i);
            List<Result> inputs = step.inputs().stream().map(this::result).toList();
            // Eight bits of linear light lose dark shades, so primitives that only move pixels do not convert them.
            boolean linear =
                    switch (step.style().element().name) {
                        case "feOffset", "feTile" -> inputs.get(0).linear;
                        case "feFlood", "feImage" -> false;
                        default -> step.linear();
                    };
            Surface layer =
                    apply(step, inputs.stream().map(input -> input.in(linear)).toList(), steps);
            Rectangle kept = pixels(step);
            results.put(
                    i,
                    new Result(
                            kept.contains(area)
                                    ? layer
                                    : Surface.of(area, (x, y) -> kept.contains(x, y) ? layer.get(x, y) : 0),
                            linear));
            List<FilterNode.Step> later = steps.subList(i + 1, steps.size());
            if (!later.isEmpty()) {
                results.keySet().removeIf(index -> later.stream()
                        .noneMatch(next -> next.inputs().contains(index)));
            }
        }
        return result(steps.size() - 1).in(false);
    }

    private Result result(int index) {
        return switch (index) {
            case FilterNode.SOURCE -> new Result(source, false);
            case FilterNode.SOURCE_ALPHA ->
                new Result(Surface.of(area, (x, y) -> source.get(x, y) & 0xFF00_0000), false);
            default -> Objects.requireNonNull(results.get(index));
        };
    }

    private Rectangle pixels(FilterNode.Step step) {
        return Boxes.pixels(Boxes.mapped(step.area(), fromUser));
    }

    private Surface apply(FilterNode.Step step, List<Surface> in, List<FilterNode.Step> steps) {
        SvgElement element = step.style().element();
        return switch (element.name) {
            case "feBlend" ->
                mixed(
                        in.get(0),
                        in.get(1),
                        BlendMode.of(element.get("mode", "normal")).mix(1));
            case "feColorMatrix" -> in.get(0).mapped(ColorFilters.matrix(element));
            case "feComponentTransfer" -> in.get(0).mapped(ColorFilters.transfer(element));
            case "feComposite" -> mixed(in.get(0), in.get(1), ColorFilters.composite(element));
            case "feConvolveMatrix" -> Kernels.convolve(in.get(0), element);
            case "feDiffuseLighting", "feSpecularLighting" -> new Lighting(step, fromUser, fromUnit).apply(in.get(0));
            case "feDisplacementMap" -> displaced(in.get(0), in.get(1), element);
            case "feDropShadow" -> shadowed(in.get(0), step);
            case "feFlood" -> flood(step.style());
            case "feGaussianBlur" -> blurred(in.get(0), element, "0");
            case "feImage" -> Surface.of(area, step.picture(), fromUser);
            case "feMerge" -> merged(in);
            case "feMorphology" -> {
                double[] radius = inPixels(element.get("radius", "0").pair());
                boolean dilate = element.choice("operator", "erode", "dilate").equals("dilate");
                yield Kernels.morphology(in.get(0), radius[0], radius[1], dilate);
            }
            case "feOffset" -> moved(in.get(0), element, 0);
            case "feTile" -> {
                int input = step.inputs().get(0);
                Rectangle tile = input < 0 ? area : pixels(steps.get(input));
                yield tile.isEmpty()
                        ? new Surface(area)
                        : Surface.of(area, in.get(0).part(tile)::repeated);
            }
            case "feTurbulence" -> noise(step);
            default -> throw Vocabulary.unsupported(element);
        };
    }

    private double[] inPixels(double... pair) {
        return new double[] {pair[0] * fromUnit.getScaleX(), pair[1] * fromUnit.getScaleY()};
    }

    private Surface mixed(Surface front, Surface back, Surface.Mix mix) {
        Surface result = back.part(area);
        result.mix(front, mix);
        return result;
    }

    private Surface merged(List<Surface> layers) {
        Surface result = new Surface(area);
        layers.forEach(layer -> result.draw(layer, 1));
        return result;
    }

    private Surface flood(Style style) {
        int pixel = Surface.pack(style.color("flood-color", "flood-opacity"));
        return Surface.of(area, (x, y) -> pixel);
    }

    private Surface blurred(Surface layer, SvgElement element, String initial) {
        element.choice("edgeMode", "none");
        CssValue stated = element.get("stdDeviation", initial);
        double[] deviation = inPixels(stated.pair());
        if (deviation[0] * deviation[1] < 0) {
            throw stated.unsupported();
        }
        return Kernels.blur(layer, deviation[0], deviation[1], stated);
    }

    private Surface moved(Surface layer, SvgElement element, double initial) {
        double[] by = inPixels(element.number("dx", initial), element.number("dy", initial));
        AffineTransform move = AffineTransform.getTranslateInstance(by[0], by[1]);
        Surface rimmed = layer.part(Boxes.pixels(Boxes.grown(area, 2, 2)));
        Surface result = new Surface(area);
        result.fill(Boxes.mapped(Boxes.grown(area, 1, 1), move), rimmed.paint(move, true), 1, false);
        return result;
    }

    private Surface shadowed(Surface layer, FilterNode.Step step) {
        SvgElement element = step.style().element();
        Surface tint = new Result(flood(step.style()), false).in(step.linear());
        Surface shadow = mixed(
                moved(blurred(layer, element, "2"), element, 2),
                tint,
                (shape, color) -> Arrays.setAll(color, i -> color[i] * shape[ALPHA]));
        return merged(List.of(shadow, layer));
    }

    private Surface displaced(Surface layer, Surface map, SvgElement element) {
        double[] scale = inPixels(element.number("scale", 0), element.number("scale", 0));
        int across = "RGBA".indexOf(element.choice("xChannelSelector", "A", "R", "G", "B"));
        int down = "RGBA".indexOf(element.choice("yChannelSelector", "A", "R", "G", "B"));
        double[] color = new double[4];
        return Surface.of(area, (x, y) -> {
            Surface.straight(Surface.unpack(map.get(x, y), color));
            return layer.get((int) Math.round(x + scale[0] * (color[across] - 0.5)), (int)
                    Math.round(y + scale[1] * (color[down] - 0.5)));
        });
    }

    private Surface noise(FilterNode.Step step) {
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
