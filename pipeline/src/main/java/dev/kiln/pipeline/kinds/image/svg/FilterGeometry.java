package dev.kiln.pipeline.kinds.image.svg;

import dev.kiln.pipeline.kinds.image.svg.FilterNode.Step;
import dev.kiln.pipeline.kinds.image.svg.dom.Boxes;
import dev.kiln.pipeline.kinds.image.svg.dom.CssValue;
import dev.kiln.pipeline.kinds.image.svg.dom.SvgElement;
import dev.kiln.pipeline.kinds.image.svg.raster.Kernels;
import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A filter's lengths in pixels, and from them the pixels that each primitive must compute. A region is often far larger
 * than what shows of it, so the work follows what can reach the picture.
 *
 * @param region all that the filter can paint
 * @param fromUser leads from user units to pixels, and only scales and moves
 * @param fromUnit does the same for the units of the primitives' numbers
 */
record FilterGeometry(List<Step> steps, Rectangle region, AffineTransform fromUser, AffineTransform fromUnit) {
    /**
     * Works backwards from the last step, of which {@code wanted} shows.
     *
     * @return the area of each step and of {@link FilterNode#SOURCE}, by index; those that cannot show are left out
     */
    Map<Integer, Rectangle> areas(Rectangle wanted) {
        Map<Integer, Rectangle> areas = new HashMap<>();
        want(areas, steps.size() - 1, wanted);
        for (int i = steps.size() - 1; i >= 0; i--) {
            Rectangle area = areas.get(i);
            if (area != null) {
                Step step = steps.get(i);
                Rectangle read = read(step, area);
                for (int k = 0; k < step.inputs().size(); k++) {
                    // A second input is always read pixel for pixel.
                    want(areas, Math.max(FilterNode.SOURCE, step.inputs().get(k)), k == 0 ? read : area);
                }
            }
        }
        return areas;
    }

    private void want(Map<Integer, Rectangle> areas, int index, Rectangle wanted) {
        Rectangle area = wanted.intersection(subregion(index)).intersection(region);
        if (!area.isEmpty()) {
            areas.merge(index, area, Rectangle::union);
        }
    }

    /** The subregion of a step, or of the source. */
    Rectangle subregion(int index) {
        return index < 0 ? region : Boxes.pixels(Boxes.mapped(steps.get(index).area(), fromUser));
    }

    /** The pixels of a step's first input that decide those of {@code area}. */
    Rectangle read(Step step, Rectangle area) {
        SvgElement element = step.style().element();
        return switch (element.name) {
            case "feGaussianBlur" -> grown(area, deviation(element), 3);
            case "feMorphology" -> grown(area, radius(element), 1);
            case "feOffset" -> beforeOffset(area, element);
            case "feDropShadow" -> {
                Rectangle shadow = beforeOffset(area, element);
                yield shadow.isEmpty() ? area : area.union(grown(shadow, deviation(element), 3));
            }
            case "feDisplacementMap" -> grown(area, displacement(element), 0.5);
            case "feDiffuseLighting", "feSpecularLighting" ->
                Boxes.pixels(Boxes.grown(area, 1, 1)).intersection(region);
            case "feConvolveMatrix" -> {
                Rectangle near = grown(area, Kernels.order(element), 1);
                yield element.get("edgeMode", "").is("wrap")
                        ? wrapped(near, region).union(area)
                        : near.intersection(region);
            }
            case "feTile" -> wrapped(area, subregion(step.inputs().get(0)));
            default -> area;
        };
    }

    /** Grows an area by a multiple of two lengths, and by a pixel for rounding. */
    static Rectangle grown(Rectangle area, double[] lengths, double times) {
        return Boxes.pixels(Boxes.grown(area, times * Math.abs(lengths[0]) + 1, times * Math.abs(lengths[1]) + 1));
    }

    /** The pixels that an offset moves into {@code area}, with a rim for smooth sampling. */
    Rectangle beforeOffset(Rectangle area, SvgElement element) {
        double[] by = offset(element);
        return Boxes.pixels(
                Boxes.mapped(Boxes.grown(area, 2, 2), AffineTransform.getTranslateInstance(-by[0], -by[1])));
    }

    /** The part of a tile that shows in {@code area} when the tile is repeated. Across a seam, that is its whole side. */
    private static Rectangle wrapped(Rectangle area, Rectangle tile) {
        Rectangle part = new Rectangle(tile);
        if (!tile.isEmpty()) {
            int x = Math.floorMod(area.x - tile.x, tile.width);
            int y = Math.floorMod(area.y - tile.y, tile.height);
            if (area.width <= tile.width - x) {
                part.x += x;
                part.width = area.width;
            }
            if (area.height <= tile.height - y) {
                part.y += y;
                part.height = area.height;
            }
        }
        return part;
    }

    double[] deviation(SvgElement element) {
        element.choice("edgeMode", "none");
        CssValue stated = element.get("stdDeviation", element.is("feDropShadow") ? "2" : "0");
        double[] deviation = inPixels(stated.pair());
        if (deviation[0] * deviation[1] < 0) {
            throw stated.unsupported();
        }
        Kernels.checkBlur(deviation[0], deviation[1], stated);
        return deviation;
    }

    double[] offset(SvgElement element) {
        double initial = element.is("feDropShadow") ? 2 : 0;
        return inPixels(element.number("dx", initial), element.number("dy", initial));
    }

    double[] radius(SvgElement element) {
        return inPixels(element.get("radius", "0").pair());
    }

    double[] displacement(SvgElement element) {
        return inPixels(element.number("scale", 0), element.number("scale", 0));
    }

    private double[] inPixels(double... pair) {
        return new double[] {pair[0] * fromUnit.getScaleX(), pair[1] * fromUnit.getScaleY()};
    }
}
