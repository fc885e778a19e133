package dev.kiln.pipeline.kinds.image.svg;

import static dev.kiln.pipeline.kinds.image.svg.raster.Surface.ALPHA;

import dev.kiln.pipeline.kinds.image.svg.dom.SvgElement;
import dev.kiln.pipeline.kinds.image.svg.raster.ColorFilters;
import dev.kiln.pipeline.kinds.image.svg.raster.Surface;
import java.awt.geom.AffineTransform;

/** Diffuse and specular lighting of the surface whose height is a layer's alpha, by Filter Effects. All is in pixels. */
final class Lighting {
    /** A spot light fades out over this much of the cosine, as in Chromium. */
    private static final double CONE_EDGE = 0.016;

    private final SvgElement light;
    private final boolean specular;
    private final double height;
    private final double constant;
    private final double shininess;
    private final double[] tint;

    /** Where the light is or, if it is distant, the direction to it. */
    private final double[] position;

    private final double[] axis;
    private final double focus;
    private final double leastCosine;

    Lighting(FilterNode.Step step, AffineTransform fromUser, AffineTransform fromUnit) {
        SvgElement element = step.style().element();
        light = element.children.stream()
                .filter(child -> child.name.matches("fe(Distant|Point|Spot)Light"))
                .findFirst()
                .orElseThrow(() -> element.refusal("<" + element.name + "> has no light", "add one, or remove it"));
        specular = element.is("feSpecularLighting");
        height = element.number("surfaceScale", 1) * depthScale(fromUser);
        constant = Math.max(0, element.number(specular ? "specularConstant" : "diffuseConstant", 1));
        shininess = Math.max(1, Math.min(128, element.number("specularExponent", 1)));
        tint = Surface.unpack(
                step.style().color(step.style().get("lighting-color")).getRGB(), new double[4]);
        if (step.linear()) {
            ColorFilters.convert(tint, true);
        }
        double azimuth = Math.toRadians(light.number("azimuth", 0));
        double elevation = Math.toRadians(light.number("elevation", 0));
        double level = StrictMath.cos(elevation);
        position = light.is("feDistantLight")
                ? new double[] {
                    StrictMath.cos(azimuth) * level, StrictMath.sin(azimuth) * level, StrictMath.sin(elevation)
                }
                : point(fromUnit, "x", "y", "z");
        double[] aim = point(fromUnit, "pointsAtX", "pointsAtY", "pointsAtZ");
        axis = unit(position[0] - aim[0], position[1] - aim[1], position[2] - aim[2]);
        focus = light.number("specularExponent", 1);
        double cone = Math.abs(light.number("limitingConeAngle", 0));
        leastCosine = cone == 0 || cone > 90 ? 0 : StrictMath.cos(Math.toRadians(cone));
    }

    private static double depthScale(AffineTransform transform) {
        return StrictMath.hypot(transform.getScaleX(), transform.getScaleY()) / Math.sqrt(2);
    }

    private double[] point(AffineTransform toPixels, String x, String y, String z) {
        double[] point = {light.number(x, 0), light.number(y, 0), light.number(z, 0) * depthScale(toPixels)};
        toPixels.transform(point, 0, point, 0, 1);
        return point;
    }

    Surface apply(Surface surface) {
        double[] color = new double[4];
        boolean distant = light.is("feDistantLight");
        boolean spot = light.is("feSpotLight");
        return Surface.of(surface.area, (x, y) -> {
            double[] normal = unit(-slope(surface, x, y, 1, 0), -slope(surface, x, y, 0, 1), 1);
            double[] toLight = distant
                    ? position
                    : unit(position[0] - x - 0.5, position[1] - y - 0.5, position[2] - height(surface, x, y));
            double strength = constant
                    * (specular
                            ? StrictMath.pow(
                                    Math.max(0, dot(normal, unit(toLight[0], toLight[1], toLight[2] + 1))), shininess)
                            : dot(normal, toLight));
            if (spot) {
                double cosine = dot(toLight, axis);
                strength *= cosine > leastCosine
                        ? StrictMath.pow(cosine, focus) * Math.min(1, (cosine - leastCosine) / CONE_EDGE)
                        : 0;
            }
            for (int channel = 0; channel < ALPHA; channel++) {
                color[channel] = tint[channel] * strength;
            }
            color[ALPHA] = specular ? Math.max(color[0], Math.max(color[1], color[2])) : 1;
            return Surface.pack(color);
        });
    }

    private double height(Surface surface, int x, int y) {
        return height * (surface.nearest(x, y) >>> Surface.shift(ALPHA)) / 255;
    }

    /** Sobel's operator along one axis. */
    private double slope(Surface surface, int x, int y, int dx, int dy) {
        double sum = 0;
        for (int side = -1; side <= 1; side++) {
            int u = x + side * dy;
            int v = y + side * dx;
            sum += (side == 0 ? 2 : 1) * (height(surface, u + dx, v + dy) - height(surface, u - dx, v - dy));
        }
        return sum / 4;
    }

    private static double dot(double[] a, double[] b) {
        return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
    }

    private static double[] unit(double x, double y, double z) {
        double length = Math.max(Double.MIN_NORMAL, Math.sqrt(x * x + y * y + z * z));
        return new double[] {x / length, y / length, z / length};
    }
}
