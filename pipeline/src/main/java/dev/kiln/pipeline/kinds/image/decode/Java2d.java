package dev.kiln.pipeline.kinds.image.decode;

import dev.kiln.pipeline.kinds.image.RgbaImage;
import dev.kiln.pipeline.kinds.image.Size;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.Arrays;

/** What the decoders that work in Java2D share. */
public final class Java2d {
    private Java2d() {}

    /** Java2D decides at its first use whether to connect to a display, so each decoder calls this before that. */
    public static void withoutDisplay() {
        System.getProperties().putIfAbsent("java.awt.headless", "true");
    }

    /** A copy, with straight alpha. */
    public static BufferedImage picture(RgbaImage image) {
        BufferedImage picture = new BufferedImage(image.width(), image.height(), BufferedImage.TYPE_INT_ARGB);
        int[] pixels = ((DataBufferInt) picture.getRaster().getDataBuffer()).getData();
        Arrays.setAll(pixels, i -> Integer.reverseBytes(Integer.rotateLeft(image.pixels()[i], Byte.SIZE)));
        return picture;
    }

    /** The top left of an sRGB picture. */
    public static RgbaImage image(BufferedImage picture, Size size) {
        RgbaImage image = new RgbaImage(size);
        int[] pixels = picture.getRGB(0, 0, size.width(), size.height(), image.pixels(), 0, size.width());
        for (int i = 0; i < pixels.length; i++) {
            pixels[i] = Integer.rotateRight(Integer.reverseBytes(pixels[i]), Byte.SIZE);
        }
        return image;
    }
}
