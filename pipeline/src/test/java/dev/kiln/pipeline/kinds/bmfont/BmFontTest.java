package dev.kiln.pipeline.kinds.bmfont;

import static dev.kiln.pipeline.kinds.image.Pictures.RED;
import static dev.kiln.pipeline.kinds.image.Pictures.load;
import static dev.kiln.pipeline.kinds.image.Pictures.png;
import static dev.kiln.pipeline.kinds.image.Pictures.solid;
import static dev.kiln.pipeline.kinds.sheet.Sheets.RULES;
import static dev.kiln.pipeline.kinds.sheet.Sheets.multiplied;
import static dev.kiln.pipeline.kinds.sheet.Sheets.names;
import static dev.kiln.pipeline.kinds.sheet.Sheets.ofLibGdx;
import static dev.kiln.pipeline.kinds.sheet.Sheets.untidy;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.graphics.g2d.BitmapFont.BitmapFontData;
import com.badlogic.gdx.graphics.g2d.BitmapFontCache;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.utils.Array;
import dev.kiln.pack.Pack;
import dev.kiln.pack.font.Font;
import dev.kiln.pack.font.TextLayout;
import dev.kiln.pack.texture.Filter;
import dev.kiln.pack.texture.Texture;
import dev.kiln.pipeline.kinds.image.Area;
import dev.kiln.pipeline.kinds.image.RgbaImage;
import dev.kiln.pipeline.kinds.image.Size;
import dev.kiln.pipeline.kinds.texture.TextureReader;
import dev.kiln.testing.Bakery;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BmFontTest {
    private static final String HEAD = "info size=8 %s\ncommon lineHeight=8 base=8 %s\npage id=0 file=a page.png\n";
    private static final String CHAR = "char id=%d x=0 y=0 width=1 height=1 xoffset=0 yoffset=0 xadvance=2 chnl=%d\n";

    @TempDir
    Path folder;

    private Bakery bakery;

    @BeforeEach
    void project() {
        bakery = Fnt.withPages(new Bakery(folder)).toml(RULES).put("a page.png", png(solid(2, 2, RED)));
    }

    /** A rectangle of the screen, and the texels in it. */
    private record Quad(float left, float top, Size size, List<Integer> texels) {
        Quad(float left, float top, RgbaImage picture) {
            this(
                    left,
                    top,
                    picture.size(),
                    IntStream.of(picture.pixels()).boxed().toList());
        }
    }

    @Test
    void realFontsAndOneOfTwoPagesDrawAsBitmapFontDrawsThem() throws IOException {
        for (String file : List.of(
                "com/badlogic/gdx/utils/lsans-15.fnt",
                "com/badlogic/gdx/utils/lsans-15.png",
                "default.fnt",
                "default.png")) {
            bakery.put(file.substring(file.lastIndexOf('/') + 1), ofLibGdx(file));
        }
        bakery.put("two.fnt", Fnt.TEXT);
        for (String name : List.of("lsans-15.fnt", "default.fnt", "two.fnt")) {
            String text = "AVl\u0301 To, 11 jolly Waves \u4E2D!\nVAT: 5% (\u00E9t\u00E9)";
            assertThat(quads(name, text))
                    .as(name)
                    .hasSizeGreaterThan(20)
                    .containsExactlyInAnyOrderElementsOf(libGdxQuads(name, text));
        }
        assertThat(names(bakery)).doesNotContain("default.png", "lsans-15.png", "second.png");
        assertThat(bakery.warnings()).isEmpty();
    }

    @Test
    void allSyntaxesAndWaysOfSavingGiveOneFont() {
        String clean = bakery.put("f.fnt", Fnt.TEXT).pack().contentHash();
        assertThat(font().typeface()).isEqualTo("Two Words");
        assertThat(font().texelsPerEm()).isEqualTo(8);
        for (byte[] bytes : List.of(
                Fnt.binary(),
                Fnt.xml().getBytes(UTF_8),
                Fnt.xml().replace("<char ", "<char letter=\"\u00E9\" ").getBytes(ISO_8859_1),
                untidy(Fnt.xml(), "\\").getBytes(UTF_8),
                untidy(Fnt.TEXT, "\\").getBytes(UTF_8),
                Fnt.TEXT.getBytes(UTF_16),
                Fnt.TEXT.replaceAll("=(-?\\d)", "=  $1").getBytes(UTF_8),
                Fnt.TEXT
                        .replace("id=-1", "id=0")
                        .replace("id=65 ", "id=65 letter=\"\"\" note=\"\u00E9 x=9\"\t")
                        .getBytes(ISO_8859_1))) {
            assertThat(bakery.put("f.fnt", bytes).pack().contentHash()).isEqualTo(clean);
        }
    }

    @Test
    void aSkinsFontIsFoundInItsAtlas() throws IOException {
        bakery.put("f.fnt", ofLibGdx("default.fnt"))
                .put("uiskin.atlas", ofLibGdx("uiskin.atlas"))
                .put("uiskin.png", ofLibGdx("uiskin.png"));
        List<Quad> fromAtlas = quads("f.fnt", "Skin");
        RgbaImage region = new RgbaImage(256, 128);
        region.paste(load(bakery.source("uiskin.png")).crop(new Area(1, 50, 254, 77)), 0, 0);
        bakery.put("default.png", png(region));
        assertThat(fromAtlas).hasSize(4).isEqualTo(libGdxQuads("f.fnt", "Skin"));
    }

    @Test
    void aPageInAnotherFoldersAtlasMustBeTheOnlyOneOfItsSizeAndLendsItsFilter() {
        String atlas = "../a page.png\nfilter: Linear,Linear\nfonts/f\nbounds: 0,0,2,2\n";
        String text = HEAD.replace("a page", "gone").formatted("", "scaleW=2 scaleH=2") + CHAR.formatted(65, 15);
        bakery.put("ui/a.atlas", atlas)
                .put("ui/small.atlas", atlas.replace("2,2", "1,1"))
                .put("f.fnt", text);
        assertThat(quads("f.fnt", "A").get(0).texels()).containsExactly(RED);
        assertThat(page().filter()).isEqualTo(Filter.LINEAR);
        bakery.set("font.antialias=false");
        assertThat(page().filter()).isEqualTo(Filter.NEAREST);
        assertThat(bakery.put("ui/b.atlas", atlas).errors()).contains("the page 'gone.png' is missing");
    }

    @ParameterizedTest
    @CsvSource({
        "msdf, FF902040, 40902040",
        "msdf, FF505050, 50505050",
        "mtsdf, 60902040, 60902040",
        "sdf, FF505050, 50505050",
        "sdf, 50505050, 50505050",
        "psdf, 50FFFFFF, 50505050"
    })
    void aDistanceFieldKeepsItsRangeAndGetsFourDistances(String type, String texel, String baked) {
        String field = "distanceField fieldType=" + type + " distanceRange=4\n";
        bakery.put("a page.png", png(solid(2, 2, Integer.parseUnsignedInt(texel, 16))))
                .put("f.fnt", HEAD.formatted("", "") + field + CHAR.formatted(65, 15));
        assertThat(quads("f.fnt", "A").get(0).texels()).containsExactly(Integer.parseUnsignedInt(baked, 16));
        assertThat(font().mode()).isEqualTo(Font.Mode.MSDF);
        assertThat(font().distanceRange()).isEqualTo(4);
        assertThat(page().isData()).isTrue();
        assertThat(page().filter()).isEqualTo(Filter.LINEAR);
    }

    @Test
    void hierosFieldIsToldByItsSpread() {
        bakery.put("a page.png", png(solid(2, 2, 0x50FFFFFF)))
                .put("f.fnt", HEAD.formatted("", "") + CHAR.formatted(65, 0))
                .set("font.spread=4");
        assertThat(font().mode()).isEqualTo(Font.Mode.MSDF);
        assertThat(font().distanceRange()).isEqualTo(8);
    }

    @ParameterizedTest
    @CsvSource({
        "'', packed=1, 1, 40302010, 30303030",
        "'', packed=1, 2, 40302010, 20202020",
        "'', packed=1, 4, 40302010, 10101010",
        "'', packed=1, 8, 40302010, 40404040",
        "'', packed=1, 15, FF302010, FF302010",
        "'', packed=0, 4, FF302010, FF302010",
        "'', packed=0, 15, FF505050, 50505050",
        "outline=1, packed=1 alphaChnl=2, 4, 40302010, 20000000",
        "outline=1, packed=1 alphaChnl=2, 4, 403020C0, FF818181"
    })
    void aGlyphIsReadFromTheChannelThatHoldsIt(String info, String common, int channel, String texel, String drawn) {
        bakery.put("a page.png", png(solid(2, 2, Integer.parseUnsignedInt(texel, 16))))
                .put("f.fnt", HEAD.formatted(info, common) + CHAR.formatted(65, channel));
        assertThat(quads("f.fnt", "A").get(0).texels()).containsExactly(Integer.parseUnsignedInt(drawn, 16));
    }

    @ParameterizedTest
    @CsvSource({
        "RUSSIAN, 0, 198, Ж",
        "ANSI, 0, 128, €",
        "RUSSIAN, 1, 198, Æ",
        "'', 0, 198, Æ",
        "ANSI, 0, 1046, Ж",
        "OEM, 0, 65, A"
    })
    void idsAreReadInTheFontsCharacterSet(String charset, int unicode, int id, char expected) {
        bakery.put(
                "f.fnt", HEAD.formatted("charset=\"" + charset + "\" unicode=" + unicode, "") + CHAR.formatted(id, 15));
        assertThat(font().codePoints()).containsExactly((int) ' ', (int) expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            second.png | gone.png | f.fnt:4: error: the page 'gone.png' is missing
            x=6 y=2 | x=13 y=2 | f.fnt:8: error: this character reaches to 17, 9, outside its page of 16 x 16
            xadvance=5 page=1 | xadvance=5 page=2 | f.fnt:8: error: this character is on page 2
            xadvance=5 | xadvance=wide | f.fnt:8: error: 'xadvance' is 'wide'
            xadvance=5 | xadvance=32768 | f.fnt:8: error: 'xadvance' is '32768'
            page id=1 | page id=256 | f.fnt:4: error: 'id' is '256'
            chars count=99 | distanceField fieldType=soft | f.fnt:5: error: 'fieldType' is 'soft'
            chars count=99 | distanceField fieldType=sdf distanceRange=0 | f.fnt:5: error: 'distanceRange' is '0'
            common | uncommon | f.fnt: error: this font has no 'common' line
            """)
    void aFaultIsNamedWithItsLine(String good, String bad, String message) {
        assertThat(bakery.put("f.fnt", Fnt.TEXT.replace(good, bad)).errors()).startsWith(message);
    }

    @Test
    void whatCannotBeReadRightlyIsRefusedOrReported() {
        assertThat(bakery.put("f.fnt", HEAD.formatted("charset=OEM", "") + CHAR.formatted(130, 15))
                        .errors())
                .startsWith("f.fnt:1: error: the character set OEM");
        assertThat(bakery.put("f.fnt", Fnt.TEXT.replaceAll("width=\\d", "width=0"))
                        .errors())
                .contains("no character with a picture");
        assertThat(bakery.put("f.fnt", Arrays.copyOf(Fnt.binary(), 99)).errors())
                .contains("cut off");
        assertThat(bakery.put("f.fnt", Fnt.TEXT.replace("second.", "Second.")).warnings())
                .startsWith("f.fnt:4: warning: 'Second.png' differs in letter case");
    }

    @Test
    void whatIsJustPastALimitIsRefused() {
        StringBuilder kerned = new StringBuilder(HEAD.formatted("", ""));
        for (int id = 0x4E00; id < 0x4E00 + 2048; id++) {
            kerned.append(CHAR.formatted(id, 15)).append("kerning first=%d second=%<d amount=1\n".formatted(id));
        }
        assertThat(bakery.put("f.fnt", kerned.toString()).errors()).contains("over 2047 characters have kerning");
        String largest = CHAR.formatted(65, 15).replace("=1 ", "=16384 ");
        assertThat(bakery.put("f.fnt", HEAD.formatted("", "") + largest + CHAR.formatted(66, 15))
                        .errors())
                .contains("over 268435456 pixels");
        assertThat(bakery.put("f.fnt", Fnt.TEXT + " ".repeat((32 << 20) + 1 - Fnt.TEXT.length()))
                        .errors())
                .contains("larger than 32 MiB");
    }

    private Font font() {
        return bakery.pack().entry("f.fnt").as(Font.KIND);
    }

    private Texture page() {
        return bakery.pack().get(font().pages().get(0));
    }

    private List<Quad> quads(String name, String text) {
        Pack pack = bakery.pack();
        Font font = pack.entry(name).as(Font.KIND);
        TextLayout layout = new TextLayout().set(font, text, font.texelsPerEm());
        List<Quad> quads = new ArrayList<>();
        for (int i = 0; i < layout.quadCount(); i++) {
            RgbaImage picture = cut(
                    TextureReader.read(pack.get(font.pages().get(layout.page(i))), 0),
                    layout.u0(i),
                    layout.v0(i),
                    layout.u1(i),
                    layout.v1(i));
            assertThat(new Size(
                            Math.round(layout.right(i) - layout.left(i)), Math.round(layout.bottom(i) - layout.top(i))))
                    .isEqualTo(picture.size());
            quads.add(new Quad(layout.left(i), layout.top(i), picture));
        }
        return quads;
    }

    /** What libGDX would send to the GPU, with y down, and each line's origin where Kiln has it. */
    private List<Quad> libGdxQuads(String name, String text) {
        BitmapFontData data =
                new BitmapFontData(new FileHandle(bakery.source(name).toFile()), true);
        List<RgbaImage> pages = Stream.of(data.imagePaths)
                .map(path -> multiplied(load(Path.of(path))))
                .toList();
        Array<TextureRegion> regions = new Array<>();
        pages.forEach(page -> regions.add(new TextureRegion(new SizedTexture(page))));
        BitmapFontCache cache = new BitmapFont(data, regions, true).getCache();
        List<Quad> quads = new ArrayList<>();
        String[] lines = text.split("\n");
        for (int line = 0; line < lines.length; line++) {
            // libGDX places text by the ink of its first glyph and the top of its capitals.
            float x = data.getGlyph(lines[line].charAt(0)).xoffset + data.padLeft;
            cache.addText(lines[line], x, line * data.down - data.ascent);
        }
        for (int page = 0; page < pages.size(); page++) {
            float[] all = cache.getVertices(page);
            // Four corners, each of x, y, colour, u and v; the third lies opposite the first.
            for (int at = 0; at < cache.getVertexCount(page); at += 20) {
                if (all[at + 1] != all[at + 11]) {
                    quads.add(new Quad(
                            all[at],
                            all[at + 1],
                            cut(pages.get(page), all[at + 3], all[at + 4], all[at + 13], all[at + 14])));
                }
            }
        }
        return quads;
    }

    private static RgbaImage cut(RgbaImage page, float u0, float v0, float u1, float v1) {
        return page.crop(new Area(
                Math.round(u0 * page.width()),
                Math.round(v0 * page.height()),
                Math.round((u1 - u0) * page.width()),
                Math.round((v1 - v0) * page.height())));
    }

    /** All that laying out text asks of a texture. */
    private static final class SizedTexture extends com.badlogic.gdx.graphics.Texture {
        private final RgbaImage page;

        SizedTexture(RgbaImage page) {
            this.page = page;
        }

        @Override
        public int getWidth() {
            return page.width();
        }

        @Override
        public int getHeight() {
            return page.height();
        }
    }
}
