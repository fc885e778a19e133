package dev.kiln.pipeline.kinds.font;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kiln.pack.Pack;
import dev.kiln.pack.font.Align;
import dev.kiln.pack.font.Font;
import dev.kiln.pack.font.TextLayout;
import dev.kiln.pack.texture.Filter;
import dev.kiln.pack.texture.Texture;
import dev.kiln.pipeline.kinds.image.Pictures;
import dev.kiln.pipeline.kinds.image.RgbaImage;
import dev.kiln.pipeline.kinds.texture.TextureReader;
import dev.kiln.testing.Bakery;
import dev.kiln.testing.Soak;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FontBakerTest {
    private static final String BDF = """
            STARTFONT 2.1
            FONT -test-tiny-medium-r-normal--6-60-75-75-c-40-ISO10646-1
            SIZE 6 75 75
            FONTBOUNDINGBOX 4 6 0 -1
            STARTPROPERTIES 5
            PIXEL_SIZE 6
            FONT_ASCENT 5
            FONT_DESCENT 1
            CHARSET_REGISTRY "ISO10646"
            CHARSET_ENCODING "1"
            ENDPROPERTIES
            CHARS 1
            STARTCHAR L
            ENCODING 76
            SWIDTH 666 0
            DWIDTH 4 0
            BBX 3 2 0 0
            BITMAP
            80
            E0
            ENDCHAR
            ENDFONT
            """;

    private final TestFont latin = new TestFont("Latin").squares("AVé€Ж-", 1000);
    private final TestFont kanji = new TestFont("Kanji").squares("A日本語𠮷", 500);

    private Bakery bakery;
    private Pack pack;

    @BeforeEach
    void start(@TempDir Path folder) {
        bakery = new Bakery(folder);
    }

    @Test
    void bakesLatin1AndPunctuationByDefaultAndMissesNoneOfThem() {
        bakery.put("a.ttf", latin.ttf());
        Font font = font("a.ttf");
        assertThat(characters(font)).isEqualTo("-AVé\u2010\u2011€");
        assertThat(List.of(font.ascent(), font.descent(), font.lineHeight()))
                .usingElementComparator((a, b) -> Math.round(1000 * (a - b)))
                .containsExactly(0.8f, 0.2f, 1.2f);
        assertThat(bakery.warnings()).isEmpty();
        assertThat(bakery.extract("a.ttf").resolve("page0.png")).isNotEmptyFile();
    }

    @Test
    void takesCharactersFromRangesTextAndStringFiles() {
        bakery.put("k.ttf", kanji.squares("key国", 500).ttf())
                .put("text/ui_ja.properties", "# 国\nkey = \\u65E5")
                .put("text/story.txt", "本\n")
                .toml("[font]\nranges = ['U+41']\ncharacters = '𠮷'\nstrings = 'text/*'");
        assertThat(characters(font("k.ttf"))).isEqualTo("A日本𠮷");
        bakery.put("text/ui_ja.properties", "key = 語");
        assertThat(characters(font("k.ttf"))).isEqualTo("A本語𠮷");
    }

    @Test
    void takesFromFallbacksOnlyWhatIsMissingAndListsWhatNoneHas() {
        bakery.put("a.ttf", latin.ttf())
                .put("both.ttc", TestFont.collection(latin, kanji))
                .toml("[[rule]]\nmatch = 'a.ttf'\nfont.characters = '日😀Ω'\n"
                        + "font.fallback = ['a.ttf', { file = 'both.ttc', face = 'Kanji' }]");
        assertThat(width(font("a.ttf"), "A日")).isCloseTo(1500, within(0.01f));
        assertThat(bakery.warnings()).contains("a.ttf", "Ω (U+03A9), 😀 (U+1F600)", "font.fallback");
    }

    @Test
    void holdsTheCharactersOfAllTablesAndReportsByKeyWhatNoFontHas() {
        bakery.put("a.ttf", latin.ttf())
                .put("k.ttf", kanji.ttf())
                .put("text/ui_ru.properties", "ok=Ж\nother=日\nbad=ЖΩ")
                .put("old.properties", new byte[] {'a', '=', (byte) 0xE9})
                .toml("font.ranges = []\n[[rule]]\nmatch = 'old.properties'\nkind = 'raw'");
        assertThat(characters(font("a.ttf"))).isEqualTo("Ж");
        assertThat(characters(font("k.ttf"))).isEqualTo("日");
        assertThat(bakery.warnings())
                .hasLineCount(1)
                .contains("text/ui_ru.properties:3", "'bad'", "box: Ω (U+03A9);", "font.fallback");
        assertThat(bakery.set("font.strings=text/*").warnings()).contains("'a.ttf' lacks 2", "'other', 'bad'");
    }

    @Test
    void aWarmBakeFollowsTablesThatComeAndChange() {
        bakery.put("a.ttf", latin.ttf())
                .toml("font.variants.small = { size = 8 }")
                .cached();
        assertThat(font("a.ttf").has('Ж')).isFalse();
        assertThat(bakery.put("ui.properties", "a=Ж").warnings()).isEmpty();
        assertThat(font("a.ttf#small").has('Ж')).isTrue();
        assertThat(bakery.put("ui.properties", "a=ЖΩ").warnings())
                .hasLineCount(1)
                .contains("U+03A9");
        assertThat(bakery.put("ui.properties", "a=Ж").warnings()).isEmpty();
    }

    @Test
    void aFallbackThatIsExcludedIsFoundByItsNameAndDoesNotShip() {
        bakery.put("fonts/a.ttf", latin.ttf())
                .put("fallbacks/k.ttf", kanji.ttf())
                .put("ui.properties", "a=日")
                .toml(
                        "builtin = 'sans.ttf'\nexclude = 'fallbacks/**'\nfont.ranges = []\nfont.fallback = 'fallbacks/k.ttf'")
                .cached();
        assertThat(font("sans.ttf").has('日')).isTrue();
        assertThat(font("fonts/a.ttf").has('日')).isTrue();
        assertThat(pack.entries()).noneMatch(entry -> entry.name().startsWith("fallbacks"));

        bakery.put("fallbacks/k.ttf", new TestFont("Wider").squares("日", 900).ttf());
        assertThat(width(font("sans.ttf"), "日")).isCloseTo(900, within(0.01f));
    }

    @Test
    void aBlankLetterCountsAsMissing() {
        bakery.put("a.ttf", latin.glyph('日', 900).glyph('ß', 900).ttf())
                .put("k.ttf", kanji.ttf())
                .toml("[[rule]]\nmatch = 'a.ttf'\nfont.characters = '日ß'\nfont.fallback = 'k.ttf'");
        assertThat(width(font("a.ttf"), "日")).isCloseTo(500, within(0.01f));
        assertThat(bakery.warnings()).contains("box: ß (U+00DF);");
    }

    @Test
    void warnsOfAFontThatWouldBeAllPlaceholders() {
        bakery.put("icons.ttf", new TestFont("Icons").squares("\uE000", 1000).ttf());
        assertThat(bakery.warnings()).contains("font.ranges = \"all\"");
    }

    @Test
    void readsTheSymbolEncoding() {
        bakery.put("s.ttf", new TestFont("S").squares("\uF041", 1000).symbol().ttf());
        assertThat(characters(font("s.ttf"))).isEqualTo("A");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void kernsFromEitherTableInTtfAndWoff(boolean legacy) {
        latin.kern('A', 'V', -130, legacy);
        bakery.put("a.ttf", latin.ttf()).put("a.woff", latin.woff());
        for (String name : List.of("a.ttf", "a.woff")) {
            assertThat(width(font(name), "AV")).isCloseTo(1870, within(0.01f));
            assertThat(width(font(name), "VAA")).isCloseTo(3000, within(0.01f));
        }
    }

    @Test
    void bakesVariantsOfOneFile() {
        bakery.put("both.ttc", TestFont.collection(latin, kanji))
                .toml(
                        "[font]\nsize = 20\nvariants.second = { face = 1 }\nvariants.large = { size = 64, reach = 0.25 }");
        assertThat(font("both.ttc").typeface()).startsWith("Latin");
        assertThat(font("both.ttc#second").typeface()).startsWith("Kanji");
        assertThat(font("both.ttc#second").texelsPerEm()).isEqualTo(20);
        assertThat(font("both.ttc#large").distanceRange()).isEqualTo(32);
    }

    @Test
    void overlappingAndAbuttingStrokesLeaveNoSeam() {
        int[][] strokes = {{0, 300, 400, 500}, {400, 300, 800, 500}, {300, 0, 500, 800}};
        bakery.put("a.ttf", new TestFont("Cross").glyph('+', 800, strokes).ttf());
        Font font = font("a.ttf");
        TextLayout layout = new TextLayout().set(font, "+", 200);
        Screen fill = new Screen(Screen.pages(pack, font), layout, 0);
        for (int y = -20; y < 180; y++) {
            for (int x = -20; x < 180; x++) {
                boolean inside =
                        Math.max(x, y) < 160 && Math.min(x, y) >= 0 && (x >= 60 && x < 100 || y >= 60 && y < 100);
                assertThat(fill.at(x, y)).isCloseTo(inside ? 1 : 0, within(0.15f));
            }
        }
        // An outline of w adds w along the border, less four inner squares, plus two discs at the eight tips.
        double grown = 11200 + 640 * 20 - 4 * 20 * 20 + 2 * Math.PI * 20 * 20;
        assertThat(new Screen(Screen.pages(pack, font), layout, 20).ink()).isCloseTo(grown, within(60.0));
    }

    @Test
    void givesHairlinesMoreTexels() {
        bakery.put(
                "thin.ttf",
                new TestFont("T").glyph('H', 500, new int[] {0, 0, 25, 700}).ttf());
        bakery.put(
                "bold.ttf",
                new TestFont("B").glyph('H', 500, new int[] {0, 0, 100, 700}).ttf());
        assertThat(font("thin.ttf").texelsPerEm()).isEqualTo(72);
        assertThat(font("bold.ttf").texelsPerEm()).isEqualTo(48);
    }

    @Test
    void spillsToMorePages() {
        bakery.put("a.ttf", latin.ttf()).set("font.page-size=64");
        Font font = font("a.ttf");
        TextLayout layout = new TextLayout().set(font, "AVé€", 100);
        assertThat(font.pages()).hasSize(6);
        assertThat(new Screen(Screen.pages(pack, font), layout, 0).ink()).isCloseTo(4 * 80 * 80, within(100.0));
    }

    @Test
    void findsAPixelFontsSizeAndKeepsItOnWholePixels() {
        int[][] pixels = {{0, 0, 83, 417}, {83, 0, 250, 83}}; // An L of 3 x 5 on a grid of 12.
        bakery.put(
                "p.ttf",
                new TestFont("Pixel")
                        .glyph('L', 333, pixels)
                        .kern('L', 'L', -20, false)
                        .ttf());
        bakery.set("font.mode=bitmap");
        Font font = font("p.ttf");
        assertThat(font.texelsPerEm()).isEqualTo(12);
        TextLayout layout = new TextLayout().wrap(45).align(Align.CENTER).set(font, "LL", 36);
        assertThat(layout.width()).isEqualTo(24);
        assertThat(List.of(layout.left(0) % 3, layout.top(0) % 3)).containsOnly(0f);
        assertThat(new Screen(Screen.pages(pack, font), layout, 0).ink()).isEqualTo(2 * 7 * 9);
        Texture page = pack.get(font.pages().get(0));
        assertThat(page.filter()).isEqualTo(Filter.NEAREST);
        assertThat(page.isPremultiplied()).isTrue();
    }

    @Test
    void takesAFontOfBitmapsAsItIs() {
        bakery.put("tiny.bdf", BDF);
        Font font = font("tiny.bdf");
        Screen screen = new Screen(Screen.pages(pack, font), new TextLayout().set(font, "L", 6), 0);
        assertThat(screen.ink()).isEqualTo(4);
        assertThat(new TextLayout().set(font, "LL", 6).width()).isEqualTo(8);
        assertThat(List.of(screen.at(0, 3), screen.at(0, 4), screen.at(2, 4))).containsOnly(1f);
        assertThat(bakery.set("font.size=9").errors()).contains("no bitmaps of size 9", "[6]");
        assertThat(bakery.set("font.mode=msdf").errors()).contains("needs outlines");
    }

    @Test
    void anOpenTypeFontOfBitmapsKernsInItsOwnUnits() {
        TestFont otb = new TestFont("Strike").glyph(' ', 300).glyph('L', 1000).bitmap(3, 0b1010_0000);
        bakery.put("a.otb", otb.kern('L', 'L', -200, false).ttf());
        Font font = font("a.otb");
        assertThat(font.texelsPerEm()).isEqualTo(10);
        TextLayout layout = new TextLayout().set(font, "LL", 10);
        assertThat(layout.width()).isEqualTo(10 - 2 + 10);
        assertThat(new Screen(Screen.pages(pack, font), layout, 0).ink()).isEqualTo(4);
    }

    @Test
    void colourBitmapsKeepTheirColours() {
        int orange = RgbaImage.pixel(255, 128, 0, 255);
        TestFont emoji = new TestFont("Emoji").glyph(' ', 300).glyph(0x1F34A, 1000);
        bakery.put(
                "e.ttf",
                emoji.colourBitmap(4, Pictures.png(Pictures.solid(4, 4, orange)))
                        .ttf());
        bakery.set("font.ranges=all");
        Font font = font("e.ttf");
        assertThat(characters(font)).isEqualTo(" 🍊");
        RgbaImage page = TextureReader.read(pack.get(font.pages().get(0)), 0);
        assertThat(Arrays.stream(page.pixels()).filter(pixel -> pixel == orange))
                .hasSize(4 * 4);
    }

    @Test
    void aFontOfColouredLayersNeverLosesThemUnasked() {
        bakery.put("a.ttf", new TestFont("Layers").squares("A", 1000).red('A').ttf());
        assertThat(bakery.errors()).contains("a.ttf", "in colour", "font.mode");

        bakery.set("font.mode=bitmap");
        Font font = font("a.ttf");
        assertThat(TextureReader.read(pack.get(font.pages().get(0)), 0).pixels())
                .contains(Pictures.RED);
        bakery.set("font.mode=msdf");
        assertThat(font("a.ttf").mode()).isEqualTo(Font.Mode.MSDF);
    }

    @Test
    void aSoftHyphenBringsTheHyphenThatShowsForIt() {
        bakery.put("a.ttf", latin.ttf()).put("ui.properties", "word=A\u00ADV");
        bakery.toml("[font]\nranges = []\nstrings = 'ui.properties'");
        assertThat(characters(font("a.ttf"))).isEqualTo("-AV");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            quoteCharacter = '`',
            value = {
                "ranges = 'cyrilic'; did you mean 'cyrillic'",
                "ranges = 'U+50-40'; a range that rises",
                "features = 'small-caps'; an OpenType tag",
                "face = 3; 0 \"Latin",
                "axes = { wght = 700 }; not a variable font",
                "fallback = 'nowhere.ttf'; no font 'nowhere.ttf'",
                "variants.big = { sise = 9 }; did you mean 'size'",
                "variants.big = { size = 0 }; from 4 to 512",
                "variants.Big = { size = 9 }; use a-z",
                "page-size = 64\\nsize = 100; 108 x 108 texels, and a page is 64 x 64"
            })
    void saysWhatIsWrongWithASetting(String setting, String message) {
        bakery.put("a.ttf", latin.ttf()).toml("[font]\n" + setting.replace("\\n", "\n"));
        assertThat(bakery.errors()).contains(message);
    }

    @Test
    void refusesWhatIsNoFont() {
        bakery.put("page.ttf", "<html>Not found</html>").put("empty.otf", new byte[0]);
        assertThat(bakery.errors()).contains("page.ttf: error", "empty.otf: error", "kind = \"raw\"");
    }

    @Test
    void aDamagedFileIsBakedOrRefusedAsAFont() {
        Random random = new Random(Soak.seed());
        for (int file = 0; file < Soak.rounds(120, 3000); file++) {
            byte[] bytes = latin.kern('A', 'V', -50, file % 2 == 0).ttf();
            for (int i = 0; i < 4; i++) {
                bytes[random.nextInt(bytes.length)] = (byte) random.nextInt();
            }
            bakery.put(file + ".ttf", bytes);
        }
        bakery.set("font.size=12").set("font.page-size=128");
        assertThat(bakery.errors()).contains("this font is damaged");
    }

    private Font font(String name) {
        pack = bakery.pack();
        return pack.get(Font.KIND.key(name));
    }

    private static float width(Font font, String text) {
        return new TextLayout().set(font, text, 1000).width();
    }

    private static String characters(Font font) {
        int[] codePoints = font.codePoints().toArray();
        return new String(codePoints, 0, codePoints.length);
    }
}
