package dev.kiln.pipeline.kinds.image;

import static dev.kiln.pipeline.kinds.image.Pictures.*;
import static dev.kiln.pipeline.kinds.image.RgbaImage.pixel;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kiln.lwjgl.Natives;
import dev.kiln.pipeline.kinds.image.formats.Images;
import dev.kiln.testing.Command;
import dev.kiln.testing.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AnimatedImagesTest {
    @BeforeAll
    static void prepareNatives() {
        Natives.prepare();
    }

    private static Artwork read(byte[] file) {
        return Images.read(Bytes.file(file), 1);
    }

    /** A box that moves over a smooth ground with a clear margin, which encoders store as parts of frames. */
    private static RgbaImage frame(int index) {
        RgbaImage image = paint(40, 30, (x, y) -> x < 8 ? CLEAR : pixel(100 + x, 100 + y, 110, 255));
        image.paste(solid(6, 6, pixel(160, 160, 160, 255)), 10 + 8 * index, 4 + 2 * index);
        return image;
    }

    @ParameterizedTest
    @CsvSource({"-f apng, 0", "-f webp -c:v libwebp_anim -lossless 1, 0", "-f webp -c:v libwebp -quality 98, 30"})
    void anotherProgramsAnimationComesBackAsItsFrames(String options, int tolerance, @TempDir Path folder)
            throws IOException {
        for (int i = 0; i < 3; i++) {
            Files.write(folder.resolve(i + ".png"), png(frame(i)));
        }
        List<String> input = List.of("-v", "error", "-framerate", "25", "-i", "%d.png");
        Command.of(Needs.program("ffmpeg"), input, List.of(options.split(" ")), "out")
                .in(folder)
                .run()
                .ok();
        Artwork animation = read(Files.readAllBytes(folder.resolve("out")));

        assertThat(animation.milliseconds()).containsExactly(40, 40, 40);
        for (int i = 0; i < 3; i++) {
            assertThat(difference(animation.frame(i), frame(i))).isLessThanOrEqualTo(tolerance);
        }
    }

    @Test
    void pngFramesBlendAndAreDisposedOfAsTheyAskAndTheStandInIsLeftOut() {
        Artwork animation = read(Samples.animatedPng(4));

        assertThat(animation.milliseconds()).containsExactly(50, 50, 50, 50);
        assertThat(animation.frame(0).pixels()).containsExactly(RED, RED);
        assertThat(difference(animation.frame(1).get(1, 0), pixel(127, 0, 128, 255)))
                .isLessThanOrEqualTo(1);
        assertThat(animation.frame(2).pixels()).containsExactly(pixel(0, 0, 255, 128), RED);
        assertThat(animation.frame(3).pixels()).containsExactly(CLEAR, GREEN);
    }

    @Test
    void aPngThatLacksFramesIsRefused() {
        assertThatThrownBy(() -> read(Samples.animatedPng(5))).hasMessageContaining("after 4 of its 5 frames");
    }

    /** One column in black and red, as codes of eight bits. */
    private static byte[] gif(int height, int flags, int... codes) {
        Bytes file = new Bytes().text("GIF89a").u16(1, height).u8(0x80, 0, 0).u8(0, 0, 0, 255, 0, 0);
        file.u8(0x2C).u16(0, 0, 1, height).u8(flags, 7, codes.length + 1, 0x80).u8(codes);
        return file.u8(0, 0x3B).array();
    }

    @Test
    void anInterlacedGifOfThreeRowsHasTheMiddleOneLast() {
        assertThat(read(gif(3, 0x40, 0, 0, 1, 0x81)).frame(0).pixels()).containsExactly(BLACK, RED, BLACK);
    }

    @Test
    void aStrayZeroDoesNotEndAGif() {
        byte[] one = gif(1, 0, 1, 0x81);
        Bytes two = new Bytes().add(Arrays.copyOf(one, one.length - 1)).u8(0);

        assertThat(read(two.add(Arrays.copyOfRange(one, 19, one.length)).array())
                        .frameCount())
                .isEqualTo(2);
    }

    @ParameterizedTest
    @ValueSource(ints = {0x81, 0xF0})
    void aGifWhoseCodesEndEarlyOrMakeNoSenseIsRefused(int second) {
        assertThatThrownBy(() -> read(gif(4, 0, 1, second, 1, 1, 0x81)).frame(0))
                .hasMessageContaining("pixels end early");
    }
}
