package dev.kiln.pipeline.kinds.image;

import static dev.kiln.pipeline.kinds.image.Pictures.*;
import static dev.kiln.pipeline.kinds.image.RgbaImage.pixel;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kiln.lwjgl.Natives;
import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.kinds.image.formats.Images;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.Raster;
import java.awt.image.WritableRaster;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.function.Function;
import java.util.stream.IntStream;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.ImageOutputStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ImagesTest {
    private static final int GREY = pixel(128, 128, 128, 255);

    @BeforeAll
    static void prepareNatives() {
        Natives.prepare();
    }

    private static RgbaImage decode(byte[] file) {
        RgbaImage image = Images.decode(Bytes.file(file));
        assertThat(Images.size(Bytes.file(file))).isEqualTo(image.size());
        return image;
    }

    /** One pixel, with every sample at a third of its range or, where that cannot be, at the top. */
    @ParameterizedTest
    @CsvSource({
        "0, 1, 1, 255, 255", "0, 2, 1, 85, 255", "0, 4, 1, 85, 255", "0, 8, 1, 85, 255", "0, 16, 2, 85, 255",
        "2, 8, 3, 85, 255", "2, 16, 6, 85, 255", "4, 8, 2, 85, 85", "4, 16, 4, 85, 85", "6, 8, 4, 85, 85",
        "6, 16, 8, 85, 85"
    })
    void pngOfEachTypeAndDepthIsTakenAsStored(int type, int depth, int bytes, int value, int alpha) {
        Bytes row =
                new Bytes().u8(0).u8(IntStream.range(0, bytes).map(i -> value).toArray());
        byte[] gamma = Samples.chunk("gAMA", new Bytes().big32(100_000).array());
        assertThat(decode(Samples.png(1, 1, depth, type, false, row, gamma)).pixels())
                .containsExactly(pixel(value, value, value, alpha));
    }

    @Test
    void pngTransparencyComesFromAPaletteOrAKeyColour() {
        byte[] palette =
                Samples.chunk("PLTE", new Bytes().u8(255, 0, 0, 0, 0, 255).array());
        byte[] indexed =
                Samples.png(2, 1, 4, 3, false, new Bytes().u8(0, 0x01), palette, Samples.chunk("tRNS", new byte[] {7}));
        assertThat(decode(indexed).pixels()).containsExactly(pixel(255, 0, 0, 7), BLUE);
        byte[] keyed =
                Samples.png(2, 1, 8, 0, false, new Bytes().u8(0, 9, 128), Samples.chunk("tRNS", new byte[] {0, 9}));
        assertThat(decode(keyed).pixels()).containsExactly(pixel(9, 9, 9, 0), GREY);
    }

    @ParameterizedTest
    @CsvSource({"19, 13", "1, 1", "9, 1", "1, 9"})
    void interlacedPng(int width, int height) throws IOException {
        RgbaImage image = noise(width, height, 1);
        assertThat(decode(progressive("png", new IIOImage(buffered(image, BufferedImage.TYPE_INT_RGB), null, null)))
                        .pixels())
                .isEqualTo(image.pixels());
    }

    @Test
    void progressiveAndGreyJpeg() throws IOException {
        RgbaImage image = gradient(50, 30);
        byte[] file = progressive("jpeg", new IIOImage(buffered(image, BufferedImage.TYPE_INT_RGB), null, null));
        assertThat(difference(decode(file), image)).isLessThan(16);
        BufferedImage grey = new BufferedImage(1, 1, BufferedImage.TYPE_BYTE_GRAY);
        grey.getRaster().setSample(0, 0, 0, 128);
        assertThat(decode(encode(grey, "jpeg")).pixels()).containsExactly(GREY);
    }

    @Test
    void cmykJpegIsInvertedAsAdobeWritesIt() throws IOException {
        WritableRaster inks = Raster.createInterleavedRaster(DataBuffer.TYPE_BYTE, 1, 1, 4, null);
        inks.setPixel(0, 0, new int[] {255, 0, 0, 128});
        int got = decode(progressive("jpeg", new IIOImage(inks, null, null))).get(0, 0);
        assertThat(difference(got, pixel(128, 0, 0, 255))).isLessThan(4);
    }

    /** Where the stored top left corner ends up, as EXIF defines it. */
    @ParameterizedTest
    @CsvSource({
        "1, 32, 0, 0",
        "2, 32, 31, 0",
        "3, 32, 31, 15",
        "4, 32, 0, 15",
        "5, 16, 0, 0",
        "6, 16, 15, 0",
        "7, 16, 15, 31",
        "8, 16, 0, 31"
    })
    void jpegIsTurnedUpright(int orientation, int width, int x, int y) {
        RgbaImage upright = decode(Samples.jpeg(paint(32, 16, (u, v) -> u < 8 && v < 8 ? WHITE : BLACK), orientation));
        assertThat(upright.width()).isEqualTo(width);
        assertThat(difference(upright.get(x, y), WHITE)).isLessThan(8);
    }

    @Test
    void tgaFollowsItsDescriptor() {
        int blue = pixel(0, 0, 255, 128);
        assertThat(decode(Samples.runLengthTga(0x08)).pixels()).containsExactly(GREEN, blue, RED, RED);
        assertThat(decode(Samples.runLengthTga(0x38)).pixels()).containsExactly(RED, RED, blue, GREEN);
    }

    @Test
    void theTopBitOfASixteenBitTgaIsAlphaIfTheDescriptorSaysSoAndItIsUsed() {
        Function<int[], int[]> pixels = file -> decode(new Bytes()
                        .u8(0, 0, 2)
                        .zeros(9)
                        .u16(2, 1)
                        .u8(16, file[0])
                        .u16(file[1], 0x1F)
                        .array())
                .pixels();

        assertThat(pixels.apply(new int[] {1, 0xFC00})).containsExactly(RED, pixel(0, 0, 255, 0));
        assertThat(pixels.apply(new int[] {0, 0xFC00})).containsExactly(RED, BLUE);
        assertThat(pixels.apply(new int[] {1, 0x7C00})).containsExactly(RED, BLUE);
    }

    @Test
    void bmpPlainAndRunLength() {
        RgbaImage image = noise(33, 17, 2);
        assertThat(decode(encode(buffered(image, BufferedImage.TYPE_INT_RGB), "bmp"))
                        .pixels())
                .isEqualTo(image.pixels());
        assertThat(decode(Samples.runLengthBmp()).pixels())
                .containsExactly(RED, BLUE, RED, RED, BLUE, BLUE, BLUE, BLUE);
    }

    @Test
    void bmpChannelsFollowTheirMasks() {
        assertThat(decode(Samples.maskedBmp()).pixels()).containsExactly(RED, pixel(0, 0, 255, 128));
        Bytes rgb565 = new Bytes().u32(0xF800, 0x07E0, 0x001F);
        assertThat(decode(Samples.bmp(40, 2, 1, 16, 3, rgb565, new Bytes().u16(0x07E0, 21 << 5)))
                        .pixels())
                .containsExactly(GREEN, pixel(0, 85, 0, 255));
        assertThat(decode(Samples.bmp(40, 2, 1, 16, 0, new Bytes(), new Bytes().u16(0x7C00, 0x001F)))
                        .pixels())
                .containsExactly(RED, BLUE);
    }

    @Test
    void theFourthByteOfABmpIsAlphaUnlessItIsZeroEverywhere() {
        assertThat(decode(Samples.bmp(40, 1, -2, 32, 0, new Bytes(), new Bytes().u32(0xFF0000, 0xFF)))
                        .pixels())
                .containsExactly(RED, BLUE);
        assertThat(decode(Samples.bmp(40, 1, 2, 32, 0, new Bytes(), new Bytes().u32(0xFFFF0000, 0)))
                        .pixels())
                .containsExactly(CLEAR, RED);
    }

    /** Each row is the palette's second colour, its first, and then its second or one beyond its end. */
    @ParameterizedTest
    @CsvSource({"1, 0xA0, false", "2, 0x4C, true", "4, 0x5010, true", "8, 0xC80001, true"})
    void indexedBmp(int depth, int row, boolean beyond) {
        Bytes palette = new Bytes().u32(0xFF0000, 0xFF);
        assertThat(decode(Samples.bmp(40, 3, 1, depth, 0, palette, new Bytes().u32(row)))
                        .pixels())
                .containsExactly(BLUE, RED, beyond ? BLACK : BLUE);
    }

    @Test
    void anOs2BmpHasThreeBytesForEachColour() {
        Bytes file = new Bytes().text("BM").u32(36, 0, 32, 12).u16(2, 1, 1, 1);
        assertThat(decode(file.u8(0, 0, 255, 255, 0, 0).u32(0x40).array()).pixels())
                .containsExactly(RED, BLUE);
    }

    @Test
    void aLengthThatLooksLikeAnotherFormatsMarkMisleadsNoOne() {
        byte[] jpeg = encode(buffered(solid(3, 2, GREY), BufferedImage.TYPE_INT_RGB), "jpeg");
        Bytes likeAseprite = new Bytes().u8(0xFF, 0xD8, 0xFF, 0xE1, 0xE0, 0xA5).zeros(0xE0A5 - 2);
        assertThat(decode(likeAseprite
                                .add(Arrays.copyOfRange(jpeg, 2, jpeg.length))
                                .array())
                        .pixels())
                .containsOnly(GREY);
        Bytes likeSvg =
                new Bytes().u8('<', 0, 3).zeros(9).u16(1, 1).u8(8, 0).zeros('<').u8(128);
        assertThat(decode(likeSvg.array()).pixels()).containsExactly(GREY);
    }

    @Test
    void gifLargeEnoughToFillItsCodeTable() throws IOException {
        BufferedImage indexed = buffered(noise(150, 110, 3), BufferedImage.TYPE_BYTE_INDEXED);
        assertThat(decode(progressive("gif", new IIOImage(indexed, null, null))).pixels())
                .isEqualTo(decode(encode(indexed, "png")).pixels());
    }

    @Test
    void gifFramesAreDisposedOfAsTheyAsk() {
        Artwork gif = Images.read(Bytes.file(Samples.animatedGif()), 1);
        assertThat(gif.milliseconds()).containsExactly(50, 50, 50, 50);
        assertThat(IntStream.of(0, 1, 2, 3, 1)
                        .flatMap(i -> Arrays.stream(gif.frame(i).pixels()))
                        .toArray())
                .containsExactly(RED, CLEAR, GREEN, CLEAR, RED, BLUE, RED, CLEAR, GREEN, CLEAR);
    }

    @Test
    void aGifGrowsToHoldItsFirstFrameAndClipsTheOthers() {
        // A screen of no size, with a frame of two red pixels. Then three green ones, of which one is beyond it.
        Bytes file = new Bytes().text("GIF89a").u16(0, 0).u8(0x80, 0, 0).u8(255, 0, 0, 0, 255, 0);
        file.u8(0x2C).u16(0, 0, 2, 1).u8(0, 7, 3).u8(0x80, 0, 0).u8(0);
        file.u8(0x2C).u16(0, 0, 3, 1).u8(0, 7, 4).u8(0x80, 1, 1, 1).u8(0);
        file.u8(0x2C).u16(0, 0, 65_535, 65_535).u8(0, 7, 2).u8(0x80, 1).u8(0);
        Artwork gif = Images.read(Bytes.file(file.array()), 1);

        assertThat(Images.size(Bytes.file(file.array()))).isEqualTo(new Size(2, 1));
        assertThat(gif.frame(0).pixels()).containsExactly(RED, RED);
        assertThat(gif.frame(1).pixels()).containsExactly(GREEN, GREEN);
        assertThatThrownBy(() -> gif.frame(2)).hasMessageContaining("too short for a frame of 65535 x 65535");
    }

    @Test
    void webpKeepsColourAndAlpha() {
        int colour = pixel(10, 128, 250, 77);
        assertThat(decode(Samples.webp(3, 2, colour)).pixels()).hasSize(6).containsOnly(colour);
    }

    /** Each path reaches from y = 0 to 30, and its control points further. */
    @ParameterizedTest
    @ValueSource(strings = {"M0 0C0 40 40 40 40 0z", "m0 0q20 60 40 0z"})
    void anSvgGradientSpansACurveAndNotItsControlPoints(String path) {
        String svg = """
                <svg width="40" height="40"><linearGradient id="down" x2="0" y2="1">
                <stop offset=".5" stop-color="red"/><stop offset=".5" stop-color="black"/></linearGradient>
                <path d="%s" fill="url(#down)"/></svg>""".formatted(path);
        int[] pixels = decode(svg.getBytes(UTF_8)).pixels();

        assertThat(pixels[13 * 40 + 20]).isEqualTo(RED);
        assertThat(pixels[16 * 40 + 20]).isEqualTo(BLACK);
    }

    @ParameterizedTest
    @CsvSource({"width='100%' height='100%', 24", "width='48', 48", "height='6', 12", "width='1in' height='0.5in', 96"})
    void anSvgSideThatIsNoLengthFollowsFromTheViewBox(String sides, int width) {
        String svg = "<svg " + sides + " viewBox='5 5 24 12'><rect x='17' y='5' width='12' height='12'/></svg>";
        RgbaImage expected = paint(width, width / 2, (x, y) -> x < width / 2 ? CLEAR : BLACK);
        assertThat(difference(decode(svg.getBytes(UTF_8)), expected)).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "hello, this is some text", "<html><body/></html>", "<svg><g></svg>"})
    void whatIsNoImageIsRefused(String text) {
        assertThatThrownBy(() -> decode(text.getBytes(UTF_8))).isInstanceOf(BakeException.class);
    }

    @Test
    void theLimitIsCheckedInTheHeader() {
        assertThatThrownBy(() -> decode(Samples.png(16_385, 1, 8, 0, false, new Bytes())))
                .hasMessageContaining("16385 x 1 pixels, and the limit is 16384 a side");
        assertThatThrownBy(() -> decode(Samples.png(16_384, 16_384, 8, 6, false, new Bytes())))
                .hasMessageContaining("too short");
        assertThat(decode(png(solid(16_384, 1, RED))).pixels()).containsOnly(RED);
    }

    private static byte[] progressive(String format, IIOImage image) throws IOException {
        ImageWriter writer = ImageIO.getImageWritersByFormatName(format).next();
        ImageWriteParam parameters = writer.getDefaultWriteParam();
        parameters.setProgressiveMode(ImageWriteParam.MODE_DEFAULT);
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        try (ImageOutputStream stream = ImageIO.createImageOutputStream(file)) {
            writer.setOutput(stream);
            writer.write(null, image, parameters);
        }
        return file.toByteArray();
    }
}
