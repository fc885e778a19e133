package dev.kiln.pipeline.kinds.image.svg.path;

import dev.kiln.pipeline.kinds.image.svg.dom.Style;
import dev.kiln.pipeline.kinds.image.svg.dom.Style.Axis;
import dev.kiln.pipeline.kinds.image.svg.dom.SvgElement;
import java.util.Optional;
import java.util.Set;

/** The outlines of the basic shapes. Each starts and runs as SVG defines it, since dashes show that. */
public final class BasicShapes {
    public static final Set<String> NAMES = Set.of("path", "rect", "circle", "ellipse", "line", "polyline", "polygon");

    private BasicShapes() {}

    public static PathBuilder outline(Style style) {
        SvgElement element = style.element();
        PathBuilder outline = new PathBuilder();
        switch (element.name) {
            case "rect" -> rectangle(style, outline);
            case "circle" -> {
                double radius = style.length("r", Axis.DIAGONAL);
                ellipse(style, radius, radius, outline);
            }
            case "ellipse" -> ellipse(style, radius(style, Axis.X), radius(style, Axis.Y), outline);
            case "line" -> {
                outline.moveTo(style.length("x1", Axis.X), style.length("y1", Axis.Y));
                outline.lineTo(style.length("x2", Axis.X), style.length("y2", Axis.Y));
            }
            case "polyline", "polygon" -> polyline(element, outline);
            default -> outline = PathData.read(element.get("d", ""));
        }
        return outline;
    }

    /** A radius that is missing or negative is that of the other axis. */
    private static double radius(Style style, Axis axis) {
        return stated(style, axis)
                .or(() -> stated(style, axis == Axis.X ? Axis.Y : Axis.X))
                .orElse(0.0);
    }

    private static Optional<Double> stated(Style style, Axis axis) {
        return style.element()
                .find(axis == Axis.X ? "rx" : "ry")
                .filter(value -> !value.is("auto"))
                .map(value -> style.length(value, axis))
                .filter(radius -> radius >= 0);
    }

    private static void rectangle(Style style, PathBuilder outline) {
        double left = style.length("x", Axis.X);
        double top = style.length("y", Axis.Y);
        double right = left + style.length("width", Axis.X);
        double bottom = top + style.length("height", Axis.Y);
        if (right <= left || bottom <= top) {
            return;
        }
        double rx = Math.min(radius(style, Axis.X), (right - left) / 2);
        double ry = rx == 0 ? 0 : Math.min(radius(style, Axis.Y), (bottom - top) / 2);
        rx = ry == 0 ? 0 : rx;
        outline.moveTo(left + rx, top);
        outline.lineTo(right - rx, top);
        outline.arcTo(rx, ry, 0, false, true, right, top + ry);
        outline.lineTo(right, bottom - ry);
        outline.arcTo(rx, ry, 0, false, true, right - rx, bottom);
        outline.lineTo(left + rx, bottom);
        outline.arcTo(rx, ry, 0, false, true, left, bottom - ry);
        outline.lineTo(left, top + ry);
        outline.arcTo(rx, ry, 0, false, true, left + rx, top);
        outline.close();
    }

    private static void ellipse(Style style, double rx, double ry, PathBuilder outline) {
        if (rx > 0 && ry > 0) {
            double x = style.length("cx", Axis.X);
            double y = style.length("cy", Axis.Y);
            outline.moveTo(x + rx, y);
            outline.arcTo(rx, ry, 0, false, true, x, y + ry);
            outline.arcTo(rx, ry, 0, false, true, x - rx, y);
            outline.arcTo(rx, ry, 0, false, true, x, y - ry);
            outline.arcTo(rx, ry, 0, false, true, x + rx, y);
            outline.close();
        }
    }

    private static void polyline(SvgElement element, PathBuilder outline) {
        double[] points = element.get("points", "").numbers();
        if (points.length >= 4) {
            outline.moveTo(points[0], points[1]);
            for (int i = 2; i + 1 < points.length; i += 2) {
                outline.lineTo(points[i], points[i + 1]);
            }
            if (element.is("polygon")) {
                outline.close();
            }
        }
    }
}
