package dev.kiln.pipeline.kinds.image.formats;

import static dev.kiln.pipeline.kinds.image.RgbaImage.blue;
import static dev.kiln.pipeline.kinds.image.RgbaImage.green;
import static dev.kiln.pipeline.kinds.image.RgbaImage.red;

import dev.kiln.pipeline.kinds.image.RgbaImage;

/**
 * Enlarges the colour of a lossy WebP picture as libwebp does, and so as browsers do.
 *
 * <p>The file has one chroma sample for each block of 2 x 2 pixels. TwelveMonkeys repeats it, and gives out only RGB.
 * Luma adds equally to red, green and blue, so a block's chroma can be read back from the differences between them. It
 * is then interpolated bilinearly. Only where all four pixels were clipped does a block's chroma come back too weak.
 */
final class Chroma {
    private static final int CHANNELS = 3;
    private static final int FULL = 0xFF;

    private Chroma() {}

    static void interpolate(RgbaImage image) {
        RgbaImage samples = new RgbaImage((image.width() + 1) / 2, (image.height() + 1) / 2);
        for (int y = 0; y < samples.height(); y++) {
            for (int x = 0; x < samples.width(); x++) {
                samples.set(x, y, leastClipped(image, 2 * x, 2 * y));
            }
        }
        for (int y = 0; y < image.height(); y++) {
            int row = neighbour(y, samples.height());
            for (int x = 0; x < image.width(); x++) {
                int column = neighbour(x, samples.width());
                int own = samples.get(x / 2, y / 2);
                int beside = samples.get(column, y / 2);
                int above = samples.get(x / 2, row);
                int diagonal = samples.get(column, row);
                int pixel = image.get(x, y);
                int trusted = nearestToGrey(pixel);
                double luma = channel(pixel, trusted) - chroma(own, trusted);
                int result = pixel & RgbaImage.ALPHA;
                for (int i = 0; i < CHANNELS; i++) {
                    double chroma =
                            (9 * chroma(own, i) + 3 * (chroma(beside, i) + chroma(above, i)) + chroma(diagonal, i))
                                    / 16;
                    result |= Math.max(0, Math.min(FULL, (int) Math.round(luma + chroma))) << Byte.SIZE * i;
                }
                image.set(x, y, result);
            }
        }
    }

    /** The second nearest sample to a pixel, along one axis. */
    private static int neighbour(int pixel, int samples) {
        return Math.max(0, Math.min(samples - 1, pixel / 2 + (pixel % 2 == 0 ? -1 : 1)));
    }

    /** The pixel of a block that shows its chroma best. Clipping only ever weakens a colour, which decides a tie. */
    private static int leastClipped(RgbaImage image, int left, int top) {
        int best = 0;
        int bestScore = Integer.MIN_VALUE;
        for (int y = top; y < Math.min(top + 2, image.height()); y++) {
            for (int x = left; x < Math.min(left + 2, image.width()); x++) {
                int pixel = image.get(x, y);
                int score = Math.max(red(pixel), Math.max(green(pixel), blue(pixel)))
                        - Math.min(red(pixel), Math.min(green(pixel), blue(pixel)));
                for (int i = 0; i < CHANNELS; i++) {
                    score -= channel(pixel, i) == 0 || channel(pixel, i) == FULL ? FULL + 1 : 0;
                }
                if (score > bestScore) {
                    best = pixel;
                    bestScore = score;
                }
            }
        }
        return best;
    }

    /** The channel that is the least likely to have been clipped. */
    private static int nearestToGrey(int pixel) {
        int nearest = 0;
        for (int i = 1; i < CHANNELS; i++) {
            if (Math.abs(2 * channel(pixel, i) - FULL) < Math.abs(2 * channel(pixel, nearest) - FULL)) {
                nearest = i;
            }
        }
        return nearest;
    }

    /** What a channel has over the pixel's luma, by Rec. 601. */
    private static double chroma(int pixel, int channel) {
        return channel(pixel, channel) - (0.299 * red(pixel) + 0.587 * green(pixel) + 0.114 * blue(pixel));
    }

    private static int channel(int pixel, int index) {
        return pixel >> Byte.SIZE * index & FULL;
    }
}
