package dev.kiln.pipeline.kinds.image;

import static dev.kiln.pipeline.kinds.image.AsepriteWriter.*;
import static dev.kiln.pipeline.kinds.image.Pictures.*;
import static dev.kiln.pipeline.kinds.image.RgbaImage.pixel;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kiln.pipeline.kinds.image.formats.Images;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AsepriteTest {
    private static AsepriteWriter file(int width, int depth) {
        return new AsepriteWriter(width, 1, depth).frame(100);
    }

    private static Artwork read(AsepriteWriter file) {
        return Images.read(Bytes.file(file.bytes()), 1);
    }

    private static int[] pixels(AsepriteWriter file) {
        return read(file).frame(0).pixels();
    }

    @Test
    void hiddenLayersHiddenGroupsAndReferencesAreLeftOut() {
        AsepriteWriter file =
                file(5, 32).layer().layer(HIDDEN, 0, 0, 255).group(HIDDEN, 255).layer(VISIBLE, 1, 0, 255);
        file.layer(REFERENCE, 0, 0, 255).group(VISIBLE, 0).layer(VISIBLE, 1, 0, 255);
        int x = 0;
        for (int layer : new int[] {0, 1, 3, 4, 6}) {
            file.cel(layer, x++, 0, 255, 0, solid(1, 1, RED));
        }
        assertThat(pixels(file)).containsExactly(RED, CLEAR, CLEAR, CLEAR, RED);
    }

    @Test
    void celsAreClippedAndTakeBothOpacities() {
        AsepriteWriter file = file(2, 32).layer(VISIBLE, 0, 0, 128).cel(0, -2, -1, 128, 0, solid(3, 3, RED));
        assertThat(pixels(file)).containsExactly(pixel(255, 0, 0, 64), CLEAR);
    }

    @Test
    void aGroupFadesAsAWhole() {
        AsepriteWriter file = file(1, 32).blendingGroups().group(VISIBLE, 128).layer(VISIBLE, 1, 0, 255);
        file.layer(VISIBLE, 1, 0, 255).cel(1, solid(1, 1, RED)).cel(2, solid(1, 1, BLUE));
        assertThat(pixels(file)).containsExactly(pixel(0, 0, 255, 128));
    }

    @Test
    void aZIndexLiftsACelOverLaterLayers() {
        AsepriteWriter file = file(1, 32).layer().layer().cel(0, 0, 0, 255, 1, solid(1, 1, RED));
        assertThat(pixels(file.cel(1, solid(1, 1, BLUE)))).containsExactly(RED);
    }

    /** By the W3C's formulas, with which Aseprite agrees on opaque pixels. */
    @ParameterizedTest
    @CsvSource({
        "0, 51, 102, 204",
        "1, 41, 61, 41",
        "2, 214, 194, 214",
        "3, 173, 133, 82",
        "4, 51, 102, 51",
        "5, 204, 153, 204",
        "6, 255, 255, 255",
        "7, 0, 0, 0",
        "8, 82, 122, 173",
        "9, 180, 141, 89",
        "10, 153, 51, 153",
        "11, 173, 133, 173",
        "13, 204, 153, 51",
        "12, 114, 161, 255",
        "14, 114, 161, 255",
        "15, 141, 94, 0",
        "16, 255, 255, 255",
        "17, 153, 51, 0",
        "18, 255, 255, 64"
    })
    void blendModes(int mode, int red, int green, int blue) {
        AsepriteWriter file = file(1, 32).layer().layer(VISIBLE, 0, mode, 255);
        file.cel(0, solid(1, 1, pixel(204, 153, 51, 255))).cel(1, solid(1, 1, pixel(51, 102, 204, 255)));
        assertThat(difference(pixels(file)[0], pixel(red, green, blue, 255))).isLessThanOrEqualTo(1);
    }

    @Test
    void aBlendModeOverNothingIsNormal() {
        assertThat(pixels(file(1, 32).layer(VISIBLE, 0, 1, 255).cel(0, solid(1, 1, RED))))
                .containsExactly(RED);
    }

    @Test
    void theTransparentIndexShowsOnlyOnTheBackground() {
        RgbaImage indices = paint(2, 1, (x, y) -> x);
        assertThat(pixels(file(2, 8).palette(RED, BLUE).layer().cel(0, indices)))
                .containsExactly(CLEAR, BLUE);
        assertThat(pixels(file(2, 8)
                        .palette(RED, BLUE)
                        .layer(BACKGROUND, 0, 0, 255)
                        .cel(0, indices)))
                .containsExactly(RED, BLUE);
    }

    @Test
    void greyKeepsItsValue() {
        assertThat(pixels(file(1, 16).layer().cel(0, solid(1, 1, 128 | 200 << 8))))
                .containsExactly(pixel(128, 128, 128, 200));
    }

    @Test
    void linkedCelsRepeatAnEarlierFrame() {
        AsepriteWriter file =
                file(1, 32).layer().cel(0, solid(1, 1, RED)).frame(40).cel(0, solid(1, 1, BLUE));
        Artwork artwork = read(file.frame(250).link(0, 0));
        assertThat(artwork.milliseconds()).containsExactly(100, 40, 250);
        assertThat(artwork.frame(2).pixels()).containsExactly(RED);
    }

    @Test
    void tilesAreFlipped() {
        int[] tiles = {CLEAR, CLEAR, CLEAR, CLEAR, RED, GREEN, BLUE, WHITE};
        AsepriteWriter file =
                new AsepriteWriter(10, 2, 32).frame(100).tilemapLayer(paint(2, 4, (x, y) -> tiles[2 * y + x]), 2);
        assertThat(pixels(file.tiles(0, 0, 1, 1 | 1 << 31, 1 | 1 << 30, 1 | 1 << 29)))
                .containsExactly(
                        CLEAR, CLEAR, RED, GREEN, GREEN, RED, BLUE, WHITE, RED, BLUE, // the top row
                        CLEAR, CLEAR, BLUE, WHITE, WHITE, BLUE, RED, GREEN, GREEN, WHITE);
    }

    @Test
    void tooManyPixelsAreRefusedFromTheHeader() {
        AsepriteWriter file = new AsepriteWriter(16_384, 16_384, 32).frame(1).frame(1);
        assertThatThrownBy(() -> read(file)).hasMessageContaining("2 frames of 16384 x 16384");
    }
}
