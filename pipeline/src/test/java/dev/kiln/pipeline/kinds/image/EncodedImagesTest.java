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
import java.util.List;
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
}
