package dev.kiln.pipeline.kinds.sheet;

import static dev.kiln.pipeline.kinds.image.Pictures.BLACK;
import static dev.kiln.pipeline.kinds.image.Pictures.RED;
import static dev.kiln.pipeline.kinds.image.Pictures.difference;
import static dev.kiln.pipeline.kinds.image.Pictures.load;
import static dev.kiln.pipeline.kinds.image.Pictures.noise;
import static dev.kiln.pipeline.kinds.image.Pictures.paint;
import static dev.kiln.pipeline.kinds.image.Pictures.png;
import static dev.kiln.pipeline.kinds.image.Pictures.solid;
import static dev.kiln.pipeline.kinds.sheet.Sheets.RULES;
import static dev.kiln.pipeline.kinds.sheet.Sheets.animation;
import static dev.kiln.pipeline.kinds.sheet.Sheets.multiplied;
import static dev.kiln.pipeline.kinds.sheet.Sheets.names;
import static dev.kiln.pipeline.kinds.sheet.Sheets.ofLibGdx;
import static dev.kiln.pipeline.kinds.sheet.Sheets.picture;
import static dev.kiln.pipeline.kinds.sheet.Sheets.sprite;
import static dev.kiln.pipeline.kinds.sheet.Sheets.untidy;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.g2d.TextureAtlas.TextureAtlasData;
import com.badlogic.gdx.tools.texturepacker.TexturePacker;
import dev.kiln.pack.texture.Atlas;
import dev.kiln.pack.texture.Filter;
import dev.kiln.pack.texture.ImportedRegion;
import dev.kiln.pack.texture.ImportedRegion.Field;
import dev.kiln.pack.texture.NinePatch;
import dev.kiln.pack.texture.NinePatch.Insets;
import dev.kiln.pack.texture.SpriteFrame;
import dev.kiln.pack.texture.Texture;
import dev.kiln.pipeline.kinds.image.Area;
import dev.kiln.pipeline.kinds.image.Pictures;
import dev.kiln.pipeline.kinds.image.RgbaImage;
import dev.kiln.pipeline.kinds.image.Size;
import dev.kiln.testing.Bakery;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GdxAtlasTest {
    private static final RgbaImage PAGE = noise(16, 16, 1);

    @TempDir
    Path folder;

    private Bakery bakery;

    @BeforeEach
    void project() {
        bakery = new Bakery(folder).toml(RULES).put("p.png", png(PAGE));
    }

    @ParameterizedTest
    @CsvSource({"true, true, false", "false, true, false", "false, false, true"})
    void whatLibGdxPacksComesBackPixelForPixel(boolean legacy, boolean pretty, boolean premultiplied) {
        Map<String, RgbaImage> sources = new TreeMap<>();
        Random random = new Random(7);
        for (String name : List.of("walk_1", "walk_2", "walk_10", "ui/ok button", "a.b", "hud:life", "tall", "wide")) {
            RgbaImage source = new RgbaImage(name.equals("tall") ? 14 : 60, name.equals("tall") ? 60 : 30);
            RgbaImage ink = paint(
                    source.width() - 5, source.height() - 3 - sources.size(), (x, y) -> random.nextInt() | 1 << 24);
            source.paste(ink, 1, 2);
            sources.put(name, source);
        }
        sources.put("twin", sources.get("wide"));
        TexturePacker.Settings settings = new TexturePacker.Settings();
        settings.legacyOutput = legacy;
        settings.prettyPrint = pretty;
        settings.premultiplyAlpha = premultiplied;
        settings.rotation = settings.stripWhitespaceX = settings.stripWhitespaceY = settings.silent = true;
        settings.maxWidth = 80;
        settings.maxHeight = 64;
        settings.pot = false;
        TexturePacker packer = new TexturePacker(settings);
        sources.forEach((name, image) -> packer.addImage(Pictures.buffered(image, BufferedImage.TYPE_INT_ARGB), name));
        packer.addImage(Pictures.buffered(guided(), BufferedImage.TYPE_INT_ARGB), "panel.9");
        packer.pack(bakery.remove("p.png").source("").toFile(), "game");
        assertThat(bakery.source("game.atlas")).content().contains("game2.png").containsPattern("rotate: ?true");

        // The baked page is premultiplied, by Kiln or by libGDX, which round differently.
        sources.forEach(
                (name, source) -> assertThat(difference(picture(bakery, "game.atlas#" + name), multiplied(source)))
                        .as(name)
                        .isLessThanOrEqualTo(premultiplied ? 1 : 0));
        assertThat(sprite(bakery, "game.atlas#panel").ninePatch())
                .contains(new NinePatch(new Insets(2, 1, 5, 4), new Insets(1, 3, 2, 1)));
        assertThat(animation(bakery, "game.atlas#walk").frames())
                .extracting(SpriteFrame::trimmedHeight)
                .containsExactly(27, 26, 25);
        assertThat(names(bakery)).noneMatch(name -> name.endsWith(".png"));
        assertThat(bakery.pack().entry("game.atlas").as(Atlas.KIND).sprites()).hasSize(sources.size() + 1);
        assertThat(bakery.warnings()).isEmpty();
    }

    @Test
    void libGdxsOwnSkinHasTheRegionsThatLibGdxReads() throws IOException {
        bakery.put("uiskin.atlas", ofLibGdx("uiskin.atlas")).put("uiskin.png", ofLibGdx("uiskin.png"));
        FileHandle file = new FileHandle(bakery.source("uiskin.atlas").toFile());
        RgbaImage page = multiplied(load(bakery.source("uiskin.png")));
        var regions = new TextureAtlasData(file, file.parent(), false).getRegions();
        assertThat(regions.size).isGreaterThan(20);
        for (TextureAtlasData.Region region : regions) {
            String name = "uiskin.atlas#" + region.name;
            RgbaImage expected = page.crop(new Area(region.left, region.top, region.width, region.height));
            assertThat(difference(picture(bakery, name), expected)).as(name).isZero();
            assertThat(sprite(bakery, name).ninePatch().map(NinePatch::borders))
                    .isEqualTo(Optional.ofNullable(region.findValue("split"))
                            // libGDX stretches a border that is the whole picture.
                            .map(split ->
                                    new Insets(split[0], split[2], split[1] % region.width, split[3] % region.height)));
        }
    }

    @ParameterizedTest
    @CsvSource({"0, 2, 3", "90, 2, 6", "180, 5, 5", "270, 4, 3"})
    void spinesTurnsAreCounterClockwiseAndOffsetsFromTheBottom(int degrees, int cornerX, int cornerY) {
        bakery.put("a.atlas", "p.png\n\tscale: 0.5\nr\n\tbounds: 2,3,4,3\n\toffsets: 1,2,8,9\n\trotate: " + degrees);
        RgbaImage picture = picture(bakery, "a.atlas#r");
        assertThat(picture.size()).isEqualTo(new Size(8, 9));
        assertThat(picture.get(1, 4)).isEqualTo(PAGE.get(cornerX, cornerY));
    }

    @Test
    void aMarkLineEndsBlankLinesAndBackslashesChangeNothing() {
        String text = """
                version: 2
                art/p.png
                size: 16,16
                filter: Linear,Linear
                art/x: y
                origin: 1,2
                bounds: 0,0,4,4
                own: 3
                next: one
                bounds: 4,0,4,4

                p.png
                last
                  xy: 1, 1
                  size: 2, 2
                """;
        bakery.put("art/p.png", png(PAGE)).put("a.atlas", text);
        assertThat(names(bakery)).containsSubsequence("a.atlas#art/x: y", "a.atlas#last", "a.atlas#next: one");
        String clean = bakery.pack().contentHash();
        assertThat(bakery.put("a.atlas", untidy(text, "\\")).pack().contentHash())
                .isEqualTo(clean);
        assertThat(bakery.put("a.atlas", text.getBytes(UTF_16)).pack().contentHash())
                .isEqualTo(clean);
    }

    @Test
    void eachPageKeepsItsFilterUnlessASettingSaysOtherwise() {
        bakery.put(
                "a.atlas",
                "p.png\nr\nbounds:0,0,4,4\nindex:2\n\np.png\nfilter:MipMapLinearLinear,Linear\nr\nbounds:0,0,5,5\nindex:1");
        assertThat(animation(bakery, "a.atlas#r").frames())
                .extracting(SpriteFrame::width)
                .containsExactly(5, 4);
        assertThat(pageOf("a.atlas#r_2").filter()).isEqualTo(Filter.NEAREST);
        assertThat(pageOf("a.atlas#r_1").filter()).isEqualTo(Filter.LINEAR);
        assertThat(pageOf("a.atlas#r_1").levels()).isGreaterThan(1);
        bakery.set("texture.filter=linear");
        assertThat(pageOf("a.atlas#r_2").filter()).isEqualTo(Filter.LINEAR);
    }

    @Test
    void aRegionIsTrimmedAsItsFileSaysUnlessASettingIsGiven() {
        RgbaImage page = new RgbaImage(8, 8);
        page.set(2, 2, RED);
        bakery.put("p.png", png(page)).put("a.atlas", "p.png\nr\nbounds:0,0,4,5\noffsets:1,2,9,10");
        assertThat(trimOf("a.atlas#r")).isEqualTo(new Area(1, 3, 4, 5));
        bakery.set("atlas.trim=true");
        assertThat(trimOf("a.atlas#r")).isEqualTo(new Area(3, 5, 1, 1));
    }

    @Test
    void aPremultipliedPageKeepsItsBytes() {
        RgbaImage page = multiplied(paint(256, 256, (x, y) -> RgbaImage.pixel(x, 255 - x, 7, y)));
        bakery.put("p.png", png(page)).put("a.atlas", "p.png\npma: true\nr\nbounds: 0,0,256,256");
        assertThat(difference(picture(bakery, "a.atlas#r"), page)).isZero();
        bakery.put("a.atlas", "p.png\nr\nbounds: 0,0,256,256").set("atlas.premultiplied=true");
        assertThat(difference(picture(bakery, "a.atlas#r"), page)).isZero();
    }

    @Test
    void thePixelsTellWhetherAPageOfTheOldFormIsPremultiplied() {
        RgbaImage straight = paint(64, 256, (x, y) -> RgbaImage.pixel(4 * x, 90, 7, y));
        // Its colour is nowhere above its alpha either.
        RgbaImage darkPanel = paint(64, 256, (x, y) -> RgbaImage.pixel(20, 20, 60, 64 + y / 2));
        RgbaImage page = multiplied(straight);
        bakery.put("a.atlas", "p.png\nr\nxy: 0, 0\nsize: 64, 256");
        assertThat(difference(picture(bakery.put("p.png", png(page)), "a.atlas#r"), page))
                .isZero();
        for (RgbaImage other : List.of(straight, darkPanel)) {
            assertThat(difference(picture(bakery.put("p.png", png(other)), "a.atlas#r"), multiplied(other)))
                    .isLessThanOrEqualTo(1);
        }
        bakery.put("p.png", png(page)).set("atlas.premultiplied=false");
        assertThat(difference(picture(bakery, "a.atlas#r"), multiplied(page))).isLessThanOrEqualTo(1);
    }

    @Test
    void aPremultipliedPageThatIsBrighterThanItsAlphaIsRefusedUntilASettingDecides() {
        bakery.put("p.png", png(paint(4, 4, (x, y) -> RgbaImage.pixel(200, 0, 0, x == 2 && y == 1 ? 100 : 255))))
                .put("a.atlas", "p.png\npma: true\nr\nbounds: 0,0,4,4");
        assertThat(bakery.errors()).contains("a.atlas:1", "at 2, 1 is brighter", "atlas.premultiplied");
        assertThat(picture(bakery.set("atlas.premultiplied=true"), "a.atlas#r").get(2, 1))
                .isEqualTo(RgbaImage.pixel(100, 0, 0, 100));
    }

    @Test
    void aHandMadeSkinIsTakenAsLibGdxDrawsIt() {
        bakery.put("a.atlas", """
                p.png
                size: 32, 32
                repeat: xy
                grown
                  bounds: 0, 0, 3, 3
                  offsets: 0, 0, 1, 1
                padded
                  bounds: 0, 0, 3, 3
                  split: 1, 1, 0, 2
                  pad: -1, 20, 9, -1
                narrow
                  bounds: 0, 0, 3, 3
                  split: 2, 2, 0, 0
                bar
                  bounds: 0, 0, 3, 16
                  split: 1, 1, 0, 16
                """);
        assertThat(sprite(bakery, "a.atlas#bar").ninePatch().map(NinePatch::borders))
                .contains(new Insets(1, 0, 1, 0));
        assertThat(sprite(bakery, "a.atlas#grown").width()).isEqualTo(3);
        assertThat(sprite(bakery, "a.atlas#padded").ninePatch())
                .contains(new NinePatch(new Insets(1, 0, 1, 2), new Insets(1, 9, 20, 2)));
        assertThat(bakery.warnings())
                .contains("a.atlas:1: warning: the page is said to be 32 x 32")
                .hasLineCount(2)
                .contains("a.atlas:11: warning: the borders of 'narrow' overlap");
    }

    @Test
    void aNinePatchIsWhatWasPackedWhateverItsOffsets() {
        bakery.put("a.atlas", "p.png\nr\nbounds: 0,0,3,3\noffsets: 2,1,9,9\nsplit: 1,1,1,1");
        assertThat(picture(bakery, "a.atlas#r").size()).isEqualTo(new Size(3, 3));
    }

    @ParameterizedTest
    @CsvSource({"scale: 0.5, 0", "pma: true, 0", "format: RGBA8888, 270"})
    void spinesRegionsAreRefusedIfTheyShareWhatShows(String header, int degrees) {
        String atlas = "p.png\n%s\nr\nbounds:0,0,4,4\ntwin\nbounds:0,0,4,4\ns\nbounds:3,3,4,4\nrotate:%d"
                .formatted(header, degrees);
        assertThat(bakery.put("a.atlas", atlas).errors())
                .startsWith("a.atlas:7: error: the rectangle of 's' holds a part of another region")
                .contains("Rectangles");
        RgbaImage apart = solid(8, 8, RED);
        apart.set(3, 3, 0);
        assertThat(names(bakery.put("p.png", png(apart)))).contains("a.atlas#twin", "a.atlas#s");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "\r\n", "\np.png\nsize: 16,16\nfilter: Linear,Linear\n"})
    void anAtlasWithNoRegionsIsEmptyAndReported(String text) {
        bakery.toml("[[rule]]\nmatch = '*.atlas'\nkind = 'atlas'").put("a.atlas", text);
        assertThat(bakery.pack().entry("a.atlas").as(Atlas.KIND).sprites()).isEmpty();
        assertThat(bakery.warnings()).startsWith("a.atlas: warning: this atlas has no regions");
    }

    @Test
    void theUsersFieldsStayWithTheirRegionThoughNamesHaveColons() {
        bakery.put("a.atlas", """
                version: 2
                p.png
                filter: Linear,Linear
                mask: png
                hud:life
                origin: 1,2
                bounds: 0,0,4,4
                own: 3
                hud:mana
                bounds: 4,0,4,4
                last: 1,x,3,4,5
                """);
        assertThat(ImportedRegion.allOf(bakery.pack().entry("a.atlas").as(Atlas.KIND)))
                .extracting(ImportedRegion::name, ImportedRegion::fields)
                .containsExactly(
                        tuple("hud:life", List.of(new Field("origin", List.of(1, 2)), new Field("own", List.of(3)))),
                        tuple("hud:mana", List.of(new Field("last", List.of(1, 0, 3, 4)))));
    }

    @Test
    void everyRegionGetsANameAndAKeyOfItsOwn() {
        String regions = Stream.of("a-b", "a_b", "a-b", "run", "run\nindex: 0")
                .map(name -> name + "\nbounds: 0,0,2,2\n")
                .collect(Collectors.joining());
        bakery.put("ui.atlas", "p.png\n" + regions).set("java.package=game");
        assertThat(names(bakery)).contains("ui.atlas#a-b", "ui.atlas#a_b", "ui.atlas#a-b 2", "ui.atlas#run_all");
        assertThat(bakery.warnings()).startsWith("ui.atlas:6: warning: several regions or animations are called 'a-b'");
        assertThat(bakery.generated().resolve("game/Assets.java"))
                .content()
                .contains(
                        "Key<Atlas> UI ",
                        "Key<Sprite> UI_A_B ",
                        "UI_A_B__2 ",
                        "UI_RUN_0 ",
                        "Key<Animation> UI_RUN_ALL ");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            ;q.png;r;bounds:0,0,1,1 | a.atlas:2: error: the page 'q.png' is missing
            p.png;r;bounds:0,0,1,1;s;bounds:8,15,2,1;rotate:true | a.atlas:4: error: the region 's' reaches to 9, 17, outside its page of 16 x 16
            p.png;r;bounds:0,0,1 | a.atlas:3: error: 'bounds:0,0,1' cannot be read
            p.png;r;bounds:0,0,1,1;rotate:45 | a.atlas:4: error: 'rotate:45' cannot be read
            p.png;r;xy:0,0 | a.atlas:2: error: the region 'r' has no place
            p.png;r;bounds:0,0,1,1;bounds:1,1,1,1 | a.atlas:4: error: this is a second 'bounds'
            r;bounds:0,0,1,1 | a.atlas:1: error: this region is on no page
            ../../p.png;r;bounds:0,0,1,1 | a.atlas:1: error: '../../p.png' lies outside the source folders
            p.png;r;bounds:0,0,2,2;offsets:16383,0,1,1 | a.atlas:2: error: the region 'r' is over 16384 pixels
            """)
    void aFaultIsNamedWithItsLine(String text, String message) {
        assertThat(bakery.put("a.atlas", text.replace(';', '\n')).errors()).startsWith(message);
    }

    @Test
    void aPageOfBlocksIsRefusedWithItsAtlas() {
        assertThat(bakery.put("p.etc1", "PKM 10")
                        .put("a.atlas", "p.etc1\nr\nbounds:0,0,1,1")
                        .errors())
                .startsWith("a.atlas: error: the page p.etc1 ")
                .contains("as PNG");
    }

    @Test
    void aPageInAnotherLetterCaseIsTakenAndReported() {
        bakery.put("a.atlas", "\n./P.PNG\nr\nbounds:0,0,1,1");
        assertThat(names(bakery)).contains("a.atlas#r").doesNotContain("p.png");
        assertThat(bakery.warnings())
                .startsWith("a.atlas:2: warning: 'P.PNG' differs in letter case from the file p.png");
    }

    @Test
    void whatIsJustPastALimitIsRefused() {
        String region = "r\nbounds:0,0,1,1\n";
        assertThat(bakery.put("a.atlas", "p.png\n" + region.repeat(65_536)).errors())
                .contains("there are 65536 regions");
        assertThat(bakery.put("a.atlas", "p.png\n" + (region + "offsets:0,0,16384,16384\n").repeat(8) + region)
                        .errors())
                .contains("with 2147483649 pixels");
        assertThat(bakery.put("a.atlas", "p.png\n" + "n".repeat(512) + region).errors())
                .contains("over 512 characters");
        String text = "p.png\n" + region;
        assertThat(bakery.put("a.atlas", text + " ".repeat((32 << 20) + 1 - text.length()))
                        .errors())
                .contains("larger than 32 MiB");
    }

    private Area trimOf(String sprite) {
        SpriteFrame frame = sprite(bakery, sprite).frame();
        return new Area(frame.trimLeft(), frame.trimTop(), frame.trimmedWidth(), frame.trimmedHeight());
    }

    private Texture pageOf(String sprite) {
        return bakery.pack().get(sprite(bakery, sprite).frame().page());
    }

    /** A picture of 10 x 8 in a frame of guides. */
    private static RgbaImage guided() {
        RgbaImage image = new RgbaImage(12, 10);
        image.paste(noise(10, 8, 3), 1, 1);
        image.paste(solid(3, 1, BLACK), 3, 0);
        image.paste(solid(1, 3, BLACK), 0, 2);
        image.paste(solid(7, 1, BLACK), 2, 9);
        image.paste(solid(1, 4, BLACK), 11, 4);
        return image;
    }
}
