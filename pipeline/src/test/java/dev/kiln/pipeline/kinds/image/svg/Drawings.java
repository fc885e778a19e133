package dev.kiln.pipeline.kinds.image.svg;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.pipeline.internal.baker.MemoryFile;
import dev.kiln.pipeline.kinds.image.RgbaImage;
import dev.kiln.pipeline.kinds.image.formats.Images;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;

/** Draws small SVG files, and reads their pixels. */
final class Drawings {
    private Drawings() {}

    /** A file of 20 x 20 units. {@code <box} starts a rectangle that fills it. */
    static String file(String body) {
        return "<svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' width='20' height='20'>"
                + body.replace("<box", "<rect width='20' height='20'") + "</svg>";
    }

    static RgbaImage draw(String body) {
        return draw(file(body).getBytes(UTF_8), 1);
    }

    static RgbaImage draw(byte[] file, double scale) {
        return Images.read(new MemoryFile("test.svg", file), scale).frame(0);
    }

    /** Checks pixels that are written as {@code x,y=rrggbb}, {@code x,y=rrggbbaa} or {@code x,y=clear}, to 2 in 255. */
    static void assertPixels(RgbaImage image, String pixels) {
        for (String pixel : pixels.strip().split("\\s+")) {
            String[] parts = pixel.replace("clear", "00000000").split("[,=]");
            int expected = Integer.parseUnsignedInt((parts[2] + "ff").substring(0, 8), 16);
            int found = Integer.reverseBytes(image.get(Integer.parseInt(parts[0]), Integer.parseInt(parts[1])));
            int error = IntStream.of(0, 8, 16, 24)
                    .map(shift -> Math.abs((expected >>> shift & 0xFF) - (found >>> shift & 0xFF)))
                    .max()
                    .orElseThrow();
            assertThat(error).as("%s is %08x", pixel, found).isLessThanOrEqualTo(2);
        }
    }

    /** A PNG file of one row. */
    static byte[] png(int... argb) {
        BufferedImage picture = new BufferedImage(argb.length, 1, BufferedImage.TYPE_INT_ARGB);
        picture.setRGB(0, 0, argb.length, 1, argb, 0, argb.length);
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        try {
            ImageIO.write(picture, "png", file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return file.toByteArray();
    }
}
