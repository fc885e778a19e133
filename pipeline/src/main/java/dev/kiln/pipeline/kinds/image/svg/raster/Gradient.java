package dev.kiln.pipeline.kinds.image.svg.raster;

import dev.kiln.pipeline.kinds.image.svg.dom.CssColors;
import dev.kiln.pipeline.kinds.image.svg.dom.Document;
import dev.kiln.pipeline.kinds.image.svg.dom.Style;
import dev.kiln.pipeline.kinds.image.svg.dom.Style.Axis;
import dev.kiln.pipeline.kinds.image.svg.dom.SvgElement;
import dev.kiln.pipeline.kinds.image.svg.dom.Transforms;
import java.awt.Color;
import java.awt.Paint;
import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A gradient. Java2D's own have no hard steps, no focal circle and no conic form.
 *
 * @param premultiplied whether colours are mixed with their alpha multiplied in, as in CSS and not in SVG
 * @param position gives the offset for a point of the gradient's space, or NaN where nothing is painted
 */
public record Gradient(List<Stop> stops, boolean premultiplied, DoubleBinaryOperator position, AffineTransform toUser)
        implements Brush {
    public static final Set<String> NAMES = Set.of("linearGradient", "radialGradient");

    /** A colour at an offset along the gradient. */
    public record Stop(double offset, Color color) {}

    /** Empty if the gradient needs a bounding box and the shape's has no area. */
    public static Optional<Brush> of(Style style, Rectangle2D box) {
        Document.Template template = style.document().template(style.element(), NAMES);
        SvgElement element = template.merged();
        List<Stop> stops = stops(style.of(template.owner()));
        boolean boxUnits = element.hasBoxUnits("gradientUnits", true);
        style.keyword("color-interpolation");
        if (boxUnits && box.isEmpty()) {
            return Optional.empty();
        } else if (stops.isEmpty()) {
            return Optional.of(Brush.solid(CssColors.CLEAR));
        }
        Lengths lengths = (name, initial, axis) -> style.length(element.get(name, initial), axis, boxUnits);
        DoubleBinaryOperator position = element.is("linearGradient") ? linear(lengths) : radial(element, lengths);
        if (position == null) {
            return Optional.of(Brush.solid(stops.get(stops.size() - 1).color));
        }
        DoubleUnaryOperator spread =
                switch (element.choice("spreadMethod", "pad", "reflect", "repeat")) {
                    case "reflect" -> t -> Math.abs(t - 2 * Math.rint(t / 2));
                    case "repeat" -> t -> t - Math.floor(t);
                    default -> t -> t;
                };
        AffineTransform toUser = boxUnits ? Transforms.unitSquareTo(box) : new AffineTransform();
        toUser.concatenate(Transforms.ofPaint(style, element, "gradientTransform"));
        return Optional.of(
                new Gradient(stops, false, (x, y) -> spread.applyAsDouble(position.applyAsDouble(x, y)), toUser));
    }

    private interface Lengths {
        double get(String name, String initial, Axis axis);
    }

    private static List<Stop> stops(Style owner) {
        List<Stop> stops = new ArrayList<>();
        double offset = 0;
        for (SvgElement stop : owner.element().children) {
            if (stop.is("stop")) {
                offset = Math.max(offset, stop.get("offset", "0").share());
                stops.add(new Stop(offset, owner.child(stop).checked().color("stop-color", "stop-opacity")));
            }
        }
        return stops;
    }

    private static @Nullable DoubleBinaryOperator linear(Lengths lengths) {
        double x1 = lengths.get("x1", "0", Axis.X);
        double y1 = lengths.get("y1", "0", Axis.Y);
        double dx = lengths.get("x2", "100%", Axis.X) - x1;
        double dy = lengths.get("y2", "0", Axis.Y) - y1;
        double square = dx * dx + dy * dy;
        return square == 0 ? null : (x, y) -> ((x - x1) * dx + (y - y1) * dy) / square;
    }

    /** A point's offset is the largest t at which it lies on the circle between the focal one and the outer one. */
    private static @Nullable DoubleBinaryOperator radial(SvgElement element, Lengths lengths) {
        double fx = lengths.get("fx", element.get("cx", "50%").text(), Axis.X);
        double fy = lengths.get("fy", element.get("cy", "50%").text(), Axis.Y);
        double fr = lengths.get("fr", "0", Axis.DIAGONAL);
        double dx = lengths.get("cx", "50%", Axis.X) - fx;
        double dy = lengths.get("cy", "50%", Axis.Y) - fy;
        double r = lengths.get("r", "50%", Axis.DIAGONAL);
        if (r < 0 || fr < 0) {
            throw element.get(r < 0 ? "r" : "fr", "").unsupported();
        }
        double dr = r - fr;
        double a = dx * dx + dy * dy - dr * dr;
        return r == 0
                ? null
                : (x, y) -> {
                    double b = (x - fx) * dx + (y - fy) * dy + fr * dr;
                    double c = (x - fx) * (x - fx) + (y - fy) * (y - fy) - fr * fr;
                    if (Math.abs(a) < 1e-9 * r * r) {
                        return fr + c / (2 * b) * dr >= 0 ? c / (2 * b) : Double.NaN;
                    }
                    double root = Math.sqrt(b * b - a * c) / Math.abs(a);
                    double t = fr + (b / a + root) * dr >= 0 ? b / a + root : b / a - root;
                    return fr + t * dr >= 0 ? t : Double.NaN;
                };
    }

    @Override
    public Paint paint(Rectangle area, AffineTransform toPixels) {
        Optional<AffineTransform> back = Transforms.inverse(Transforms.product(toPixels, toUser));
        if (back.isEmpty()) {
            return CssColors.CLEAR;
        }
        double[] point = new double[2];
        double[] from = new double[4];
        double[] to = new double[4];
        return Surface.of(area, (x, y) -> {
                    point[0] = x + 0.5;
                    point[1] = y + 0.5;
                    back.get().transform(point, 0, point, 0, 1);
                    double offset = position.applyAsDouble(point[0], point[1]);
                    return Double.isNaN(offset) ? 0 : pixel(offset, from, to);
                })
                .paint();
    }

    private int pixel(double offset, double[] from, double[] to) {
        int next = 0;
        while (next < stops.size() && stops.get(next).offset <= offset) {
            next++;
        }
        Stop before = stops.get(Math.max(0, next - 1));
        Stop after = stops.get(Math.min(stops.size() - 1, next));
        double share = after.offset > before.offset ? (offset - before.offset) / (after.offset - before.offset) : 0;
        Surface.unpack(before.color.getRGB(), from);
        Surface.unpack(after.color.getRGB(), to);
        if (premultiplied) {
            Surface.premultiplied(from);
            Surface.premultiplied(to);
        }
        for (int channel = 0; channel < from.length; channel++) {
            from[channel] += (to[channel] - from[channel]) * share;
        }
        return Surface.pack(premultiplied ? from : Surface.premultiplied(from));
    }
}
