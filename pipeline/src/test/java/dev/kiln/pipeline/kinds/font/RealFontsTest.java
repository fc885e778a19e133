package dev.kiln.pipeline.kinds.font;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.kiln.pack.Pack;
import dev.kiln.pack.font.Font;
import dev.kiln.pack.font.TextLayout;
import dev.kiln.pipeline.internal.baker.MemoryFile;
import dev.kiln.pipeline.kinds.font.face.Axes;
import dev.kiln.pipeline.kinds.font.face.Face;
import dev.kiln.pipeline.kinds.image.RgbaImage;
import dev.kiln.testing.Bakery;
import dev.kiln.testing.Command;
import dev.kiln.testing.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Fonts from Debian's packages, beside FreeType's own rendering. */
class RealFontsTest {
    private static final String QUADRATIC = "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf";
    private static final String CUBIC = "/usr/share/fonts/opentype/cantarell/Cantarell-Regular.otf";
    private static final String HAIRLINE = "/usr/share/fonts/opentype/cantarell/Cantarell-Thin.otf";
    private static final String VARIABLE = "/usr/share/fonts/truetype/inter-vf/Inter-roman.var.ttf";
    private static final String TEXT = "AVagkW#&@%8ßÇ®";

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {QUADRATIC, CUBIC, HAIRLINE, VARIABLE})
    void largeTextHasFreeTypesShapes(String path) throws IOException {
        assertShapes(bakery(path).pack(), path, Map.of());
    }

    @Test
    void smallTextHasTheWeightOfLargeText() throws IOException {
        Pack pack = bakery(QUADRATIC).pack();
        Font font = pack.get(Font.KIND.key("font.ttf"));
        double large = new Screen(Screen.pages(pack, font), new TextLayout().set(font, TEXT, 120), 0).ink();
        double small = new Screen(Screen.pages(pack, font), new TextLayout().set(font, TEXT, 12), 0).ink();
        assertThat(small * 100).isCloseTo(large, withinPercentage(6));
    }

    @Test
    void aBitmapHasGreyEdgesOnlyWhenAsked() throws IOException {
        Pack pack = bakery(QUADRATIC)
                .toml("[font]\nmode = 'bitmap'\nvariants.grey = { antialias = true }")
                .pack();
        assertThat(alphas(pack, "font.ttf")).containsExactlyInAnyOrder(0, 255);
        assertThat(alphas(pack, "font.ttf#grey")).hasSizeGreaterThan(100);
    }

    @Test
    void aVariableFontMayFallBackOnAStaticOne() throws IOException {
        Pack pack = bakery(VARIABLE)
                .put("static.ttf", read(CUBIC))
                .toml("[[rule]]\nmatch = 'font.ttf'\nfont.axes = { wght = 700 }\nfont.fallback = 'static.ttf'")
                .pack();
        assertShapes(pack, VARIABLE, Map.of("wght", 700.0));
    }

    @Test
    void axesChangeShapesAndKerning() throws IOException {
        Pack pack = bakery(VARIABLE)
                .toml("[font]\naxes = { wght = 900 }\nvariants.thin = { axes = { wght = 100 } }")
                .pack();
        assertShapes(pack, VARIABLE, Map.of("wght", 900.0));
        Font black = pack.get(Font.KIND.key("font.ttf"));
        Font thin = pack.get(Font.KIND.key("font.ttf#thin"));
        assertThat(black.typeface()).isEqualTo("Inter wght=900");
        // As Pillow, with Raqm, measures them.
        assertThat(new TextLayout().set(black, "AVAW", 1000).width()).isCloseTo(3170.5f, within(2f));
        assertThat(new TextLayout().set(thin, "AVAW", 1000).width()).isCloseTo(2554f, within(2f));
    }

    @Test
    void theThreadCountMakesNoDifference() throws IOException {
        Bakery bakery = bakery(VARIABLE);
        assertThat(bakery.with(request -> request.jobs(1)).pack().contentHash())
                .isEqualTo(bakery.with(request -> request.jobs(6)).pack().contentHash());
    }

    @Test
    void refusesAValueBeyondItsAxis() throws IOException {
        assertThat(bakery(VARIABLE).toml("font.axes = { wght = 950 }").errors())
                .contains("wght = 950", "wght from 100 to 900");
    }

    @ParameterizedTest
    @ValueSource(strings = {CUBIC, VARIABLE})
    void woff2BakesToTheSamePagesAndSpacing(String path) throws Exception {
        Pack pack = bakery(path).put("font.woff2", woff2(read(path))).pack();
        assertThat(pack.entry("font.woff2@page0").bytes())
                .isEqualTo(pack.entry("font.ttf@page0").bytes());
        assertThat(new TextLayout()
                        .set(pack.get(Font.KIND.key("font.woff2")), TEXT, 99)
                        .width())
                .isEqualTo(new TextLayout()
                        .set(pack.get(Font.KIND.key("font.ttf")), TEXT, 99)
                        .width());
    }

    private static void assertShapes(Pack pack, String path, Map<String, Double> axes) throws IOException {
        Font font = pack.get(Font.KIND.key("font.ttf"));
        List<RgbaImage> pages = Screen.pages(pack, font);
        try (Face face = new Face(new MemoryFile("font.ttf", read(path)), Optional.empty())) {
            Axes.set(face, axes);
            for (char c : TEXT.toCharArray()) {
                TextLayout layout = new TextLayout().snap(true).set(font, String.valueOf(c), 144);
                Screen screen = new Screen(pages, layout, 0);
                assertThat(new Reference(face, c, layout).strayPixels(screen))
                        .as("%s", c)
                        .isZero();
                assertThat(new Reference(face, 'O', layout).strayPixels(screen))
                        .as("%s", c)
                        .isPositive();
            }
        }
    }

    private static int[] alphas(Pack pack, String name) {
        RgbaImage page = Screen.pages(pack, pack.get(Font.KIND.key(name))).get(0);
        return Arrays.stream(page.pixels()).map(RgbaImage::alpha).distinct().toArray();
    }

    private Bakery bakery(String path) throws IOException {
        return new Bakery(folder)
                .put("font.ttf", read(path))
                .set("font.ranges=[]")
                .set("font.characters='" + TEXT + "'");
    }

    private byte[] woff2(byte[] font) throws Exception {
        Path file = Files.write(folder.resolve("web.ttf"), font);
        Command.of(Needs.program("woff2_compress"), file).run().ok();
        return Files.readAllBytes(folder.resolve("web.woff2"));
    }

    private static byte[] read(String path) throws IOException {
        return Files.readAllBytes(Needs.file(path));
    }
}
