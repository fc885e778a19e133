package dev.kiln.pipeline.kinds.image;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import java.util.function.IntBinaryOperator;
import javax.imageio.ImageIO;

/** Makes and compares images. Files go through the JDK's codecs. */
public final class Pictures {
    public static final int CLEAR = 0;
    public static final int BLACK = RgbaImage.pixel(0, 0, 0, 255);
    public static final int WHITE = RgbaImage.pixel(255, 255, 255, 255);
    public static final int RED = RgbaImage.pixel(255, 0, 0, 255);
    public static final int GREEN = RgbaImage.pixel(0, 255, 0, 255);
    public static final int BLUE = RgbaImage.pixel(0, 0, 255, 255);

    private Pictures() {}

    public static RgbaImage paint(int width, int height, IntBinaryOperator pixelAt) {
        RgbaImage image = new RgbaImage(width, height);
        Arrays.setAll(image.pixels(), i -> pixelAt.applyAsInt(i % width, i / width));
        return image;
    }

    public static RgbaImage solid(int width, int height, int pixel) {
        return paint(width, height, (x, y) -> pixel);
    }

    public static RgbaImage noise(int width, int height, long seed) {
        Random random = new Random(seed);
        return paint(width, height, (x, y) -> random.nextInt() | RgbaImage.ALPHA);
    }

    /** Smooth, and different in every corner. */
    public static RgbaImage gradient(int width, int height) {
        return paint(width, height, (x, y) -> RgbaImage.pixel(x * 255 / width, y * 255 / height, 90, 255));
    }

    public static byte[] png(RgbaImage image) {
        return encode(buffered(image, BufferedImage.TYPE_INT_ARGB), "png");
    }

    public static BufferedImage buffered(RgbaImage image, int type) {
        BufferedImage picture = new BufferedImage(image.width(), image.height(), type);
        for (int i = 0; i < image.pixels().length; i++) {
            picture.setRGB(i % image.width(), i / image.width(), swapRedAndBlue(image.pixels()[i]));
        }
        return picture;
    }

    public static byte[] encode(BufferedImage picture, String format) {
        try {
            ByteArrayOutputStream file = new ByteArrayOutputStream();
            ImageIO.write(picture, format, file);
            return file.toByteArray();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static RgbaImage load(Path file) {
        try {
            BufferedImage picture = ImageIO.read(file.toFile());
            return paint(picture.getWidth(), picture.getHeight(), (x, y) -> swapRedAndBlue(picture.getRGB(x, y)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The largest difference in any channel of any pixel that shows in either image. */
    public static int difference(RgbaImage first, RgbaImage second) {
        int most = first.size().equals(second.size()) ? 0 : Integer.MAX_VALUE;
        for (int i = 0; most < Integer.MAX_VALUE && i < first.pixels().length; i++) {
            most = Math.max(most, difference(first.pixels()[i], second.pixels()[i]));
        }
        return most;
    }

    public static int difference(int first, int second) {
        int most = 0;
        for (int shift = 0; shift < 32 && RgbaImage.alpha(first | second) != 0; shift += 8) {
            most = Math.max(most, Math.abs((first >>> shift & 255) - (second >>> shift & 255)));
        }
        return most;
    }

    private static int swapRedAndBlue(int pixel) {
        return pixel & 0xFF00FF00 | (pixel & 0xFF) << 16 | pixel >> 16 & 0xFF;
    }
}
