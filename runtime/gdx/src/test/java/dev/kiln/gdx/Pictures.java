package dev.kiln.gdx;

import dev.kiln.pack.Pack;
import dev.kiln.testing.Bakery;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Random;
import java.util.function.IntBinaryOperator;
import javax.imageio.ImageIO;

/** Sources for the tests, as PNG files. */
final class Pictures {
    static final String ATLAS = """
            [[rule]]
            match = "sprites/**"
            atlas.name = "sprites"
            """;

    private Pictures() {}

    /** Random colours of any alpha but 0, within a transparent margin that differs on each side. */
    static byte[] noise(int width, int height, int margin, int seed) {
        Random random = new Random(seed);
        return png(width, height, (x, y) -> {
            boolean isInside = x >= margin && y >= 2 * margin && x < width - 3 * margin && y < height - 4 * margin;
            return isInside ? random.nextInt() | 1 << 24 : 0;
        });
    }

    /** A nine-patch file whose borders are 3, 4, 5 and 6 from the left clockwise, and whose padding is 1, 2, 3 and 4. */
    static byte[] ninePatch(int width, int height, int seed) {
        Random random = new Random(seed);
        return png(width + 2, height + 2, (x, y) -> {
            boolean isMarked = y == 0 && x > 3 && x <= width - 5
                    || x == 0 && y > 4 && y <= height - 6
                    || y == height + 1 && x > 1 && x <= width - 3
                    || x == width + 1 && y > 2 && y <= height - 4;
            boolean isFrame = x == 0 || y == 0 || x > width || y > height;
            return isMarked ? 0xFF000000 : isFrame ? 0 : random.nextInt() | 0xFF000000;
        });
    }

    static byte[] png(int width, int height, IntBinaryOperator argb) {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
        for (int i = 0; i < width * height; i++) {
            image.setRGB(i % width, i / width, argb.applyAsInt(i % width, i / width));
        }
        try {
            ByteArrayOutputStream file = new ByteArrayOutputStream();
            ImageIO.write(image, "png", file);
            return file.toByteArray();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The baked pack's file, mapped as a game has it. */
    static Pack mapped(Bakery bakery) {
        bakery.pack();
        return Pack.open(bakery.packFile());
    }
}
