package dev.kiln.benchmarks.atlas;

import dev.kiln.pipeline.kinds.image.RgbaImage;
import dev.kiln.pipeline.kinds.image.png.Png;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;

/** Generates sprites: shaded ellipses of many sizes, with soft edges and transparent margins. */
public final class SpriteSet {
    private static final int PER_FOLDER = 200;

    private SpriteSet() {}

    public static Path write(Path folder, int count, int longestSide) throws IOException {
        for (int i = 0; i < count; i++) {
            draw(
                    folder.resolve("set" + i / PER_FOLDER + "/sprite" + i + ".png"),
                    new Random(i).nextLong(),
                    longestSide);
        }
        return folder;
    }

    private static void draw(Path file, long seed, int longestSide) throws IOException {
        Random random = new Random(seed);
        RgbaImage image = new RgbaImage(random.nextInt(8, longestSide), random.nextInt(8, longestSide));
        double fill = random.nextDouble(0.7, 1.2);
        int colour = random.nextInt() & ~RgbaImage.ALPHA;
        for (int y = 0; y < image.height(); y++) {
            for (int x = 0; x < image.width(); x++) {
                double distance = Math.hypot(2.0 * x / image.width() - 1, 2.0 * y / image.height() - 1) / fill;
                int alpha = (int) Math.max(0, Math.min(255, (1 - distance) * 4000));
                image.set(x, y, alpha == 0 ? 0 : colour ^ (int) (distance * 8) * 0x040404 | alpha << 24);
            }
        }
        Files.createDirectories(file.getParent());
        Png.write(image, Files.newOutputStream(file));
    }
}
