package dev.kiln.pipeline.kinds.image.svg.raster;

import static dev.kiln.pipeline.kinds.image.svg.raster.Surface.ALPHA;

import dev.kiln.pipeline.kinds.image.svg.dom.CssColors;
import dev.kiln.pipeline.kinds.image.svg.dom.SvgElement;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The filter primitives that look at one pixel at a time, by the formulas of Filter Effects. */
public final class ColorFilters {
    private static final double[] GREY = {0.213, 0.715, 0.072};

    /** The coefficients of the sine in the hueRotate matrix. */
    private static final double[] HUE_SINE = {-0.213, -0.715, 0.928, 0.143, 0.140, -0.283, -0.787, 0.715, 0.072};

    private static final double[] TO_LINEAR = table(CssColors::toLinear);
    private static final double[] TO_SRGB = table(CssColors::toSrgb);

    private ColorFilters() {}

    private static double[] table(DoubleUnaryOperator function) {
        return IntStream.range(0, 256)
                .mapToDouble(i -> function.applyAsDouble(i / 255.0))
                .toArray();
    }

    /** From sRGB to linear RGB, or back. */
    public static void convert(double[] color, boolean toLinear) {
        for (int channel = 0; channel < ALPHA; channel++) {
            color[channel] = (toLinear ? TO_LINEAR : TO_SRGB)[CssColors.toByte(color[channel])];
        }
    }

    static double luminance(double[] color) {
        return 0.2125 * color[0] + 0.7154 * color[1] + 0.0721 * color[2];
    }

    public static Consumer<double[]> matrix(SvgElement element) {
        String type = element.choice("type", "matrix", "saturate", "hueRotate", "luminanceToAlpha");
        if (type.equals("luminanceToAlpha")) {
            return color -> {
                color[ALPHA] = luminance(color);
                Arrays.fill(color, 0, ALPHA, 0);
            };
        }
        double[] values = element.get("values", "").numbers();
        if (values.length != (type.equals("matrix") ? 20 : 1)) {
            return color -> {};
        }
        double[] cells =
                switch (type) {
                    case "saturate" -> aboutGrey(values[0], 0);
                    case "hueRotate" ->
                        aboutGrey(StrictMath.cos(Math.toRadians(values[0])), StrictMath.sin(Math.toRadians(values[0])));
                    default -> values;
                };
        double[] old = new double[4];
        return color -> {
            System.arraycopy(color, 0, old, 0, old.length);
            for (int row = 0; row <= ALPHA; row++) {
                color[row] = cells[5 * row + 4];
                for (int column = 0; column <= ALPHA; column++) {
                    color[row] += cells[5 * row + column] * old[column];
                }
            }
        };
    }

    private static double[] aboutGrey(double cos, double sin) {
        double[] cells = new double[20];
        for (int row = 0; row < ALPHA; row++) {
            for (int column = 0; column < ALPHA; column++) {
                cells[5 * row + column] = GREY[column]
                        + cos * ((row == column ? 1 : 0) - GREY[column])
                        + sin * HUE_SINE[3 * row + column];
            }
        }
        cells[5 * ALPHA + ALPHA] = 1;
        return cells;
    }

    public static Consumer<double[]> transfer(SvgElement element) {
        double[][] tables = new double[4][];
        Arrays.fill(tables, table(value -> value));
        for (SvgElement child : element.children) {
            int channel = List.of("feFuncR", "feFuncG", "feFuncB", "feFuncA").indexOf(child.name);
            if (channel >= 0) {
                tables[channel] = table(function(child));
            }
        }
        return color -> Arrays.setAll(color, channel -> tables[channel][CssColors.toByte(color[channel])]);
    }

    private static DoubleUnaryOperator function(SvgElement element) {
        double[] values = element.get("tableValues", "").numbers();
        int last = values.length - 1;
        return switch (element.choice("type", "identity", "table", "discrete", "linear", "gamma")) {
            case "table" ->
                c -> {
                    int k = (int) (c * last);
                    return last < 0 ? c : values[k] + (c * last - k) * (values[Math.min(last, k + 1)] - values[k]);
                };
            case "discrete" -> c -> last < 0 ? c : values[Math.min(last, (int) (c * values.length))];
            case "linear" -> c -> element.number("slope", 1) * c + element.number("intercept", 0);
            case "gamma" ->
                c -> element.number("amplitude", 1) * StrictMath.pow(c, element.number("exponent", 1))
                        + element.number("offset", 0);
            default -> c -> c;
        };
    }

    public static Surface.Mix composite(SvgElement element) {
        return switch (element.choice("operator", "over", "in", "out", "atop", "xor", "lighter", "arithmetic")) {
            case "over" -> porterDuff(1, 0, 1, -1);
            case "in" -> porterDuff(0, 1, 0, 0);
            case "out" -> porterDuff(1, -1, 0, 0);
            case "atop" -> porterDuff(0, 1, 1, -1);
            case "xor" -> porterDuff(1, -1, 1, -1);
            case "lighter" -> porterDuff(1, 0, 1, 0);
            default -> {
                double[] k = Stream.of("k1", "k2", "k3", "k4")
                        .mapToDouble(name -> element.number(name, 0))
                        .toArray();
                yield (front, back) ->
                        Arrays.setAll(back, i -> k[0] * front[i] * back[i] + k[1] * front[i] + k[2] * back[i] + k[3]);
            }
        };
    }

    /** Makes a Porter-Duff operator. Each side is weighted by a constant plus a multiple of the other's alpha. */
    private static Surface.Mix porterDuff(int ofFront, int byBack, int ofBack, int byFront) {
        return (front, back) -> {
            double top = ofFront + byBack * back[ALPHA];
            double bottom = ofBack + byFront * front[ALPHA];
            for (int channel = 0; channel <= ALPHA; channel++) {
                back[channel] = top * front[channel] + bottom * back[channel];
            }
        };
    }
}
