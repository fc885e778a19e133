package dev.kiln.pipeline.kinds.sheet;

import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.kinds.image.RgbaImage;
import dev.kiln.pipeline.kinds.sheet.ImportedSheet.Page;
import java.util.BitSet;

/** Tells whether a page's colours are multiplied by alpha, from what its file says and from its pixels. */
final class PageAlpha {
    /** How far a lossy format or a palette may lift a premultiplied colour above its alpha. */
    private static final int TOLERANCE = 32;

    private static final int FAINT = 64;
    private static final int ENOUGH_LEVELS = 16;

    private PageAlpha() {}

    static boolean isPremultiplied(Page page, RgbaImage image) {
        return switch (page.alpha()) {
            case STRAIGHT -> false;
            case UNSTATED -> fadesWithAlpha(image);
            case PREMULTIPLIED -> true;
        };
    }

    /**
     * Whether no colour is above its alpha, although faint pixels of many alphas have colour. A straight page keeps its
     * colours as its edges fade, unless they are black, which is the same either way.
     */
    private static boolean fadesWithAlpha(RgbaImage image) {
        BitSet levels = new BitSet(FAINT);
        for (int pixel : image.pixels()) {
            int alpha = RgbaImage.alpha(pixel);
            if (alpha > 0 && brightest(pixel) > alpha) {
                return false;
            } else if (alpha > 0 && alpha < FAINT && brightest(pixel) * 4 >= alpha) {
                levels.set(alpha);
            }
        }
        return levels.cardinality() >= ENOUGH_LEVELS;
    }

    /** Refuses a premultiplied page with light that is only added, which the straight colours of sprites cannot hold. */
    static void checkWithinAlpha(Page page, RgbaImage image) {
        int[] pixels = image.pixels();
        for (int i = 0; i < pixels.length; i++) {
            if (brightest(pixels[i]) > RgbaImage.alpha(pixels[i]) + TOLERANCE) {
                throw new BakeException(
                        page.where(),
                        "the page is said to be premultiplied, but its pixel at " + i % image.width() + ", "
                                + i / image.width() + " is brighter than its alpha",
                        "set atlas.premultiplied = false if it is not, or true to cut such colours down to their alpha");
            }
        }
    }

    private static int brightest(int pixel) {
        return Math.max(RgbaImage.red(pixel), Math.max(RgbaImage.green(pixel), RgbaImage.blue(pixel)));
    }
}
