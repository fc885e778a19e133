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
    public static final int BLACK = Image.pixel(0, 0, 0, 255);
    public static final int WHITE = Image.pixel(255, 255, 255, 255);
    public static final int RED = Image.pixel(255, 0, 0, 255);
    public static final int GREEN = Image.pixel(0, 255, 0, 255);
    public static final int BLUE = Image.pixel(0, 0, 255, 255);

    private Pictures() {}

    public static Image paint(int width, int height, IntBinaryOperator pixelAt) {
        Image image = new Image(width, height);
        Arrays.setAll(image.pixels(), i -> pixelAt.applyAsInt(i % width, i / width));
        return image;
    }

    public static Image solid(int width, int height, int pixel) {
        return paint(width, height, (x, y) -> pixel);
    }

    public static Image noise(int width, int height, long seed) {
        Random random = new Random(seed);
        return paint(width, height, (x, y) -> random.nextInt() | Image.ALPHA);
    }

    /** Smooth, and different in every corner. */
    public static Image gradient(int width, int height) {
        return paint(width, height, (x, y) -> Image.pixel(x * 255 / width, y * 255 / height, 90, 255));
    }

    public static byte[] png(Image image) {
        return encode(buffered(image, BufferedImage.TYPE_INT_ARGB), "png");
    }

    public static BufferedImage buffered(Image image, int type) {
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

    public static Image load(Path file) {
        try {
            BufferedImage picture = ImageIO.read(file.toFile());
            return paint(picture.getWidth(), picture.getHeight(), (x, y) -> swapRedAndBlue(picture.getRGB(x, y)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The largest difference in any channel of any pixel that shows in either image. */
    public static int difference(Image first, Image second) {
        int most = first.size().equals(second.size()) ? 0 : Integer.MAX_VALUE;
        for (int i = 0; most < Integer.MAX_VALUE && i < first.pixels().length; i++) {
            most = Math.max(most, difference(first.pixels()[i], second.pixels()[i]));
        }
        return most;
    }

    public static int difference(int first, int second) {
        int most = 0;
        for (int shift = 0; shift < 32 && Image.alpha(first | second) != 0; shift += 8) {
            most = Math.max(most, Math.abs((first >>> shift & 255) - (second >>> shift & 255)));
        }
        return most;
    }

    private static int swapRedAndBlue(int pixel) {
        return pixel & 0xFF00FF00 | (pixel & 0xFF) << 16 | pixel >> 16 & 0xFF;
    }
}
