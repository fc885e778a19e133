package dev.kiln.pipeline.kinds.image.svg.raster;

import static dev.kiln.pipeline.kinds.image.svg.raster.Surface.ALPHA;

import dev.kiln.pipeline.kinds.image.svg.dom.CssValue;
import dev.kiln.pipeline.kinds.image.svg.dom.SvgElement;
import java.awt.Rectangle;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** The filter primitives that look at a pixel's neighbours. Sizes are in pixels. */
public final class Kernels {
    /** Up to this deviation, a blur changes no pixel. */
    private static final double LEAST_DEVIATION = 0.1;

    /** Below this deviation, three box blurs are too coarse an approximation of a Gaussian. */
    private static final double LEAST_FOR_BOXES = 2;

    private static final int MOST_DEVIATION = 2048;
    private static final int MOST_CELLS = 1024;

    private Kernels() {}

    /** Refuses the deviations that {@code source} states, if they are too large. */
    public static void checkBlur(double x, double y, CssValue source) {
        if (Math.max(x, y) > MOST_DEVIATION) {
            throw source.refusal("blurs by more than " + MOST_DEVIATION + " pixels", "blur less");
        }
    }

    public static Surface blur(Surface layer, double x, double y) {
        return blur(blur(layer, true, x), false, y);
    }

    private static Surface blur(Surface layer, boolean across, double deviation) {
        if (!(deviation > LEAST_DEVIATION)) {
            return layer;
        } else if (deviation < LEAST_FOR_BOXES) {
            int radius = (int) Math.ceil(3 * deviation);
            double[] weights = IntStream.rangeClosed(-radius, radius)
                    .mapToDouble(i -> StrictMath.exp(-i * i / (2 * deviation * deviation)))
                    .toArray();
            double total = Arrays.stream(weights).sum();
            return byLines(layer, across, radius, line -> {
                for (int i = 0; i + weights.length <= line.length; i++) {
                    double sum = 0;
                    for (int k = 0; k < weights.length; k++) {
                        sum += weights[k] * line[i + k];
                    }
                    line[i] = sum / total;
                }
            });
        }
        // These are the three box blurs of Filter Effects. An even size is off centre, which the third box corrects.
        int size = (int) (deviation * 3 * Math.sqrt(2 * Math.PI) / 4 + 0.5);
        return byLines(layer, across, size - 1 + size / 2, line -> {
            average(line, size);
            average(line, size);
            average(line, size | 1);
        });
    }

    private static void average(double[] line, int size) {
        double sum = 0;
        for (int i = 0; i < size - 1; i++) {
            sum += line[i];
        }
        for (int i = 0; i + size <= line.length; i++) {
            sum += line[i + size - 1];
            double leaving = line[i];
            line[i] = sum / size;
            sum -= leaving;
        }
    }

    public static Surface morphology(Surface layer, double x, double y, boolean dilate) {
        return morphology(morphology(layer, true, x, dilate), false, y, dilate);
    }

    /** Erodes or dilates. A window's extreme is the extreme of its two halves, so each pass doubles the window. */
    private static Surface morphology(Surface layer, boolean across, double size, boolean dilate) {
        int radius = (int) Math.rint(Math.min(size, across ? layer.area.width : layer.area.height));
        return radius <= 0
                ? layer
                : byLines(layer, across, radius, line -> {
                    for (int window = 1; window <= 2 * radius; window *= 2) {
                        int step = Math.min(window, 2 * radius + 1 - window);
                        for (int i = 0; i + step < line.length; i++) {
                            line[i] = dilate ? Math.max(line[i], line[i + step]) : Math.min(line[i], line[i + step]);
                        }
                    }
                });
    }

    /**
     * Filters each channel of each row or column. The filter gets it with {@code margin} zeros at both ends, and leaves
     * its result at the start of the array.
     */
    private static Surface byLines(Surface layer, boolean across, int margin, Consumer<double[]> filter) {
        Surface result = new Surface(layer.area);
        int length = across ? layer.area.width : layer.area.height;
        int step = across ? 1 : layer.area.width;
        double[] line = new double[length + 2 * margin];
        int[] pixels = new int[length];
        for (int index = 0; index < layer.pixels.length / length; index++) {
            int start = across ? index * length : index;
            int used = 0;
            for (int i = 0; i < length; i++) {
                pixels[i] = layer.pixels[start + i * step];
                used |= pixels[i];
            }
            for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
                if ((used >>> shift & 0xFF) != 0) {
                    Arrays.fill(line, 0);
                    for (int i = 0; i < length; i++) {
                        line[margin + i] = pixels[i] >>> shift & 0xFF;
                    }
                    filter.accept(line);
                    for (int i = 0; i < length; i++) {
                        result.pixels[start + i * step] |= (int) (line[i] + 0.5) << shift;
                    }
                }
            }
        }
        return result;
    }

    /** The columns and rows of a convolution matrix. */
    public static double[] order(SvgElement element) {
        CssValue stated = element.get("order", "3");
        double[] order = Arrays.stream(stated.pair()).map(Math::floor).toArray();
        if (order[0] < 1 || order[1] < 1 || order[0] * order[1] > MOST_CELLS) {
            throw stated.refusal("is out of range", "use a matrix of 1 to " + MOST_CELLS + " numbers");
        }
        return order;
    }

    /**
     * Convolves an area of a layer whose edges are those of {@code region}. A matrix that does not fit its order or its
     * target gives a clear result.
     */
    public static Surface convolve(Surface layer, Rectangle region, Rectangle area, SvgElement element) {
        double[] order = order(element);
        double[] cells = element.get("kernelMatrix", "").numbers();
        int columns = (int) order[0];
        int rows = (int) order[1];
        int targetX = (int) element.number("targetX", columns >> 1);
        int targetY = (int) element.number("targetY", rows >> 1);
        if (cells.length != columns * rows || !new Rectangle(columns, rows).contains(targetX, targetY)) {
            return new Surface(area);
        }
        double total = Arrays.stream(cells).sum();
        double stated = element.number("divisor", 0);
        double divisor = stated != 0 ? stated : Math.abs(total) > 1e-6 ? total : 1;
        if (element.number("bias", 0) != 0) {
            throw element.get("bias", "").refusal("is not supported, since browsers differ on it", CssValue.REMEDY);
        }
        boolean keepsAlpha = element.choice("preserveAlpha", "false", "true").equals("true");
        Surface.Source source =
                switch (element.choice("edgeMode", "duplicate", "wrap", "none")) {
                    case "duplicate" -> (x, y) -> layer.nearest(x, y, region);
                    case "wrap" -> layer.repeating(region);
                    default -> layer::get;
                };
        double[] sum = new double[4];
        double[] color = new double[4];
        return Surface.of(area, (x, y) -> {
            Arrays.fill(sum, 0);
            for (int i = 0; i < cells.length; i++) {
                Surface.unpack(source.pixel(x - targetX + i % columns, y - targetY + i / columns), color);
                if (keepsAlpha) {
                    Surface.straight(color);
                }
                for (int channel = 0; channel <= ALPHA; channel++) {
                    sum[channel] += color[channel] * cells[cells.length - 1 - i] / divisor;
                }
            }
            if (keepsAlpha) {
                sum[ALPHA] = Surface.unpack(layer.get(x, y), color)[ALPHA];
                Surface.premultiplied(sum);
            }
            return Surface.pack(sum);
        });
    }
}
