package dev.kiln.pipeline.engine.report;

import static dev.kiln.pipeline.kinds.image.RgbaImage.alpha;
import static dev.kiln.pipeline.kinds.image.RgbaImage.blue;
import static dev.kiln.pipeline.kinds.image.RgbaImage.green;
import static dev.kiln.pipeline.kinds.image.RgbaImage.pixel;
import static dev.kiln.pipeline.kinds.image.RgbaImage.red;

import dev.kiln.pack.texture.Texture;
import dev.kiln.pack.texture.TextureFormat;
import dev.kiln.pack.texture.TextureShape;
import dev.kiln.pipeline.kinds.image.Area;
import dev.kiln.pipeline.kinds.image.RgbaImage;
import dev.kiln.pipeline.kinds.image.Size;
import dev.kiln.pipeline.kinds.image.png.Png;
import dev.kiln.pipeline.kinds.texture.ContactSheet;
import dev.kiln.pipeline.kinds.texture.Downsampler;
import dev.kiln.pipeline.kinds.texture.TextureOptions.Alpha;
import dev.kiln.pipeline.kinds.texture.TextureReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Base64;
import org.jspecify.annotations.Nullable;

/**
 * Makes thumbnails that fit a number of bytes. Only the rows that are sampled are decoded, so the cost depends on the
 * thumbnail's size and not the texture's. Images here are premultiplied.
 */
final class Thumbnails {
    static final int LONGEST_SIDE = 2048;

    /** The fewest bytes in which a picture is still recognisable. */
    static final int LEAST_ROOM = 400;

    /** How well PNG compresses flat art. A picture that comes out larger than this predicts is shrunk again. */
    private static final int TEXELS_PER_BYTE = 3;

    private static final double AIM = 0.9;

    /** The ASTC decoder is slow to start, so it is given many rows at once. */
    private static final int ASTC_ROWS = 256;

    private Thumbnails() {}

    /** A data URL, or null if there is no room for one. */
    static @Nullable String of(Texture texture, int room) {
        if (room < LEAST_ROOM) {
            return null;
        } else if (texture.shape() != TextureShape.FLAT) {
            return encode(
                    ContactSheet.of(
                            texture,
                            sizeFor(new Size(LONGEST_SIDE, LONGEST_SIDE), room).width()),
                    room);
        }
        return encode(read(texture, sizeFor(new Size(texture.width(), texture.height()), room)), room);
    }

    /** Estimates the largest size at which a picture fits in {@code room} bytes. */
    static Size sizeFor(Size whole, int room) {
        double scale = Math.sqrt((double) room * TEXELS_PER_BYTE / whole.area());
        return Downsampler.fit(whole, (int) Math.min(LONGEST_SIDE, longest(whole) * scale));
    }

    /** A data URL of a PNG file that takes at most {@code room} bytes. */
    static String encode(RgbaImage image, int room) {
        Size size = image.size();
        byte[] png = png(image);
        while (png.length > room && size.area() > 1) {
            size = Downsampler.fit(image.size(), (int) (longest(size) * AIM * Math.sqrt((double) room / png.length)));
            png = png(Downsampler.shrink(image, size, Alpha.DATA));
        }
        return "data:image/png;base64," + Base64.getEncoder().encodeToString(png);
    }

    /**
     * Shrinks a texture, with up to 2 x 2 samples for each pixel. It is never enlarged, and data textures come out
     * opaque.
     */
    static RgbaImage read(Texture texture, Size size) {
        int level = 0;
        while (level < texture.maxLevel()
                && texture.width(level + 1) >= size.width()
                && texture.height(level + 1) >= size.height()) {
            level++;
        }
        int width = texture.width(level);
        int height = texture.height(level);
        TextureFormat format = texture.formats().get(0);
        int rows = format == TextureFormat.ASTC ? ASTC_ROWS : format.blockSide();
        RgbaImage samples = new RgbaImage(Math.min(width, 2 * size.width()), Math.min(height, 2 * size.height()));
        boolean isData = texture.isData();
        boolean isPremultiplied = texture.isPremultiplied();
        for (int y = 0; y < samples.height(); ) {
            int top = spread(y, samples.height(), height) / rows * rows;
            RgbaImage band = TextureReader.read(texture, level, new Area(0, top, width, Math.min(rows, height - top)));
            for (int row; y < samples.height() && (row = spread(y, samples.height(), height) - top) < rows; y++) {
                for (int x = 0; x < samples.width(); x++) {
                    int texel = band.get(spread(x, samples.width(), width), row);
                    samples.set(
                            x, y, isData ? texel | RgbaImage.ALPHA : isPremultiplied ? texel : premultiplied(texel));
                }
            }
        }
        return Downsampler.shrink(samples, size, Alpha.DATA);
    }

    static int premultiplied(int straight) {
        int alpha = alpha(straight);
        return pixel(red(straight) * alpha / 255, green(straight) * alpha / 255, blue(straight) * alpha / 255, alpha);
    }

    /** Returns which of {@code all} positions lies at the middle of part {@code index} of {@code few} equal parts. */
    private static int spread(int index, int few, int all) {
        return few == all ? index : (int) ((2L * index + 1) * all / (2L * few));
    }

    private static int longest(Size size) {
        return Math.max(size.width(), size.height());
    }

    private static byte[] png(RgbaImage image) {
        RgbaImage straight = image.copy();
        int[] pixels = straight.pixels();
        for (int i = 0; i < pixels.length; i++) {
            int alpha = alpha(pixels[i]);
            if (alpha > 0 && alpha < 255) {
                pixels[i] = pixel(
                        divided(red(pixels[i]), alpha),
                        divided(green(pixels[i]), alpha),
                        divided(blue(pixels[i]), alpha),
                        alpha);
            }
        }
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        try {
            Png.write(straight, file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return file.toByteArray();
    }

    private static int divided(int value, int alpha) {
        return Math.min(255, (value * 255 + alpha / 2) / alpha);
    }
}
