package dev.kiln.pipeline.engine.report;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kiln.pack.Entry;
import dev.kiln.pack.Pack;
import dev.kiln.pipeline.engine.bytes.Sizes;
import dev.kiln.pipeline.engine.diff.PackDiff;
import dev.kiln.pipeline.engine.output.WriteException;
import dev.kiln.pipeline.kinds.image.RgbaImage;
import dev.kiln.pipeline.kinds.image.png.Png;
import dev.kiln.testing.Bakery;
import dev.kiln.testing.Waves;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import java.util.function.IntBinaryOperator;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The page, in a real browser. */
class ReportTest {
    private static final String HOSTILE = "<img src=x onerror=alert(1)>&amp;'#%.txt";
    private static final String HOSTILE_TEXT = "</script><!--<script><b>bold";
    private static final int RED = RgbaImage.pixel(255, 0, 0, 255);
    private static final int BLUE = RgbaImage.pixel(0, 0, 255, 255);

    @TempDir
    static Path folder;

    private static Bakery game;
    private static Path page;
    private static Browser browser;

    @BeforeAll
    static void bakeAndOpen() throws Exception {
        browser = new Browser(folder.resolve("browser"));
        game = new Bakery(folder.resolve("game"))
                .toml("""
                        builtin = ["sans.ttf"]
                        font.ranges = []
                        font.characters = "Kiln"
                        shader.targets = ["vulkan", "gl33", "gles30"]
                        [[rule]]
                        match = "sprites/**"
                        atlas.name = "things"
                        atlas.size = 64
                        """)
                .put("sprites/tall.png", png(14, 62, (x, y) -> y < 31 ? RED : BLUE))
                .put("sprites/wide.png", png(46, 14, (x, y) -> x < 23 ? RED : BLUE))
                .put("maps/tiles.png", png(16, 8, (x, y) -> x < 12 ? RED : BLUE))
                .put("maps/cave.tmx", """
                        <map orientation="orthogonal" width="3" height="1" tilewidth="8" tileheight="8"
                             backgroundcolor="#00ff00">
                         <tileset firstgid="1" name="t" tilewidth="8" tileheight="8" tilecount="2" columns="2">
                          <image source="tiles.png" width="16" height="8"/>
                         </tileset>
                         <layer name="ground" width="3" height="1"><data encoding="csv">2,0,2147483650</data></layer>
                         <objectgroup name="things"><object id="1" name="door" x="1" y="1" width="2" height="2"/></objectgroup>
                        </map>
                        """)
                .put("glow.frag", """
                        #version 450
                        layout(set = 0, binding = 0) uniform Glow { vec4 tint; float strength; };
                        layout(location = 0) out vec4 colour;
                        void main() { colour = tint * strength; }
                        """)
                .put("sounds/beep.wav", Waves.wave(48000, Waves.signal(12000, i -> i < 6000 ? 0 : Math.sin(i))))
                .put("ui.properties", "title=" + HOSTILE_TEXT)
                .put(HOSTILE, HOSTILE_TEXT);
        game.pack();
        page = folder.resolve("game.html");
        assertThat(Report.write(game.packFile(), page).faults()).isEmpty();
    }

    @AfterEach
    void nothingFailedOrWasRefused() {
        assertThat(browser.complaints()).isEmpty();
    }

    @AfterAll
    static void closeBrowser() {
        if (browser != null) {
            browser.close();
        }
    }

    @Test
    void typingInTheSearchBoxNarrowsTheGalleryAndTheSizes() throws Exception {
        browser.open(page);
        assertThat(browser.texts(".tile .leaf")).hasSameSizeAs(game.pack().entries());

        browser.type("#search", "PNG spri");
        assertThat(browser.texts(".tile .leaf")).containsExactlyInAnyOrder("tall.png", "wide.png");
        int size = game.pack().entry("sprites/tall.png").size()
                + game.pack().entry("sprites/wide.png").size();
        assertThat(browser.texts("#kinds .share")).containsExactly("sprite 2" + size + " B");
        String withPage = Sizes.of(size + game.pack().entry("things@page0").size());
        assertThat(browser.texts("#folders .share")).containsExactly("sprites/ 2" + withPage);

        browser.type("#search", "nothing like it");
        assertThat(browser.texts(".tile .leaf")).isEmpty();
    }

    @Test
    void aFolderAndAKindCanBeChosen() throws Exception {
        browser.open(page);
        browser.click("#folders .share", "maps/");
        assertThat(browser.texts(".tile .leaf")).containsExactlyInAnyOrder("cave.tmx", "tiles.png");
        browser.click("#kinds .share", "level");
        assertThat(browser.texts(".tile .leaf")).containsExactly("cave.tmx");
    }

    @Test
    void namesAndContentsStayText() throws Exception {
        assertThat(Files.readString(page)).doesNotContain("<img", "<b>", "<!--");
        show(page, HOSTILE);
        assertThat(browser.texts("dialog pre")).containsExactly(HOSTILE_TEXT);
        show(page, "ui.properties");
        assertThat(browser.texts("dialog td")).containsExactly("title", HOSTILE_TEXT);
        assertThat(browser.texts("b, img[onerror]")).isEmpty();
    }

    @Test
    void anAtlasShowsItsOutlinesAndFill() throws Exception {
        show(page, "things");
        assertThat(browser.texts("dialog rect title")).containsExactly("sprites/tall.png", "sprites/wide.png");
        var info = game.info("things@page0");
        long fill = Math.round(100.0 * (14 * 62 + 46 * 14) / ((int) info.get("width") * (int) info.get("height")));
        assertThat(browser.texts("dialog figcaption").get(0)).contains("2 frames", fill + "% full");
    }

    @Test
    void spritesAreCutFromTheirPageAndTurnedBack() throws Exception {
        assertThat(game.info("sprites/tall.png").toString() + game.info("sprites/wide.png"))
                .contains("rotated=true");
        for (String name : new String[] {"sprites/tall.png", "sprites/wide.png"}) {
            show(page, name);
            browser.await("document.querySelector('dialog canvas').getContext('2d').getImageData(1, 1, 1, 1).data[3]");
            assertThat(browser.colourAt("dialog canvas", 0.2, 0.2)).isEqualTo(0xFF0000);
            assertThat(browser.colourAt("dialog canvas", 0.8, 0.8)).isEqualTo(0x0000FF);
        }
    }

    @Test
    void aLevelIsDrawnWithItsFlipsBackgroundAndObjects() throws Exception {
        show(page, "maps/cave.tmx");
        assertThat(browser.colourAt("dialog img", 6 / 24.0, 0.75)).isEqualTo(0x0000FF);
        assertThat(browser.colourAt("dialog img", 12 / 24.0, 0.75)).isEqualTo(0x00FF00);
        assertThat(browser.colourAt("dialog img", 22 / 24.0, 0.75)).isEqualTo(0xFF0000);
        assertThat(browser.texts("dialog rect title")).containsExactly("door");
    }

    @Test
    void aWaveformIsFlatWhereTheSoundIsSilent() throws Exception {
        show(page, "sounds/beep.wav");
        int background = browser.colourAt("dialog .wave", 0.25, 0.01);
        assertThat(browser.colourAt("dialog .wave", 0.25, 0.2)).isEqualTo(background);
        assertThat(browser.colourAt("dialog .wave", 0.75, 0.2)).isNotEqualTo(background);
    }

    @Test
    void aShaderShowsItsBlocksAndEachTargetsSource() throws Exception {
        show(page, "glow.frag");
        assertThat(browser.texts("dialog td td")).containsSequence("strength", "float", "16");
        assertThat(browser.texts("dialog .tabs button")).containsExactly("vulkan", "gl33", "gles30");
        browser.click("dialog .tabs button", "gles30");
        assertThat(browser.texts("#source"))
                .isEqualTo(Files.readAllLines(game.extract("glow.frag").resolve("gles30.glsl")));
    }

    @Test
    void aFontShowsItsSheet() throws Exception {
        show(page, "sans.ttf");
        assertThat(browser.evaluate("document.querySelector('dialog img').naturalWidth"))
                .isEqualTo(game.info("sans.ttf@page0").get("width").toString());
    }

    @Test
    void thePageFollowsTheSystemsColourScheme() throws Exception {
        browser.open(page);
        browser.prefer("dark");
        assertThat(browser.colourAt("aside", 0.01, 0.01) & 0xFF).isLessThan(0x40);
        browser.prefer("light");
        assertThat(browser.colourAt("aside", 0.01, 0.01) & 0xFF).isGreaterThan(0xC0);
    }

    @Test
    void aDamagedAssetLosesOnlyItsOwnCard() throws Exception {
        byte[] bytes = Files.readAllBytes(game.packFile());
        Entry sound = game.pack().entry("sounds/beep.wav");
        int start = new String(bytes, ISO_8859_1)
                .indexOf(ISO_8859_1.decode(sound.bytes()).toString());
        Arrays.fill(bytes, start, start + 64, (byte) 0xFF);
        Path damaged = folder.resolve("damaged.html");

        Report report = Report.write(Files.write(folder.resolve("damaged.kpak"), bytes), damaged);

        assertThat(report.faults()).isNotEmpty().allMatch(fault -> fault.contains("sounds/beep.wav"));
        browser.open(damaged);
        assertThat(browser.texts(".tile .leaf")).hasSameSizeAs(game.pack().entries());
        assertThat(browser.texts(".tile.damaged .leaf")).containsExactly("beep.wav");
        assertThat(browser.texts("#faults")).singleElement().asString().contains("checksum");
    }

    @Test
    void everyCardOpensWhereverThePackIsDamaged() throws Exception {
        byte[] bytes = Files.readAllBytes(game.packFile());
        Random random = new Random(7);
        String text = new String(bytes, ISO_8859_1);
        for (Entry entry : game.pack().entries()) {
            int start = text.indexOf(ISO_8859_1.decode(entry.bytes()).toString());
            bytes[start + random.nextInt(Math.min(entry.size(), 96))] ^= (byte) (1 << random.nextInt(8));
        }
        Path damaged = folder.resolve("riddled.html");
        Report.write(Files.write(folder.resolve("riddled.kpak"), bytes), damaged);
        for (Entry entry : game.pack().entries()) {
            show(damaged, entry.name());
        }
    }

    @Test
    void aPatchIsShownWithoutWhatOnlyItsBaseHas() throws Exception {
        Bakery base = new Bakery(folder.resolve("base"))
                .put("gone.txt", "x")
                .put("maps/tiles.png", Files.readAllBytes(game.source("maps/tiles.png")));
        base.pack();
        Path patch = folder.resolve("patch.kpak");
        PackDiff.between(base.packFile(), game.packFile()).writePatch(patch);
        Path patchPage = folder.resolve("patch.html");

        assertThat(Pack.open(patch).contains("maps/tiles.png")).isFalse();
        assertThat(Report.write(patch, patchPage).faults()).isEmpty();
        show(patchPage, "gone.txt");
        assertThat(browser.texts("dialog p")).containsExactly("This patch takes the name out of its base.");
    }

    @Test
    void picturesShrinkToKeepALargePackASmallPage() throws Exception {
        Bakery large = new Bakery(folder.resolve("large"));
        byte[] noise = png(128, 128, (x, y) -> new Random(x * 7919L + y * 104729L << 20).nextInt() | RgbaImage.ALPHA);
        for (int i = 0; i < 600; i++) {
            large.put("noise/" + i + ".png", noise);
        }
        large.pack();
        Path largePage = folder.resolve("large.html");

        assertThat(600L * noise.length).isGreaterThan(24 << 20);
        assertThat(Report.write(large.packFile(), largePage).size()).isBetween(8L << 20, 17L << 20);
        browser.open(largePage);
        assertThat(browser.texts(".tile .leaf").size()).isBetween(1, 180);
        browser.type("#search", "599");
        assertThat(browser.texts(".tile:has(img) .leaf")).containsExactly("599.png");
    }

    @Test
    void thePageIsTheSameEachTimeAndNeverReplacesThePack() throws IOException {
        Path again = folder.resolve("again/game.html");
        Report.write(game.packFile(), again);
        assertThat(again).hasSameBinaryContentAs(page);
        assertThatThrownBy(() -> Report.write(game.packFile(), game.packFile()))
                .isInstanceOf(WriteException.class)
                .hasMessageContaining("this is an input");
    }

    private static void show(Path report, String name) throws Exception {
        browser.open(report);
        browser.type("#search", name);
        browser.evaluate("[...document.querySelectorAll('.tile')].find(e => e.title === `" + name + "`).click()");
        browser.await("document.querySelector('dialog[open] h2')?.textContent === `" + name + "`"
                + " && [...document.images].every(image => image.complete)");
    }

    private static byte[] png(int width, int height, IntBinaryOperator pixel) throws IOException {
        RgbaImage image = new RgbaImage(width, height);
        Arrays.setAll(image.pixels(), i -> pixel.applyAsInt(i % width, i / width));
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        Png.write(image, file);
        return file.toByteArray();
    }
}
