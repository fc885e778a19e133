package dev.kiln.benchmarks.shipped;

import java.awt.Color;
import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.ImageOutputStream;

/** Generates sheets of pixel art: speckled bricks, shaded figures with outlines in several poses, and empty cells. */
final class PixelArt {
    private static final int CELL = 16;
    private static final int RAMPS = 12;
    private static final int SHADES = 5;
    private static final int POSES = 4;

    private PixelArt() {}

    /** @param indexed whether to save with a palette, as an optimiser would, and not as RGBA, as an editor would */
    static void write(Path file, int width, int height, boolean indexed) throws IOException {
        Random random = new Random(file.getFileName().toString().hashCode());
        IndexColorModel palette = palette(random);
        BufferedImage sheet = new BufferedImage(width, height, BufferedImage.TYPE_BYTE_INDEXED, palette);
        long subject = 0;
        for (int cell = 0, columns = width / CELL; cell < columns * (height / CELL); cell++) {
            subject = cell % POSES == 0 ? random.nextLong() : subject;
            int[] pixels = draw(new Random(subject), cell % POSES, random);
            sheet.getRaster().setPixels(cell % columns * CELL, cell / columns * CELL, CELL, CELL, pixels);
        }
        save(indexed ? sheet : palette.convertToIntDiscrete(sheet.getRaster(), true), file);
    }

    /** Index 0 is clear, and ramps from dark to light follow. */
    private static IndexColorModel palette(Random random) {
        int[] colors = new int[1 + RAMPS * SHADES];
        for (int ramp = 0; ramp < RAMPS; ramp++) {
            float hue = random.nextFloat();
            for (int shade = 0; shade < SHADES; shade++) {
                colors[1 + ramp * SHADES + shade] =
                        Color.HSBtoRGB(hue + shade * 0.02f, 0.8f - shade * 0.1f, 0.2f + shade * 0.19f);
            }
        }
        return new IndexColorModel(Byte.SIZE, colors.length, colors, 0, true, 0, 0);
    }

    private static int[] draw(Random subject, int pose, Random speckles) {
        int[] pixels = new int[CELL * CELL];
        int ramp = 1 + subject.nextInt(RAMPS) * SHADES;
        int type = subject.nextInt(10);
        if (type < 3) {
            drawBricks(pixels, ramp, subject, speckles);
        } else if (type < 8) {
            for (int limb = 0; limb < 3; limb++) {
                drawBlob(pixels, limb == 1 ? 1 + subject.nextInt(RAMPS) * SHADES : ramp, subject, limb * pose / 3);
            }
        }
        return pixels;
    }

    private static void drawBricks(int[] pixels, int ramp, Random subject, Random speckles) {
        int wide = 4 << subject.nextInt(3);
        int high = 4 << subject.nextInt(2);
        for (int at = 0; at < pixels.length; at++) {
            int y = at / CELL;
            int x = at % CELL + y / high * wide / 2;
            int shade = x % wide == 0 || y % high == 0 ? 0 : y % high == 1 ? 3 : 2;
            pixels[at] = ramp + (shade > 0 && speckles.nextInt(12) == 0 ? shade - 1 : shade);
        }
    }

    private static void drawBlob(int[] pixels, int ramp, Random subject, int shift) {
        double centerX = subject.nextDouble(5, 10) + shift;
        double centerY = subject.nextDouble(4, 12);
        double radius = subject.nextDouble(2.5, 5.5);
        for (int at = 0; at < pixels.length; at++) {
            double x = at % CELL - centerX;
            double y = at / CELL - centerY;
            double inside = radius - Math.hypot(x, y);
            if (inside > 0) {
                pixels[at] = ramp + (inside < 1 ? 0 : (int) (3 - 1.2 * (x + y) / radius));
            }
        }
    }

    /** At zlib's best. */
    private static void save(BufferedImage image, Path file) throws IOException {
        ImageWriter writer = ImageIO.getImageWritersByFormatName("png").next();
        ImageWriteParam best = writer.getDefaultWriteParam();
        best.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
        best.setCompressionQuality(0);
        Files.createDirectories(file.getParent());
        try (ImageOutputStream out = ImageIO.createImageOutputStream(file.toFile())) {
            writer.setOutput(out);
            writer.write(null, new IIOImage(image, null, null), best);
        }
    }
}
