package dev.kiln.pipeline.kinds.image;

import static dev.kiln.pipeline.kinds.image.AsepriteWriter.VISIBLE;
import static dev.kiln.pipeline.kinds.image.Pictures.RED;
import static dev.kiln.pipeline.kinds.image.Pictures.png;
import static dev.kiln.pipeline.kinds.image.Pictures.solid;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kiln.lwjgl.Natives;
import dev.kiln.pack.texture.Texture;
import dev.kiln.pipeline.kinds.image.formats.Images;
import dev.kiln.testing.Bakery;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The limits of image files in {@code docs/limits.md}, each at the limit and past it. */
class ImageLimitsTest {
    @TempDir
    Path folder;

    private static Artwork read(byte[] file) {
        return Images.read(Bytes.file(file), 1);
    }

    private String errors(String name, byte[] file) {
        return new Bakery(folder).put(name, file).errors();
    }

    @Test
    void aPageMayHaveASideOf16384Pixels() {
        Bakery bakery =
                new Bakery(folder).put("a.png", png(solid(16_384, 1, RED))).set("atlas.name=all", "atlas.padding=0");

        assertThat(Pictures.load(bakery.set("atlas.size=16384").extract("a.png").resolve("image.png"))
                        .pixels())
                .hasSize(16_384)
                .containsOnly(RED);
        assertThat(bakery.set("atlas.size=16385").errors()).contains("atlas.size", "16384");
    }

    @ParameterizedTest
    @ValueSource(strings = {"array", "volume"})
    void aTextureMayHave2048Layers(String shape) {
        Bakery bakery = new Bakery(folder).set("texture.shape=" + shape).put("a.png", png(solid(2048, 1, RED)));

        assertThat(bakery.pack().get(Texture.KIND.key("a.png")).layers()).isEqualTo(2048);
        assertThat(bakery.put("a.png", png(solid(2049, 1, RED))).errors())
                .contains("a.png", "2049 layers, and the limit is 2048", "split them");
    }

    @Test
    void aVolumeMayHaveASideOf2048Pixels() {
        Bakery bakery = new Bakery(folder).toml("texture = { shape = 'volume', grid = [1, 2] }");

        assertThat(bakery.put("a.png", png(solid(2048, 2, RED)))
                        .pack()
                        .get(Texture.KIND.key("a.png"))
                        .width())
                .isEqualTo(2048);
        assertThat(bakery.put("a.png", png(solid(2049, 2, RED))).errors()).contains("a.png", "limit is 2048 a side");
    }

    @Test
    void aJpegFileMayHave4096Scans() {
        Natives.prepare();

        assertThat(read(jpeg(4096)).frame(0).pixels()).containsOnly(RgbaImage.pixel(128, 128, 128, 255));
        assertThat(errors("a.jpg", jpeg(4097))).contains("a.jpg", "4097 scans, and the limit is 4096", "save it again");
    }

    /** One grey block, coded progressively with the usual Huffman tables. Only the last scan ends the picture. */
    private static byte[] jpeg(int scans) {
        Bytes file = new Bytes().u8(0xFF, 0xD8, 0xFF, 0xDB, 0, 67, 0).text("\1".repeat(64));
        file.u8(0xFF, 0xC2, 0, 11, 8, 0, 8, 0, 8, 1, 1, 0x11, 0);
        file.u8(0xFF, 0xDA, 0, 8, 1, 1, 0, 0, 0, 0, 0b0011_1111);
        for (int scan = 2; scan <= scans; scan++) {
            file.u8(0xFF, 0xDA, 0, 8, 1, 1, 0, 1, scan == scans ? 63 : 1, 0, 0b1010_1111);
        }
        return file.u8(0xFF, 0xD9).array();
    }

    @Test
    void aFileMayHave65535Frames() {
        assertThat(read(gif(65_535)).frameCount()).isEqualTo(65_535);
        assertThat(errors("a.gif", gif(65_536))).contains("a.gif", "65536 frames", "limit is 65535", "split the file");
    }

    private static byte[] gif(int frames) {
        Bytes file = new Bytes().text("GIF89a").u16(1, 1).u8(0x80, 0, 0).zeros(6);
        for (int frame = 0; frame < frames; frame++) {
            file.u8(0x2C).u16(0, 0, 1, 1).u8(0, 2, 2, 0x44, 1, 0);
        }
        return file.u8(0x3B).array();
    }

    @Test
    void allFramesMayHaveThePixelsOfTheLargestImage() {
        AsepriteWriter file = frames(new AsepriteWriter(1024, 1024, 32), 256);

        assertThat(read(file.bytes()).frameCount()).isEqualTo(256);
        assertThat(errors("a.ase", file.frame(1).bytes())).contains("a.ase", "257 frames", "268435456 pixels in all");
    }

    @Test
    void allTagsMayCover1048576Frames() {
        AsepriteWriter file = frames(new AsepriteWriter(1, 1, 32), 1024);
        for (int tag = 0; tag < 1024; tag++) {
            file.tag("t" + tag, 0, 1023, 0, 0);
        }

        assertThat(new Bakery(folder).put("a.ase", file.bytes()).extract("a.ase#t1023"))
                .isNotEmptyDirectory();
        assertThat(errors("a.ase", file.tag("more", 0, 0, 0, 0).bytes()))
                .contains("a.ase", "over 1048576 frames", "split the file");
    }

    private static AsepriteWriter frames(AsepriteWriter file, int count) {
        for (int frame = 0; frame < count; frame++) {
            file.frame(1);
        }
        return file;
    }

    @Test
    void asepriteGroupsMayBe32Deep() {
        assertThat(read(nested(32)).frame(0).pixels()).containsExactly(RED);
        assertThat(errors("a.ase", nested(33))).contains("a.ase", "over 32 deep", "flatten");
    }

    private static byte[] nested(int groups) {
        AsepriteWriter file = new AsepriteWriter(1, 1, 32).blendingGroups().frame(1);
        for (int level = 0; level < groups; level++) {
            file.group(VISIBLE, level, 255);
        }
        return file.layer(VISIBLE, groups, 0, 255).cel(groups, solid(1, 1, RED)).bytes();
    }

    /** Each of 2,048 frames has 256 x 256 pixels of its own, and as many in each of 15 layers. */
    @Test
    void asepriteLayersAreCountedBeforeAnyIsDrawn() {
        AsepriteWriter file = new AsepriteWriter(256, 256, 32).frame(1);
        for (int layer = 0; layer < 15; layer++) {
            file.layer().cel(layer, solid(256, 256, RED));
        }
        for (int frame = 1; frame < 2048; frame++) {
            file.frame(1);
            for (int layer = 0; layer < 15; layer++) {
                file.link(layer, 0);
            }
        }

        assertThat(read(file.bytes()).frame(2047).pixels()).containsOnly(RED);
        assertThatThrownBy(() -> read(file.layer().cel(15, solid(1, 1, RED)).bytes()))
                .hasMessageContaining("over 2147483648 pixels; flatten layers");
    }
}
