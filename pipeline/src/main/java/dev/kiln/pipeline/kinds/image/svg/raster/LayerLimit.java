package dev.kiln.pipeline.kinds.image.svg.raster;

import dev.kiln.pipeline.baker.BakeException;
import java.awt.Rectangle;

/**
 * The most pixels in a layer that reaches beyond the picture, as those of filters and patterns do. Without it, one
 * stray number in an icon could ask for gigabytes.
 */
public record LayerLimit(long pixels) {
    /** This leaves room for a blur whose deviation is the picture's whole width. */
    private static final int TIMES_THE_PICTURE = 64;

    private static final long LEAST = 2048 * 2048;

    /** The number of pixels in the largest image. */
    private static final long MOST = 1L << 28;

    public static LayerLimit forPicture(int width, int height) {
        return new LayerLimit(Math.max(LEAST, Math.min(MOST, (long) TIMES_THE_PICTURE * width * height)));
    }

    /**
     * Returns the area, unless it is too large.
     *
     * @param user what needs the layer, such as "a filter"
     */
    public Rectangle checked(Rectangle area, String user, String remedy) {
        if ((long) area.width * area.height > pixels) {
            throw new BakeException(
                    user + " needs a layer of " + area.width + " x " + area.height
                            + " pixels, and the limit for a picture of this size is " + pixels,
                    remedy);
        }
        return area;
    }
}
