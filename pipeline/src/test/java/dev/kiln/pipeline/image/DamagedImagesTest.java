package dev.kiln.pipeline.image;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Named.named;

import dev.kiln.pack.Pack;
import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.inspect.Exporters;
import dev.kiln.pipeline.natives.Natives;
import dev.kiln.testing.Bakery;
import dev.kiln.testing.Soak;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class DamagedImagesTest {
    private static final int ROUNDS = Soak.rounds(300, 30_000);

    static List<Named<byte[]>> samples() {
        Natives.prepare();
        Image image = Pictures.noise(20, 12, 1);
        return List.of(
                named("png", Pictures.png(image)),
                named("jpeg", Samples.jpeg(image, 6)),
                named("bmp", Pictures.encode(Pictures.buffered(image, BufferedImage.TYPE_INT_RGB), "bmp")),
                named("run-length bmp", Samples.runLengthBmp()),
                named("masked bmp", Samples.maskedBmp()),
                named("tga", Samples.runLengthTga(8)),
                named("gif", Samples.animatedGif()),
                named("webp", Samples.webp(3, 2, Pictures.RED)),
                named("aseprite", Samples.aseprite()));
    }

    @ParameterizedTest
    @MethodSource("samples")
    void aFileThatIsCutOffIsRefused(byte[] file) {
        byte[] cut = Arrays.copyOf(file, file.length * 9 / 10);
        assertThatThrownBy(() -> Images.decode(Bytes.file(cut))).hasMessageContaining("cut off");
    }

    @ParameterizedTest
    @MethodSource("samples")
    void changedBytesGiveAPictureOrABakeException(byte[] file) {
        Random random = new Random(Soak.seed());
        int refused = 0;
        for (int round = 0; round < ROUNDS; round++) {
            byte[] changed = change(file, random);
            try {
                if (Images.size(Bytes.file(changed)).area() < 1 << 20) { // Larger ones only take time.
                    Artwork artwork = Images.read(Bytes.file(changed), 1);
                    assertThat(artwork.frame(artwork.frameCount() - 1).size()).isEqualTo(artwork.size());
                }
            } catch (BakeException expected) {
                refused++;
            }
        }
        assertThat(refused).isPositive();
    }

    @Test
    void changedAsepriteFilesBakeToSoundSpritesOrNotAtAll(@TempDir Path folder) {
        Random random = new Random(Soak.seed());
        byte[] file = Samples.aseprite();
        Bakery bakery = new Bakery(folder).with(request -> request.keepGoing(true));
        for (int round = 0; round < ROUNDS; round++) {
            byte[] changed = change(file, random);
            System.arraycopy(file, 0, changed, 0, 12); // The canvas keeps its size.
            bakery.put(round + ".aseprite", changed);
        }
        assertThat(bakery.errors()).contains("damaged");
        Pack pack = Pack.open(bakery.packFile());
        Exporters exporters = new Exporters();
        assertThat(pack.entries()).isNotEmpty().allSatisfy(entry -> exporters.describe(entry, pack));
    }

    private static byte[] change(byte[] file, Random random) {
        byte[] changed = file.clone();
        for (int count = 1 + random.nextInt(3); count > 0; count--) {
            changed[random.nextInt(changed.length)] =
                    (byte) (random.nextBoolean() ? random.nextInt() : random.nextInt(4) - 1);
        }
        return changed;
    }
}
