package dev.kiln.pipeline.kinds.texture;

import static dev.kiln.pipeline.kinds.image.RgbaImage.*;

import dev.kiln.pipeline.kinds.image.RgbaImage;
import dev.kiln.pipeline.kinds.image.Size;
import dev.kiln.pipeline.kinds.texture.TextureOptions.Alpha;

/**
 * Makes images smaller. Each new pixel is the mean of the area that it covers and of nothing beyond, so sprites on a
 * page stay apart and a tiling texture still tiles. Colours are averaged in linear light and weighted by alpha.
 */
public final class Downsampler {
    /** Lets transparent pixels decide the colour only where there are no others, which keeps bled colour. */
    private static final double LEAST_WEIGHT = 1e-7;

    private static final int LIGHT_STEPS = 1 << 15;
    private static final double[] LIGHT_OF_VALUE = new double[256];
    private static final byte[] VALUE_OF_LIGHT = new byte[LIGHT_STEPS + 1];

    static {
        int step = 0;
        for (int value = 0; value < LIGHT_OF_VALUE.length; value++) {
            LIGHT_OF_VALUE[value] = decodeSrgb(value / 255.0);
            double end = Math.min(LIGHT_STEPS, decodeSrgb((value + 0.5) / 255) * LIGHT_STEPS);
            while (step <= end) {
                VALUE_OF_LIGHT[step++] = (byte) value;
            }
        }
    }

    private Downsampler() {}

    static double decodeSrgb(double value) {
        return value <= 0.04045 ? value / 12.92 : StrictMath.pow((value + 0.055) / 1.055, 2.4);
    }

    /** The largest size of the same shape with no side over {@code longest}. */
    public static Size fit(Size size, int longest) {
        double scale = Math.min(1, (double) longest / Math.max(size.width(), size.height()));
        return new Size((int) Math.max(1, Math.round(size.width() * scale)), (int)
                Math.max(1, Math.round(size.height() * scale)));
    }

    /** The image at a size that is no larger than its own; the image itself if it has that size. */
    public static RgbaImage shrink(RgbaImage source, Size size, Alpha alpha) {
        if (source.width() == size.width() && source.height() == size.height()) {
            return source;
        }
        RgbaImage result = new RgbaImage(size);
        for (int y = 0; y < size.height(); y++) {
            for (int x = 0; x < size.width(); x++) {
                result.set(x, y, mean(source, size, x, y, alpha == Alpha.DATA));
            }
        }
        return result;
    }

    /** Measures in units of which a source pixel has as many as the result has pixels, so that all edges are whole. */
    private static int mean(RgbaImage source, Size size, int x, int y, boolean data) {
        int left = x * source.width();
        int right = left + source.width();
        int top = y * source.height();
        int bottom = top + source.height();
        double red = 0;
        double green = 0;
        double blue = 0;
        double alpha = 0;
        double weights = 0;
        for (int row = top / size.height(); row * size.height() < bottom; row++) {
            int tall = Math.min(bottom, (row + 1) * size.height()) - Math.max(top, row * size.height());
            for (int column = left / size.width(); column * size.width() < right; column++) {
                int wide = Math.min(right, (column + 1) * size.width()) - Math.max(left, column * size.width());
                int pixel = source.get(column, row);
                double area = wide * tall;
                double weight = data ? area : area * Math.max(LEAST_WEIGHT, alpha(pixel));
                red += weight * (data ? red(pixel) : LIGHT_OF_VALUE[red(pixel)]);
                green += weight * (data ? green(pixel) : LIGHT_OF_VALUE[green(pixel)]);
                blue += weight * (data ? blue(pixel) : LIGHT_OF_VALUE[blue(pixel)]);
                alpha += area * alpha(pixel);
                weights += weight;
            }
        }
        return pixel(
                value(red / weights, data),
                value(green / weights, data),
                value(blue / weights, data),
                value(alpha / ((double) source.width() * source.height()), true));
    }

    /** Halves go to the even side, or each level of a chain would be a little brighter than the last. */
    private static int value(double mean, boolean data) {
        return data ? (int) Math.rint(mean) : VALUE_OF_LIGHT[(int) (mean * LIGHT_STEPS + 0.5)] & 0xFF;
    }
}
