package dev.kiln.pipeline.kinds.image;

import static dev.kiln.pipeline.kinds.image.Pictures.difference;
import static dev.kiln.pipeline.kinds.image.Pictures.paint;
import static dev.kiln.pipeline.kinds.image.RgbaImage.pixel;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.lwjgl.Natives;
import dev.kiln.pipeline.kinds.image.formats.Images;
import dev.kiln.testing.Command;
import dev.kiln.testing.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Files from another program's encoders, at a size that fills no block and no padded row. */
class EncodedImagesTest {
    @ParameterizedTest
    @CsvSource({
        "webp, -c:v libwebp -lossless 1, true, 0",
        "webp, -c:v libwebp -quality 95 -pix_fmt bgra, true, 12",
        "webp, -c:v libwebp -quality 95 -pix_fmt bgra, false, 12",
        "bmp, -pix_fmt bgra, true, 0",
        "bmp, -pix_fmt bgr24, false, 0",
        "tga, -pix_fmt bgra -rle 1, true, 0"
    })
    void comeBackAsTheirSource(String extension, String options, boolean alpha, int tolerance, @TempDir Path folder)
            throws IOException {
        Natives.prepare();
        RgbaImage image = paint(83, 61, (x, y) -> pixel(3 * x, 250 - 3 * y, 10 + x + y, alpha ? 40 + 2 * x : 255));
        Path source = Files.write(folder.resolve("source.png"), Pictures.png(image));
        Path encoded = folder.resolve("encoded." + extension);
        Command.of(Needs.program("ffmpeg"), "-v", "error", "-i", source, List.of(options.split(" ")), encoded)
                .run()
                .ok();
        assertThat(difference(Images.decode(Bytes.file(Files.readAllBytes(encoded))), image))
                .isLessThanOrEqualTo(tolerance);
    }

    /** The expected pixels are ffmpeg's planes, with libwebp's bilinear chroma and the matrix of Rec. 601. */
    @ParameterizedTest
    @CsvSource({"70, 186, 3", "0, 256, 30"})
    void aLossyWebpBlendsItsColoursAsLibwebpDoes(int darkest, int brightest, int most, @TempDir Path folder)
            throws IOException {
        int[] levels = new Random(1).ints(300, darkest, brightest).toArray();
        int side = 45;
        RgbaImage patches = paint(side, side, (x, y) -> {
            int at = 3 * (y / 5 * 9 + x / 5);
            return pixel(levels[at], levels[at + 1], levels[at + 2], 255);
        });
        Path source = Files.write(folder.resolve("source.png"), Pictures.png(patches));
        Path encoded = folder.resolve("encoded.webp");
        Path decoded = folder.resolve("decoded.yuv");
        Command.of(Needs.program("ffmpeg"), "-v", "error", "-i", source, "-quality", "98", encoded)
                .run()
                .ok();
        Command.of(Needs.program("ffmpeg"), "-v", "error", "-i", encoded, decoded)
                .run()
                .ok();
        byte[] planes = Files.readAllBytes(decoded);
        int half = (side + 1) / 2;
        RgbaImage expected = paint(side, side, (x, y) -> {
            double luma = ((planes[y * side + x] & 255) - 16) * 255.0 / 219;
            double cb = (bilinear(planes, side * side, half, x, y) - 128) * 255 / 224;
            double cr = (bilinear(planes, side * side + half * half, half, x, y) - 128) * 255 / 224;
            return pixel(
                    level(luma + 1.402 * cr), level(luma - 0.3441 * cb - 0.7141 * cr), level(luma + 1.772 * cb), 255);
        });

        RgbaImage found = Images.decode(Bytes.file(Files.readAllBytes(encoded)));

        IntSummaryStatistics errors = IntStream.range(0, side * side)
                .map(i -> difference(found.pixels()[i], expected.pixels()[i]))
                .summaryStatistics();
        assertThat(errors.getMax()).isLessThanOrEqualTo(most);
        assertThat(errors.getAverage()).isLessThan(1);
    }

    /** Samples a square plane of half the size, at the middle of a pixel. */
    private static double bilinear(byte[] planes, int start, int side, int x, int y) {
        double sum = 0;
        for (int row : new int[] {y - 1, y, y, y + 1}) {
            for (int column : new int[] {x - 1, x, x, x + 1}) {
                sum += planes[start + Math.min(side - 1, row / 2) * side + Math.min(side - 1, column / 2)] & 255;
            }
        }
        return sum / 16;
    }

    private static int level(double value) {
        return (int) Math.max(0, Math.min(255, Math.round(value)));
    }
}
