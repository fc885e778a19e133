package dev.kiln.pipeline.kinds.texture;

import static dev.kiln.pipeline.kinds.image.RgbaImage.*;

import dev.kiln.pipeline.kinds.image.RgbaImage;
import java.util.BitSet;

/** The two ways to keep the colour of transparent texels from showing under filtering. */
public final class Alphas {
    private static final int RED_AND_BLUE = 0x00FF_00FF;
    private static final int GREEN = 0x0000_FF00;

    private Alphas() {}

    /** Multiplies colours by alpha, rounded to the nearest. */
    static void premultiply(int[] pixels) {
        for (int i = 0; i < pixels.length; i++) {
            int pixel = pixels[i];
            int alpha = pixel >>> 24;
            if (alpha == 0) {
                pixels[i] = 0;
            } else if (alpha != 0xFF) {
                // (t + (t >> 8)) >> 8 divides by 255, here for two channels at once.
                int redAndBlue = (pixel & RED_AND_BLUE) * alpha + 0x0080_0080;
                int green = (pixel & GREEN) * alpha + 0x0000_8000;
                pixels[i] = redAndBlue + (redAndBlue >>> 8 & RED_AND_BLUE) >>> 8 & RED_AND_BLUE
                        | green + (green >>> 8 & GREEN) >>> 8 & GREEN
                        | pixel & ALPHA;
            }
        }
    }

    /** Spreads colour outwards under the fully transparent pixels, ring by ring, until all have some. */
    public static void bleed(RgbaImage image) {
        int[] pixels = image.pixels();
        BitSet coloured = new BitSet(pixels.length);
        for (int i = 0; i < pixels.length; i++) {
            coloured.set(i, alpha(pixels[i]) != 0);
        }
        BitSet queued = (BitSet) coloured.clone();
        int[] queue = new int[pixels.length - coloured.cardinality()];
        int end = 0;
        for (int i = coloured.nextSetBit(0); i >= 0 && end < queue.length; i = coloured.nextSetBit(i + 1)) {
            end = enqueueAround(image, i, queued, queue, end);
        }
        for (int start = 0; start < end; ) {
            int ringEnd = end;
            for (int i = start; i < ringEnd; i++) {
                pixels[queue[i]] = meanAround(image, queue[i], coloured);
                end = enqueueAround(image, queue[i], queued, queue, end);
            }
            while (start < ringEnd) {
                coloured.set(queue[start++]);
            }
        }
    }

    private static int enqueueAround(RgbaImage image, int index, BitSet queued, int[] queue, int end) {
        int width = image.width();
        int x = index % width;
        int y = index / width;
        for (int row = Math.max(0, y - 1); row <= Math.min(image.height() - 1, y + 1); row++) {
            for (int i = row * width + Math.max(0, x - 1); i <= row * width + Math.min(width - 1, x + 1); i++) {
                if (!queued.get(i)) {
                    queued.set(i);
                    queue[end++] = i;
                }
            }
        }
        return end;
    }

    private static int meanAround(RgbaImage image, int index, BitSet coloured) {
        int width = image.width();
        int x = index % width;
        int y = index / width;
        int red = 0;
        int green = 0;
        int blue = 0;
        int count = 0;
        for (int row = Math.max(0, y - 1); row <= Math.min(image.height() - 1, y + 1); row++) {
            for (int i = row * width + Math.max(0, x - 1); i <= row * width + Math.min(width - 1, x + 1); i++) {
                if (coloured.get(i)) {
                    int pixel = image.pixels()[i];
                    red += red(pixel);
                    green += green(pixel);
                    blue += blue(pixel);
                    count++;
                }
            }
        }
        return pixel((red + count / 2) / count, (green + count / 2) / count, (blue + count / 2) / count, 0);
    }
}
