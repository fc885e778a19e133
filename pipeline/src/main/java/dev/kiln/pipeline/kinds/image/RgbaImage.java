package dev.kiln.pipeline.kinds.image;

import dev.kiln.pipeline.baker.BakeException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/**
 * Pixels of 8-bit red, green, blue and alpha, top row first. A pixel is the little-endian {@code int} of those four
 * bytes, {@code 0xAABBGGRR}, so rows are copied to and from files and payloads in bulk.
 */
public final class RgbaImage {
    /** The bits of a pixel that hold its alpha. */
    public static final int ALPHA = 0xFF00_0000;

    private final int width;
    private final int height;
    private final int[] pixels;

    /** A transparent image. */
    public RgbaImage(int width, int height) {
        this.width = width;
        this.height = height;
        try {
            pixels = new int[Math.multiplyExact(width, height)];
        } catch (OutOfMemoryError e) {
            throw new BakeException(
                    "an image of " + width + " x " + height + " pixels does not fit in memory",
                    "give Java a larger heap with -Xmx, or make the image smaller");
        }
    }

    /** A transparent image. */
    public RgbaImage(Size size) {
        this(size.width(), size.height());
    }

    /** A copy of the RGBA bytes at the buffer's position, which stays where it is. */
    public static RgbaImage of(int width, int height, ByteBuffer rgba) {
        RgbaImage image = new RgbaImage(width, height);
        rgba.duplicate().order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().get(image.pixels);
        return image;
    }

    /** The pixel of four values from 0 to 255. */
    public static int pixel(int red, int green, int blue, int alpha) {
        return red | green << 8 | blue << 16 | alpha << 24;
    }

    public static int red(int pixel) {
        return pixel & 0xFF;
    }

    public static int green(int pixel) {
        return pixel >> 8 & 0xFF;
    }

    public static int blue(int pixel) {
        return pixel >> 16 & 0xFF;
    }

    public static int alpha(int pixel) {
        return pixel >>> 24;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public Size size() {
        return new Size(width, height);
    }

    /** The pixels themselves, not a copy. */
    public int[] pixels() {
        return pixels;
    }

    public int get(int x, int y) {
        return pixels[y * width + x];
    }

    public void set(int x, int y, int pixel) {
        pixels[y * width + x] = pixel;
    }

    /** Whether every pixel has full alpha. */
    public boolean isOpaque() {
        for (int pixel : pixels) {
            if (pixel >>> 24 != 0xFF) {
                return false;
            }
        }
        return true;
    }

    /** Makes the image opaque if its alpha is zero everywhere, as it is when a file's fourth byte is only padding. */
    public void ignoreUnusedAlpha() {
        if (Arrays.stream(pixels).allMatch(pixel -> alpha(pixel) == 0)) {
            Arrays.setAll(pixels, i -> pixels[i] | ALPHA);
        }
    }

    public RgbaImage copy() {
        return crop(new Area(0, 0, width, height));
    }

    /** Copies an area. Where the area reaches beyond the image, the edge pixels are repeated. */
    public RgbaImage crop(Area area) {
        RgbaImage part = new RgbaImage(area.width(), area.height());
        int before = Math.min(area.width(), Math.max(0, -area.x()));
        int inside = Math.max(0, Math.min(area.width(), width - area.x()) - before);
        for (int y = 0; y < area.height(); y++) {
            int from = Math.max(0, Math.min(height - 1, area.y() + y)) * width;
            int to = y * area.width();
            Arrays.fill(part.pixels, to, to + before, pixels[from]);
            if (inside > 0) {
                System.arraycopy(pixels, from + area.x() + before, part.pixels, to + before, inside);
            }
            Arrays.fill(part.pixels, to + before + inside, to + area.width(), pixels[from + width - 1]);
        }
        return part;
    }

    /** Overwrites pixels with those of {@code source}, whose corner goes to x, y. What falls outside is dropped. */
    public void paste(RgbaImage source, int x, int y) {
        int left = Math.max(0, x);
        int count = Math.min(width, x + source.width) - left;
        for (int row = Math.max(0, y); count > 0 && row < Math.min(height, y + source.height); row++) {
            System.arraycopy(source.pixels, (row - y) * source.width + left - x, pixels, row * width + left, count);
        }
    }

    /** A copy that is mirrored about its diagonal if asked, and then left to right and top to bottom if asked. */
    public RgbaImage flipped(boolean diagonally, boolean horizontally, boolean vertically) {
        RgbaImage result = diagonally ? new RgbaImage(height, width) : new RgbaImage(width, height);
        int alongRow = diagonally ? width : 1;
        int alongColumn = diagonally ? 1 : width;
        int start = horizontally ? (result.width - 1) * alongRow : 0;
        int step = horizontally ? -alongRow : alongRow;
        for (int y = 0; y < result.height; y++) {
            gather(start + (vertically ? result.height - 1 - y : y) * alongColumn, step, result, y);
        }
        return result;
    }

    private void gather(int from, int step, RgbaImage target, int row) {
        for (int to = row * target.width, end = to + target.width; to < end; to++, from += step) {
            target.pixels[to] = pixels[from];
        }
    }
}
