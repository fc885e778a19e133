package dev.kiln.pipeline.kinds.texture;

import static dev.kiln.pipeline.kinds.image.Pictures.*;
import static dev.kiln.pipeline.kinds.image.RgbaImage.pixel;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kiln.pack.texture.Filter;
import dev.kiln.pack.texture.Texture;
import dev.kiln.pack.texture.TextureFormat;
import dev.kiln.pack.texture.Wrap;
import dev.kiln.pipeline.kinds.image.RgbaImage;
import dev.kiln.testing.Bakery;
import java.nio.file.Path;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextureTest {
    @TempDir
    Path folder;

    private Bakery bakery(RgbaImage image, String... settings) {
        return new Bakery(folder).put("a.png", png(image)).set(settings);
    }

    private Texture bake(RgbaImage image, String... settings) {
        return bakery(image, settings).pack().get(Texture.KIND.key("a.png"));
    }

    private RgbaImage level(int level, RgbaImage image, String... settings) {
        return load(
                bakery(image, settings).extract("a.png").resolve(level == 0 ? "image.png" : "mip" + level + ".png"));
    }

    @Test
    void everyValueIsPremultipliedToTheNearest() {
        RgbaImage stored = level(0, paint(256, 256, (x, y) -> pixel(x, 255 - x, x, y)));
        RgbaImage expected = paint(
                256, 256, (x, y) -> pixel((x * y + 127) / 255, ((255 - x) * y + 127) / 255, (x * y + 127) / 255, y));
        assertThat(stored.pixels()).isEqualTo(expected.pixels());
    }

    @Test
    void straightColourIsBledUnlessItIsDataOrToldNotTo() {
        int hidden = pixel(0, 255, 0, 0);
        RgbaImage image = paint(5, 1, (x, y) -> x == 0 ? RED : hidden);
        assertThat(level(0, image, "texture.premultiply=false").get(4, 0)).isEqualTo(pixel(255, 0, 0, 0));
        assertThat(level(0, image, "texture.premultiply=false", "texture.bleed=false")
                        .get(4, 0))
                .isEqualTo(hidden);
        assertThat(level(0, image, "texture.content=data").get(4, 0)).isEqualTo(hidden);
    }

    @Test
    void mipmapsAverageLightAndDataAveragesNumbers() {
        RgbaImage board = paint(4, 4, (x, y) -> (x + y) % 2 == 0 ? WHITE : BLACK);
        assertThat(level(1, board, "texture.mipmaps=true").pixels()).containsOnly(pixel(188, 188, 188, 255));
        assertThat(level(2, board, "texture.mipmaps=true", "texture.content=data")
                        .pixels())
                .containsOnly(pixel(128, 128, 128, 255));
    }

    @Test
    void aFlatColourIsTheSameInTheNextLevel() {
        RgbaImage ramp = level(1, paint(512, 2, (x, y) -> pixel(x / 2, 0, 0, 255)), "texture.mipmaps=true");
        assertThat(ramp.pixels())
                .isEqualTo(paint(256, 1, (x, y) -> pixel(x, 0, 0, 255)).pixels());
    }

    @Test
    void mipmapsAreWeightedByAlphaAndLeaveOutNoOddColumn() {
        RgbaImage image = paint(3, 1, (x, y) -> x == 2 ? RED : pixel(0, 255, 0, 0));
        assertThat(level(1, image, "texture.mipmaps=true").pixels()).containsExactly(pixel(85, 0, 0, 85));
    }

    @Test
    void samplingAndTheLargestSizeAreSettings() {
        Texture texture = bake(
                gradient(100, 40),
                "texture.max-size=25",
                "texture.filter=nearest",
                "texture.wrap=mirror",
                "texture.mipmaps=true");
        assertThat(new int[] {texture.width(), texture.height(), texture.originalWidth(), texture.levels()})
                .containsExactly(25, 10, 100, 5);
        assertThat(texture.filter()).isEqualTo(Filter.NEAREST);
        assertThat(texture.wrap()).isEqualTo(Wrap.MIRROR);
    }

    @ParameterizedTest
    @CsvSource({"bc1, false, 14", "bc3, true, 14", "bc7, true, 8", "etc1, false, 20", "etc2, true, 20", "astc, true, 8"
    })
    void blockFormatsDecodeToTheirSourceAtAnySize(String format, boolean alpha, int tolerance) {
        RgbaImage image = paint(70, 53, (x, y) -> pixel(3 * x, 4 * y, x < 34 ? 60 : 70, alpha ? 255 - 2 * y : 255));
        Bakery bakery = bakery(image, "texture.format=" + format, "texture.mipmaps=true", "texture.content=data");
        Path files = bakery.extract("a.png");
        assertThat(difference(load(files.resolve("image.png")), image)).isBetween(1, tolerance);
        assertThat(difference(load(files.resolve("mip6.png")).get(0, 0), pixel(103, 104, 65, alpha ? 203 : 255)))
                .isLessThan(10);
    }

    @Test
    void compressionDoesNotDependOnTheThreads() {
        Bakery bakery =
                bakery(gradient(600, 300), "texture.format=[\"bc7\", \"astc\", \"etc2\"]", "texture.quality=fast");
        String alone = bakery.with(request -> request.jobs(1)).pack().contentHash();
        assertThat(bakery.with(request -> request.jobs(4)).pack().contentHash()).isEqualTo(alone);
        assertThat(difference(load(bakery.extract("a.png").resolve("image.png")), gradient(600, 300)))
                .isLessThan(6);
    }

    @ParameterizedTest
    @CsvSource({"RGBA8, 32", "BC1, 4", "BC3, 8", "BC7, 8", "ETC1, 4", "ETC2, 8", "ASTC, 8"})
    void aBlockHasTheBitsPerTexelOfItsSpecification(TextureFormat format, int bits) {
        assertThat(Byte.SIZE * format.blockBytes()).isEqualTo(bits * format.blockSide() * format.blockSide());
    }

    @Test
    void theFirstFormatThatTheDeviceHasIsChosen() {
        Texture texture = bake(gradient(8, 8), "texture.format=[\"bc7\", \"etc2\", \"astc\"]", "texture.quality=best");
        assertThat(texture.chooseFormat(Set.of(TextureFormat.ASTC, TextureFormat.ETC2)::contains))
                .isEqualTo(TextureFormat.ETC2);
        assertThatThrownBy(() -> texture.chooseFormat(TextureFormat.RGBA8::equals))
                .hasMessageContainingAll("a.png", "[rgba8]", "texture.format");
    }

    @ParameterizedTest
    @CsvSource({"etc1, etc2", "bc1, bc3"})
    void aFormatWithNoAlphaRefusesTransparency(String format, String advice) {
        assertThat(bakery(solid(4, 4, pixel(1, 2, 3, 254)), "texture.format=" + format)
                        .errors())
                .contains("a.png", format + " has no alpha", advice);
    }

    @ParameterizedTest
    @CsvSource({"texture.mipmaps=true", "texture.wrap=repeat"})
    void gles20NeedsPowersOfTwo(String setting) {
        assertThat(bakery(gradient(12, 8), setting, "shader.targets=gles20").errors())
                .contains("gles20", "12 x 8");
        assertThat(bake(gradient(16, 8), setting, "shader.targets=gles20").width())
                .isEqualTo(16);
        assertThat(bake(gradient(12, 8), setting).width()).isEqualTo(12);
    }
}
