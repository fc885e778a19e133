package dev.kiln.pipeline.kinds.texture.source;

import static dev.kiln.pack.texture.TextureFormat.*;
import static dev.kiln.testing.TextureFiles.*;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kiln.pack.Entry;
import dev.kiln.pack.texture.Filter;
import dev.kiln.pack.texture.Texture;
import dev.kiln.pack.texture.TextureFormat;
import dev.kiln.pipeline.kinds.image.RgbaImage;
import dev.kiln.pipeline.kinds.texture.ContactSheet;
import dev.kiln.pipeline.kinds.texture.TextureReader;
import dev.kiln.testing.Bakery;
import dev.kiln.testing.Command;
import dev.kiln.testing.Needs;
import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Images as cubes, arrays, volumes and tables, and at their full depth. */
class ShapesTest {
    /** Eight pixels of 1, x / 8 and 0, stored from the right. */
    static final byte[] HDR_WITH_RUNS =
            "#?RGBE\r\n\r\n-Y 1 -X 8\r\n\2\2\0\10\210\200\10\160\140\120\100\60\40\20\0\210\0\210\201"
                    .getBytes(ISO_8859_1);

    private Bakery bakery;

    @BeforeEach
    void start(@TempDir Path folder) {
        bakery = new Bakery(folder).toml("kind = 'texture'");
    }

    private Texture texture(String name) {
        return bakery.pack().get(Texture.KIND.key(name));
    }

    private ByteBuffer level(String name, TextureFormat format, int level) {
        return texture(name).level(format, level).order(ByteOrder.LITTLE_ENDIAN);
    }

    /** The red of each layer's first texel. */
    private List<Integer> reds(String name) {
        Texture texture = texture(name);
        return IntStream.range(0, texture.layers())
                .mapToObj(layer ->
                        RgbaImage.red(TextureReader.read(texture, 0, layer).get(0, 0)))
                .toList();
    }

    /** Cells of two by two, whose red is their number, and 100 more away from their first texel. */
    private static byte[] cells(int columns, int rows) {
        return png(2 * columns, 2 * rows, (x, y) -> y / 2 * columns + x / 2 + (x % 2 + y % 2) / 2 * 100 << 24 | 0xFF);
    }

    @Test
    void facesAreCutFromStripsCrossesAndGrids() {
        bakery.toml("texture.shape = 'cube'\n[[rule]]\nmatch = 'grid.png'\ntexture.grid = [3, 2]")
                .put("row.png", cells(6, 1))
                .put("column.png", cells(1, 6))
                .put("grid.png", cells(3, 2))
                .put("wide.png", cells(4, 3))
                .put("tall.png", cells(3, 4));

        assertThat(reds("row.png"))
                .containsExactly(0, 1, 2, 3, 4, 5)
                .isEqualTo(reds("column.png"))
                .isEqualTo(reds("grid.png"));
        assertThat(reds("wide.png")).containsExactly(6, 4, 1, 9, 5, 7);
        assertThat(reds("tall.png")).containsExactly(5, 3, 1, 7, 4, 110);
        assertThat(RgbaImage.red(ContactSheet.of(texture("wide.png"), 100).get(2, 4)))
                .isEqualTo(9);
        assertThat(bakery.info("row.png")).containsEntry("layers", 6);
        assertThat(bakery.extract("row.png").resolve("nz-image.png")).exists();
    }

    @Test
    void joinedFilesShipOnceAndFollowAnEdit() {
        bakery.toml("texture = { shape = 'cube', name = 'sky' }").cached();
        List<String> names = List.of("Sky_pos-x", "skyLeft", "sky_top3", "sky.ny", "positiveZ", "back");
        names.forEach(name -> bakery.put(name + ".png", png(1, 1, (x, y) -> names.indexOf(name) << 24 | 0xFF)));
        assertThat(bakery.pack().entries()).extracting(Entry::name).containsExactly("sky");
        assertThat(reds("sky")).containsExactly(0, 1, 2, 3, 4, 5);

        bakery.put("back.png", png(1, 1, (x, y) -> 0x630000FF));
        assertThat(reds("sky")).endsWith(99);
        assertThat(bakery.put("back.png", cells(1, 1)).errors()).contains("back.png", "2 x 2", "1 x 1");
        assertThat(bakery.remove("back.png").errors()).contains("lacks a face", "nz");
        assertThat(bakery.put("moon.png", cells(1, 1)).errors()).contains("moon.png", "which face");
    }

    @Test
    void aPanoramaGivesTheFacesThatFfmpegDoes() throws IOException {
        bakery.set("texture.shape=cube")
                .put(
                        "a.png",
                        png(
                                128,
                                64,
                                (x, y) -> Math.abs(x - 64) * 3 << 24
                                        | y * 4 << 16
                                        | Math.abs((x + 32) % 128 - 64) * 3 << 8
                                        | 0xFF));
        Path faces = bakery.folder().resolve("faces.raw");
        String cube = "v360=e:c6x1:out_forder=rludfb:w=192:h=32,untile=6x1";
        Command.of(
                        Needs.program("ffmpeg"),
                        "-i",
                        bakery.source("a.png"),
                        "-vf",
                        cube,
                        "-pix_fmt",
                        "rgba",
                        "-f",
                        "rawvideo",
                        faces)
                .run()
                .ok();

        byte[] expected = Files.readAllBytes(faces);
        ByteBuffer baked = level("a.png", RGBA8, 0);
        assertThat(expected).hasSize(baked.remaining());
        assertThat(IntStream.range(0, expected.length)
                        .map(i -> Math.abs((expected[i] & 0xFF) - (baked.get(i) & 0xFF)))
                        .average()
                        .orElseThrow())
                .isLessThan(1);
    }

    @Test
    void aTableReadsTheSameHoweverItWasSavedAndIsAlwaysInterpolated() {
        String clean = cube(3);
        bakery.set("texture.filter=nearest", "texture.mipmaps=true", "texture.max-size=2", "texture.srgb=true")
                .put("clean.cube", clean)
                .put("saved.cube", "\uFEFF\r\n" + clean.replace(" ", " \t").replace("\n", "\r\n\r\n"));

        assertThat(level("saved.cube", RGBA16F, 0)).isEqualTo(level("clean.cube", RGBA16F, 0));
        assertThat(level("clean.cube", RGBA16F, 0).getLong(8)).as("half red").isEqualTo(0x3C00_3800_0000_0000L);
        Texture table = texture("clean.cube");
        assertThat(List.of(table.filter(), table.levels(), table.layers(), table.isSrgb()))
                .containsExactly(Filter.LINEAR, 1, 3, false);
    }

    @Test
    void aTableMayBeAGridOfTilesOrInHaldsOrder() {
        bakery.toml("texture.shape = 'lut'\n[[rule]]\nmatch = 'hald.png'\ntexture.shape = 'hald'")
                .put("tiles.png", png(8, 8, (x, y) -> x % 4 << 24 | y % 4 << 16 | y / 4 * 2 + x / 4 << 8 | 0xFF))
                .put("hald.png", png(8, 8, (x, y) -> x % 4 << 24 | y % 2 * 2 + x / 4 << 16 | y / 2 << 8 | 0xFF));
        assertThat(level("hald.png", RGBA8, 0)).isEqualTo(level("tiles.png", RGBA8, 0));
        assertThat(level("hald.png", RGBA8, 0).getInt(4 * (1 + 2 * 4 + 3 * 16))).isEqualTo(0xFF030201);
    }

    @Test
    void sixteenBitsAreExtractedInFull() throws IOException {
        bakery.set("texture.content=data").put("a.png", png16(4, 4, (x, y) -> new int[] {0x1200 + x, y, 2, 0xFFF0}));
        assertThat(extracted(3, 1)).containsExactly(0x1203, 1, 2, 0xFFF0);

        bakery.put("a.png", png16(4, 4, (x, y) -> new int[] {0x1200 + x, 0x1200 + x, 0x1200 + x, 0xFFFF}));
        assertThat(extracted(3, 1)).containsExactly(0x1203);

        bakery.set("texture.channels=rg");
        assertThat(extracted(3, 1)).containsExactly(0x1203, 0x1203, 0);
    }

    private int[] extracted(int x, int y) throws IOException {
        File file = bakery.extract("a.png").resolve("image.png").toFile();
        return ImageIO.read(file).getRaster().getPixel(x, y, (int[]) null);
    }

    @Test
    void sixteenBitsAreKeptAsDataAndAsColour() {
        bakery.put("a.png", png16(256, 256, (x, y) -> new int[] {y << 8 | x, 1, 2, 0xFFFF}));
        assertThat(texture("a.png").formats()).containsExactly(RGBA8);

        bakery.set("texture.content=data");
        assertThat(texture("a.png").formats()).containsExactly(RGBA16, RGBA32F);
        assertThat(level("a.png", RGBA32F, 0).getFloat(16 * 0x1235) * 65_535).isCloseTo(0x1235, within(0.01f));
        assertThat(bakery.set("shader.targets=vulkan").info("a.png")).containsEntry("formats", List.of(RGBA16));
        assertThat(bakery.set("texture.format=bc7").errors()).contains("16 bits a channel", "rgba16");

        for (String content : List.of("data", "color")) {
            bakery.set("texture.format=r16", "texture.content=" + content);
            ByteBuffer values = level("a.png", R16, 0);
            assertThat(IntStream.range(0, 1 << 16).filter(i -> values.getChar(2 * i) != i))
                    .isEmpty();
        }
    }

    @Test
    void channelsAreChosenAndBc5KeepsThemApart() {
        bakery.put("a.png", png(8, 8, (x, y) -> x * 30 << 24 | 255 - y * 30)).set("texture.format=rg8");
        assertThat(bakery.errors()).contains("rg8 has no alpha", "texture.channels");

        bakery.set("texture.channels=ar", "texture.format=['bc5', 'rg8']");
        assertThat(level("a.png", RG8, 0).getChar(2 * (8 * 2 + 1))).isEqualTo((char) (30 << 8 | 195));
        RgbaImage decoded = TextureReader.read(texture("a.png"), 0);
        for (int i = 0; i < 64; i++) {
            // A block spans 90, so no value is further than 90 / 14 from its ramp.
            assertThat(RgbaImage.red(decoded.pixels()[i])).isCloseTo(255 - i / 8 * 30, within(7));
            assertThat(RgbaImage.green(decoded.pixels()[i])).isCloseTo(i % 8 * 30, within(7));
        }
    }

    @Test
    void anHdrFileIsLinearLightThatIsNeverClipped() {
        bakery.put("a.hdr", HDR_WITH_RUNS).set("texture.mipmaps=true", "texture.srgb=true");
        assertThat(level("a.hdr", RGBA16F, 0).getLong(4 * 8)).isEqualTo(0x3C00_0000_3800_3C00L);
        assertThat(level("a.hdr", RGBA16F, 3).getChar(2)).as("7 / 16").isEqualTo((char) 0x3700);
        assertThat(TextureReader.read(texture("a.hdr"), 0).get(4, 0)).isEqualTo(RgbaImage.pixel(255, 188, 0, 255));

        bakery.put("a.hdr", hdr(1, 1, (x, y) -> new double[] {1 << 17, 0, 0}));
        assertThat(bakery.errors()).contains("131072", "65504", "texture.exposure 2 lower");
        assertThat(bakery.set("texture.exposure=-2").pack().entries()).hasSize(1);
        assertThat(level("a.hdr", RGBA16F, 0).getChar(0)).isEqualTo((char) 0x7800);
        assertThat(bakery.set("texture.format=rgba8").errors()).contains("0 to 1", "rgba16f");
    }

    @Test
    void srgbIsPremultipliedInLinearLightInEveryShape() {
        byte[] strip = png(1, 2, (x, y) -> 0xFF800080);
        bakery.toml("texture.srgb = true\n[[rule]]\nmatch = 'array.png'\ntexture.shape = 'array'")
                .put("flat.png", strip)
                .put("array.png", strip);
        // sRGB 128 is 0.2159 of white, and 128 / 255 of that is sRGB 92.6.
        assertThat(level("flat.png", RGBA8, 0).getInt(0)).isEqualTo(RgbaImage.pixel(188, 93, 0, 128));
        assertThat(level("array.png", RGBA8, 0)).isEqualTo(level("flat.png", RGBA8, 0));
    }

    @Test
    void whatGles20LacksIsRefusedAtTheBake() {
        bakery.toml("""
                kind = 'texture'
                shader.targets = ['gles30', 'gles20']
                rule = [
                    { match = 'array.png', texture.shape = 'array' },
                    { match = 'cube.png', texture.shape = 'cube' },
                    { match = 'srgb.png', texture.srgb = true },
                    { match = 'narrow.png', texture.format = ['bc4', 'r8'] },
                    { match = 'either.png', texture.format = ['r8', 'rgba8'] },
                ]
                """);
        List.of("array", "cube", "srgb", "narrow", "either").forEach(name -> bakery.put(name + ".png", cells(6, 1)));
        assertThat(bakery.put("a.hdr", HDR_WITH_RUNS)
                        .put("a.cube", cube(2))
                        .errors()
                        .lines())
                .allMatch(line -> line.contains("drop gles20 from shader.targets"))
                .extracting(line -> line.substring(0, line.indexOf(':')))
                .containsExactlyInAnyOrder("array.png", "srgb.png", "narrow.png", "a.hdr", "a.cube");
    }

    @Test
    void badFilesAreRefusedWithTheirCause() {
        bakery.toml("""
                kind = 'texture'
                rule = [
                    { match = 'square.png', texture.shape = 'cube' },
                    { match = 'table.png', texture.shape = 'lut' },
                    { match = 'layers.png', texture.shape = 'array' },
                ]
                """)
                .put("square.png", cells(1, 1))
                .put("table.png", cells(3, 1))
                .put("layers.png", png(2049, 1, (x, y) -> 0))
                .put("large.cube", "LUT_3D_SIZE 257")
                .put("short.cube", "LUT_3D_SIZE 256\n0 0 0")
                .put("long.cube", cube(2) + "1 1 1")
                .put("commas.cube", "LUT_3D_SIZE 2\n\n0,5 0,5 0,5")
                .put("log.cube", "DOMAIN_MAX 4 4 4")
                .put("curve.cube", "LUT_1D_SIZE 2")
                .put("cut.hdr", Arrays.copyOf(HDR_WITH_RUNS, HDR_WITH_RUNS.length - 1));

        assertThat(bakery.errors())
                .containsPattern("square.png.*2 x 2 is no panorama")
                .containsPattern("table.png.*6 x 2 is no colour look-up table")
                .containsPattern("layers.png.*2049 layers")
                .containsPattern("large.cube:1.*2 to 256")
                .containsPattern("short.cube.*ends after 1;")
                .containsPattern("long.cube:14.*only 8")
                .containsPattern("commas.cube:3.*decimal points")
                .containsPattern("log.cube:1.*from 0 to 1")
                .containsPattern("curve.cube:1.*1D")
                .containsPattern("cut.hdr.*cut off");
    }
}
