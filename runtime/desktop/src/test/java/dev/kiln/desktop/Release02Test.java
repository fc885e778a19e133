package dev.kiln.desktop;

import static dev.kiln.desktop.Release02Sources.HEIGHT;
import static dev.kiln.desktop.Release02Sources.PICTURES;
import static dev.kiln.desktop.Release02Sources.WIDTH;
import static dev.kiln.desktop.Release02Sources.counting;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import dev.kiln.core.input.Controls;
import dev.kiln.core.input.KeyCode;
import dev.kiln.core.input.MouseButton;
import dev.kiln.core.input.PadButton;
import dev.kiln.core.internal.jvm.FileStore;
import dev.kiln.core.storage.Storage;
import dev.kiln.core.testing.Easel;
import dev.kiln.desktop.internal.audio.NativeOpusDecoder;
import dev.kiln.pack.Kind;
import dev.kiln.pack.Pack;
import dev.kiln.pack.Target;
import dev.kiln.pack.font.Font;
import dev.kiln.pack.font.TextLayout;
import dev.kiln.pack.level.CollisionShape;
import dev.kiln.pack.level.Level;
import dev.kiln.pack.level.TileLayer;
import dev.kiln.pack.level.TileQuad;
import dev.kiln.pack.shader.Binding;
import dev.kiln.pack.shader.Shader;
import dev.kiln.pack.shader.SpecializationConstant;
import dev.kiln.pack.shader.StorageFormat;
import dev.kiln.pack.sound.Sound;
import dev.kiln.pack.strings.Strings;
import dev.kiln.pack.texture.Animation;
import dev.kiln.pack.texture.Atlas;
import dev.kiln.pack.texture.ImportedRegion;
import dev.kiln.pack.texture.NinePatch;
import dev.kiln.pack.texture.Sprite;
import dev.kiln.pack.texture.SpriteFrame;
import dev.kiln.pack.texture.Texture;
import dev.kiln.pack.texture.TextureFormat;
import dev.kiln.pack.texture.TextureShape;
import dev.kiln.pipeline.engine.inspect.Exporters;
import java.net.URISyntaxException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Reads what release 0.2.0 wrote. Every expected value follows from {@link Release02Sources}. */
class Release02Test {
    /** The index's code for the compact coding of textures. */
    private static final int TEXELS = 2;

    private final Pack pack = open("game.kpak");

    @Test
    void itIsSoundAndItsKindsAreAtTheirNewVersions() {
        pack.verify();
        new Exporters().verify(pack);
        assertThat(pack.entries())
                .map(entry -> entry.kind() + " " + entry.kindVersion())
                .containsOnly(
                        "texture 2,font 2,strings 2,sound 2,level 2,shader 1,sprite 1,animation 1,atlas 2".split(","));
    }

    @Test
    void compactTexturesHaveEveryTexel() {
        for (String name : PICTURES.keySet()) {
            assertThat(pack.entry(name).storage()).as(name).isEqualTo(TEXELS);
            assertShows(get(Texture.KIND, name), name);
        }
    }

    @Test
    void itsPatchAddsChangesAndRemoves() {
        Pack patch = open("patch.kpak");
        patch.verify();
        assertShows(patch.get(Texture.KIND.key("pixel-art.png")), "smooth.png");
        try (Easel easel = Easels.of(pack)) {
            easel.assets.mount(patch);
            Strings added = easel.assets.load(Strings.KIND, "added.properties").get();
            assertThat(added.format("a", 2)).isEqualTo("2 new");
            assertThat(easel.assets.contains("rough.png")).isFalse();
        }
    }

    /** The last column is the last level, in runs of 'count x bytes'. Half floats are little-endian, and 1 is 3C00. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            cube.png   | CUBE   | 6 | 1 | RGBA8   | 16x000000ff 16x280000ff 16x500000ff 16x780000ff 16xa00000ff 16xc80000ff
            array.png  | ARRAY  | 4 | 3 | RGBA8   | 1xff0000ff 1x00ff00ff 1x0000ffff 1xffffffff
            volume.png | VOLUME | 2 | 1 | RG8     | 1x0000010000010101 1x0002010200030103
            height.png | FLAT   | 1 | 1 | R16     | 1x34123512
            sky.hdr    | FLAT   | 1 | 1 | RGBA16F | 1x004800440040003c
            """)
    void texturesHaveTheirShapesAndFormats(
            String name, TextureShape shape, int layers, int levels, TextureFormat format, String runs) {
        Texture texture = get(Texture.KIND, name);
        assertThat(texture)
                .extracting(Texture::shape, Texture::layers, Texture::levels, Texture::isSrgb)
                .containsExactly(shape, layers, levels, name.equals("cube.png"));
        StringBuilder texels = new StringBuilder();
        for (String run : runs.split(" ")) {
            texels.append(run.split("x")[1].repeat(Integer.parseInt(run.split("x")[0])));
        }
        assertThat(hex(texture.level(format, levels - 1))).isEqualTo(texels.toString());
    }

    @Test
    void aLookUpTableAndAContainersBlocksAreAsTheirFilesHadThem() {
        Texture grade = get(Texture.KIND, "grade.cube");
        assertThat(grade.shape()).isEqualTo(TextureShape.VOLUME);
        StringBuilder table = new StringBuilder();
        for (int entry = 0; entry < 8; entry++) {
            for (int bit : new int[] {1, 2, 0}) {
                table.append((entry >> bit & 1) == 0 ? "0000" : "003c");
            }
            table.append("003c");
        }
        assertThat(hex(grade.level(TextureFormat.RGBA16F, 0))).isEqualTo(table.toString());

        Texture blocks = get(Texture.KIND, "blocks.dds");
        assertThat(hex(blocks.level(TextureFormat.BC5, 0)) + hex(blocks.level(TextureFormat.BC5, 1)))
                .isEqualTo(HexFormat.of().formatHex(counting(80)));
    }

    /** libGDX counts a region's offset from the bottom. */
    @Test
    void importedSpritesKeepTheirOffsetsBordersAndFields() {
        assertThat(get(Animation.KIND, "sheet.atlas#run").frames())
                .extracting(
                        SpriteFrame::width,
                        SpriteFrame::height,
                        SpriteFrame::trimLeft,
                        SpriteFrame::trimTop,
                        SpriteFrame::trimmedWidth,
                        SpriteFrame::trimmedHeight)
                .containsExactly(tuple(6, 7, 1, 2, 4, 3), tuple(4, 4, 0, 0, 4, 4));
        NinePatch.Insets borders =
                get(Sprite.KIND, "sheet.atlas#panel").ninePatch().orElseThrow().borders();
        assertThat(List.of(borders.left(), borders.right(), borders.top(), borders.bottom()))
                .containsExactly(2, 3, 1, 2);
        assertThat(ImportedRegion.allOf(get(Atlas.KIND, "sheet.atlas")))
                .extracting(ImportedRegion::name, ImportedRegion::index, ImportedRegion::fields)
                .containsExactly(
                        tuple("run", 0, List.of()),
                        tuple("run", 1, List.of(new ImportedRegion.Field("origin", List.of(3, -2)))),
                        tuple("panel", -1, List.of()));
    }

    /** DejaVu Sans has 2,048 units to the em. Its A and V are 1,401 wide, and that pair is kerned by -131. */
    @ParameterizedTest
    @CsvSource({"AV, 2, 2671", "fi, 1, 1290", "لا, 1, 1168"})
    void aShapedFontKernsAndJoins(String text, int glyphs, int units) {
        TextLayout layout = new TextLayout().set(get(Font.KIND, "sans.ttf"), text, 2048);
        assertThat(layout.quadCount()).isEqualTo(glyphs);
        assertThat(layout.width()).isCloseTo(units, within(0.5f));
    }

    @Test
    void anImportedFontHasItsOwnPlaces() {
        TextLayout layout = new TextLayout().set(get(Font.KIND, "pixel.fnt"), "AV\nA", 8);
        assertThat(layout.width()).isEqualTo(6 - 2 + 5);
        assertThat(layout.top(2) - layout.top(0)).isEqualTo(10);
        assertThat(List.of(layout.left(0), layout.right(0), layout.left(1), layout.right(1)))
                .containsExactly(1f, 5f, 4f, 7f);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            en    | she | 0      | She found none
            en    | Al  | 1      | Al found 1 coin
            en    | Al  | 1234.5 | Al found 1,234.5 coins
            ru    | Al  | 21     | Al: 21 монета
            ru    | Al  | 22     | Al: 22 монеты
            ru    | Al  | 11     | Al: 11 монет
            ru    | Al  | 1.5    | Al: 1,5 монеты
            ar-EG | Al  | 12.2   | \u2068Al\u2069 ١٢
            """)
    void messagesFollowTheirLanguages(String language, String who, double count, String expected) {
        Strings strings = pack.get(get(Strings.KIND, "ui.properties").translation(Locale.forLanguageTag(language)));
        assertThat(strings.message("found").with("who", who).with("n", count)).hasToString(expected);
    }

    @Test
    void aMessageHasItsChoiceAndItsNumberPattern() {
        Strings strings = get(Strings.KIND, "ui.properties");
        assertThat(List.of(0.5, 7, 1234.567))
                .map(number -> strings.format("lap", number))
                .containsExactly("none", "0,007.0", "1,234.57");
    }

    @ParameterizedTest
    @CsvSource({"effect.wav, OPUS, PCM16", "effect.ogg, VORBIS, PCM16", "streamed.wav, OPUS, OPUS"})
    void effectsAreDecodedAsTheyLoadAndOtherSoundsAsTheyPlay(String name, Sound.Format stored, Sound.Format loaded) {
        assertThat(get(Sound.KIND, name).format()).isEqualTo(stored);
        Sound sound = get(Sound.KIND, name).preloaded(NativeOpusDecoder::open);
        assertThat(sound).extracting(Sound::format, Sound::frames).containsExactly(loaded, 24_000);
        Released.assertPlaysSines(sound, 440, 660);
    }

    @Test
    void levelsHaveCollisionShapesAndQuads() {
        Level map = get(Level.KIND, "shapes.tmx");
        assertThat(map.layer("ground", TileLayer.class).collision())
                .singleElement()
                .satisfies(ramp -> {
                    assertThat(corners(ramp)).containsExactlyInAnyOrder("4.0 4.0", "8.0 4.0", "8.0 0.0");
                    assertThat(ramp.tile().orElseThrow().kind()).isEqualTo("Ramp");
                    assertThat(ramp.source().orElseThrow().name()).isEqualTo("slope");
                });
        assertThat(map.objects("Pill").get(0).collision())
                .extracting(Release02Test::corners, CollisionShape::radius)
                .containsExactly(tuple(List.of("1.0 1.0", "5.0 1.0"), 1f));
        assertThat(get(Level.KIND, "world.ldtk").objects("Fence").get(0).quads())
                .extracting(TileQuad::x, TileQuad::width, TileQuad::sourceWidth, TileQuad::height)
                .containsExactly(tuple(0f, 4f, 4f, 4f), tuple(4f, 2f, 2f, 4f));
    }

    @Test
    void aShaderKnowsItsStorageFormatsAndSeparateSamplers() {
        Shader shader = get(Shader.KIND, "copy.comp");
        assertThat(shader.targets()).containsOnly(Target.VULKAN, Target.GL43, Target.GLES32);
        for (Target target : shader.targets()) {
            assertThat(shader.code(target).reflection().bindings())
                    .extracting(Binding::name, Binding::format, Binding::meetsSampler)
                    .containsExactly(
                            tuple("target", StorageFormat.RGBA16F, false),
                            tuple("source", StorageFormat.UNSTATED, true),
                            tuple("nearest", StorageFormat.UNSTATED, false));
        }
    }

    @Test
    void aShaderKnowsWhichConstantSizesABlock() {
        assertThat(get(Shader.KIND, "lights.comp")
                        .code(Target.VULKAN)
                        .reflection()
                        .constants())
                .extracting(SpecializationConstant::name, SpecializationConstant::sizesBlock)
                .containsExactly(tuple("COUNT", true), tuple("CHOSEN", false));
    }

    @Test
    void storedValuesAndBindingsAreFound() throws URISyntaxException {
        Path folder = Path.of(getClass().getResource("/releases/0.2.0/stored").toURI());
        Storage storage = new Storage(new FileStore(folder));
        assertThat(storage.names()).containsExactly("Slot 1/é.", "best.txt", "con", "controls");
        assertThat(storage.text("best.txt")).contains("1200\n");
        assertThat(storage.bytes("Slot 1/é.")).hasValue(counting(256));
        assertThat(storage.text("con")).contains("Café");

        Controls controls = new Controls(null, storage);
        assertThat(controls.add("jump").buttons()).containsExactly(MouseButton.LEFT, PadButton.SOUTH);
        assertThat(controls.add("go left").buttons()).containsExactly(KeyCode.LEFT, PadButton.LEFT_STICK_LEFT);
    }

    private static Pack open(String name) {
        return Pack.open(Release02Test.class.getResource("/releases/0.2.0/" + name));
    }

    private <T> T get(Kind<T> kind, String name) {
        return pack.get(kind.key(name));
    }

    private static void assertShows(Texture texture, String picture) {
        ByteBuffer texels = ByteBuffer.allocate(Integer.BYTES * WIDTH * HEIGHT);
        for (int at = 0; at < WIDTH * HEIGHT; at++) {
            texels.putInt(PICTURES.get(picture).applyAsInt(at % WIDTH, at / WIDTH));
        }
        assertThat(texture.level(TextureFormat.RGBA8, 0).mismatch(texels.flip()))
                .as("the first wrong byte of %s", picture)
                .isEqualTo(-1);
    }

    private static String hex(ByteBuffer texels) {
        byte[] bytes = new byte[texels.remaining()];
        texels.get(bytes);
        return HexFormat.of().formatHex(bytes);
    }

    private static List<String> corners(CollisionShape shape) {
        float[] points = shape.points();
        return IntStream.range(0, points.length / 2)
                .mapToObj(corner -> points[2 * corner] + " " + points[2 * corner + 1])
                .toList();
    }
}
