package dev.kiln.pipeline.kinds.font;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.kiln.pack.Pack;
import dev.kiln.pack.font.Align;
import dev.kiln.pack.font.Carets;
import dev.kiln.pack.font.Direction;
import dev.kiln.pack.font.Font;
import dev.kiln.pack.font.RichText;
import dev.kiln.pack.font.TextLayout;
import dev.kiln.pack.strings.Message;
import dev.kiln.pack.strings.Strings;
import dev.kiln.pack.texture.Texture;
import dev.kiln.pipeline.kinds.image.Pictures;
import dev.kiln.testing.Allocations;
import dev.kiln.testing.Bakery;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Every glyph here is one em wide and has the same ink, so at size 10 a character takes 10 and a line 12. */
class TextLayoutTest {
    private static final String LETTERS = "abcdefAV0123-—….,!()«»„“日本語中文。、，「」（）ャーっ한국어😀𠮷אב";

    private static Pack pack;
    private static Font font;

    private final TextLayout layout = new TextLayout();

    @BeforeAll
    static void bake(@TempDir Path folder) {
        TestFont squares = new TestFont("Squares")
                .squares(LETTERS, 1000)
                .glyph(' ', 1000)
                .glyph(0x301, 0, new int[] {-900, 0, -100, 800})
                .kern('A', 'V', -200, false);
        pack = new Bakery(folder)
                .put("squares.ttf", squares.ttf())
                .put("narrow.ttf", new TestFont("Narrow").squares("a", 500).ttf())
                .put("coin.png", Pictures.png(Pictures.solid(8, 4, Pictures.RED)))
                .put("ui.properties", "hello=[red]{a}[/red] [{b}]")
                .toml("[[rule]]\nmatch = 'narrow.ttf'\nfont.size = 20")
                .set("font.ranges=all", "font.characters='c\u0301'")
                .pack();
        font = pack.get(Font.KIND.key("squares.ttf"));
    }

    @Test
    void measuresAdvancesKerningAndLines() {
        layout.set(font, "AVA\nVV", 10);
        assertThat(layout.width()).isCloseTo(28, within(1e-3f));
        assertThat(layout.height()).isCloseTo(8 + 12 + 2, within(1e-3f));
        assertThat(layout.left(1) - layout.left(0)).isCloseTo(8, within(1e-3f));
        assertThat(layout.left(2) - layout.left(1)).isCloseTo(10, within(1e-3f));
        assertThat(layout.lineSpacing(2).set(font, "a\na", 10).height()).isCloseTo(8 + 24 + 2, within(1e-3f));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "ab cd ef; 5; abcd|ef",
                "ab    cd; 4; ab|cd",
                "abcdefab; 3; abc|def|ab",
                "ab; 0; a|b",
                "ab-cd; 4; ab-|cd",
                "ab -12; 5; ab|-12",
                "ab—cd; 4; ab—|cd",
                "a 1.23; 5; a|1.23",
                "a b\u00A0c; 4; a|bc",
                "ab\u200Bcd; 3; ab|cd",
                "a bc !; 5; a|bc!",
                "a « b » c; 6; a|«b»|c",
                "„ab“ cd; 6; „ab“|cd",
                "a (bc); 5; a|(bc)",
                "abc\u0301d; 3; abcc|d",
                "日本語日本; 2; 日本|語日|本",
                "日本語。日; 3; 日本|語。日",
                "日本「語」; 3; 日本|「語」",
                "日本語ャー; 4; 日本|語ャー",
                "日本っ語; 2; 日|本っ|語",
                "中文，中文（文）; 4; 中文，中|文（文）",
                "日本ab12語; 5; 日本|ab12語",
                "日本……abc; 5; 日本……|abc",
                "日」「本; 2; 日」|「本",
                "한국 한국어; 5; 한국|한국어",
                "𠮷𠮷😀; 2; 𠮷𠮷|😀"
            })
    void wraps(String text, int columns, String lines) {
        assertThat(String.join("|", lines(layout.wrap(10 * columns).set(font, text, 10), text)))
                .isEqualTo(lines);
    }

    @Test
    void showsASoftHyphenOnlyWhereItBreaksAndFits() {
        String text = "ab\u00ADcd\u00ADef";
        assertThat(layout.set(font, text, 10).quadCount()).isEqualTo(6);
        assertThat(lines(layout.wrap(50).set(font, text, 10), text)).containsExactly("abcd\u00AD", "ef");
        assertThat(layout.width()).isCloseTo(50, within(1e-3f));
        assertThat(lines(layout.wrap(40).set(font, text, 10), text)).containsExactly("ab\u00AD", "cdef");
    }

    @Test
    void countsEveryKindOfLineEndOnce() {
        assertThat(layout.set(font, "a\r\nb\rc\u2028\n", 10).lineCount()).isEqualTo(5);
        assertThat(layout.set(font, "", 10).lineCount()).isEqualTo(1);
        assertThat(layout.wrap(20).set(font, "ab  \ncd ", 10).lineCount()).isEqualTo(2);
    }

    @Test
    void textFitsTheWidthThatItMeasured() {
        for (float size = 7; size < 40; size += 0.37f) {
            float width = layout.wrap(Float.POSITIVE_INFINITY)
                    .set(font, "AVAV ab AV", size)
                    .width();
            assertThat(layout.wrap(width).set(font, "AVAV ab AV", size).lineCount())
                    .isEqualTo(1);
        }
    }

    @Test
    void alignsInTheWrapWidthOrElseInTheWidestLine() {
        float origin = layout.set(font, "a", 10).left(0);
        assertThat(layout.align(Align.RIGHT).set(font, "a\nabc", 10).left(0) - origin)
                .isCloseTo(20, within(1e-3f));
        assertThat(layout.wrap(45).set(font, "ab cd", 10).left(0) - origin).isCloseTo(25, within(1e-3f));
        assertThat(layout.align(Align.CENTER).set(font, "ab cd", 10).left(0) - origin)
                .isCloseTo(12.5f, within(1e-3f));
    }

    @Test
    void measuresWrappedText() {
        TextLayout layout = new TextLayout().wrap(300).align(Align.CENTER);
        layout.set(font, "Press any key", 24);
        float height = layout.height();
        assertThat(height).as("placeholders are 0.6 em wide, so one line").isCloseTo(24, within(1e-3f));
        assertThat(layout.wrap(100).set(font, "Press any key", 24).height()).isCloseTo(24 + 2 * 28.8f, within(1e-3f));
    }

    @Test
    void snapsBaselines() {
        float loose = layout.set(font, "a", 13).top(0);
        assertThat(layout.snap(true).set(font, "a", 13).top(0) - loose).isCloseTo(10 - 10.4f, within(1e-3f));
    }

    @Test
    void drawsOnePlaceholderForEachUnknownCharacterAndNoneForAnInvisibleOne() {
        layout.set(font, "z🙂\uD800\u200D\uFE0F\u0007\u202F", 100);
        assertThat(layout.quadCount()).isEqualTo(3);
        assertThat(layout.width()).isCloseTo(3 * 60 + 100 / 6f, within(1e-2f));
        Screen screen = new Screen(Screen.pages(pack, font), layout, 0);
        assertThat(screen.ink()).isCloseTo(3 * (44 * 70 - 32 * 58), within(40.0));
        assertThat(screen.at(30, 45)).isZero();
    }

    @Test
    void tabsGoToTheNextStop() {
        assertThat(layout.set(font, "a\tb\t\tc", 10).width()).isCloseTo(130, within(1e-3f));
    }

    @Test
    void refusesNumbersThatMakeNoSense() {
        assertThatThrownBy(() -> layout.set(font, "a", Float.NaN)).hasMessageContaining("text size is NaN");
        assertThatThrownBy(layout::font).hasMessageContaining("call set first");
    }

    @Test
    void paragraphsStartOnTheSideOfTheirFirstLetter() {
        layout.wrap(100).set(font, "ab\nאב\n12", 10);
        assertThat(starts()).containsExactly(0, 10, 90, 80, 0, 10);
        layout.align(Align.END).set(font, "ab\nאב", 10);
        assertThat(starts()).containsExactly(80, 90, 10, 0);
        layout.align(Align.START).direction(Direction.RIGHT_TO_LEFT).set(font, "ab אב", 10);
        assertThat(starts()).containsExactly(80, 90, 60, 50);
    }

    @Test
    void eachLineIsOrderedByItselfAndItsSpacesHang() {
        layout.wrap(50).set(font, "אב ab  cd אב", 10);
        assertThat(starts()).containsExactly(40, 30, 0, 10, 30, 40, 10, 0);
    }

    @Test
    void caretsStandBetweenClusters() {
        Carets carets = layout.wrap(40).set(font, "ac\u0301𠮷 de\r\nf", 10).carets();
        assertThat(IntStream.of(0, 1, 2, 3, 5, 6, 8, 10, 11).mapToObj(carets::x).map(Math::round))
                .containsExactly(0, 10, 10, 20, 30, 0, 20, 0, 10);
        assertThat(IntStream.of(0, 1, 3, 8, 11).map(carets::next)).containsExactly(1, 3, 5, 10, 11);
        assertThat(IntStream.of(0, 3, 5, 10).map(carets::previous)).containsExactly(0, 1, 3, 8);
        assertThat(List.of(carets.at(16, -9), carets.at(99, 5), carets.at(99, 13), carets.at(-5, 99)))
                .containsExactly(3, 5, 8, 10);
        assertThat(carets.top(7)).isCloseTo(12, within(1e-3f));
        assertThat(carets.bottom(7)).isCloseTo(22, within(1e-3f));
        assertThat(layout.align(Align.RIGHT).set(font, "", 10).carets().x(0)).isCloseTo(40, within(1e-3f));
    }

    @ParameterizedTest
    @CsvSource({"abאבאcd, 0 1 2 4 3 5 6 7", "abאבא, 0 1 2 4 3 5", "אב123, 5 3 4 2 1 0", "אבא, 3 2 1 0"})
    void theArrowKeysAndThePointerReachEachCaretOfMixedText(String text, String fromTheLeft) {
        Carets carets = layout.set(font, text, 10).carets();
        int[] order =
                Stream.of(fromTheLeft.split(" ")).mapToInt(Integer::parseInt).toArray();
        for (int i = 0; i < order.length; i++) {
            assertThat(carets.x(order[i])).isCloseTo(10 * i, within(1e-3f));
            assertThat(carets.at(10 * i + 4, 0)).isEqualTo(order[i]);
            assertThat(carets.right(order[i])).isEqualTo(order[Math.min(i + 1, order.length - 1)]);
            assertThat(carets.left(order[i])).isEqualTo(order[Math.max(i - 1, 0)]);
        }
    }

    @Test
    void richTextWrapsAsOneParagraphWithItsColoursFontsAndSprites() {
        Supplier<Font> narrow = () -> pack.get(Font.KIND.key("narrow.ttf"));
        Supplier<Texture> coin = () -> pack.get(Texture.KIND.key("coin.png"));
        RichText text =
                new RichText().color("red", 0xFF0000FF).font("n", narrow).sprite("coin", coin);
        layout.wrap(45).set(font, text.markup("a[red]b[n]a[/red]a[/] [coin][#00ff00]c"), 10);
        assertThat(text).hasToString("abaa \uFFFCc");
        assertThat(IntStream.range(0, 6).map(quad -> layout.color(quad, 7)))
                .containsExactly(7, 0xFF0000FF, 0xFF0000FF, 7, 7, 0x00FF00FF);
        assertThat(IntStream.range(0, 6).mapToObj(layout::variant))
                .containsExactly(null, null, narrow, narrow, null, null);
        assertThat(starts()).containsExactly(0, 10, 20, 25, 0, 20);
        assertThat(layout.left(3) - layout.left(2)).isCloseTo(5, within(1e-3f));
        assertThat(layout.sprite(4)).isSameAs(coin);
        assertThat(Stream.of(layout.left(4), layout.top(4), layout.right(4), layout.bottom(4))
                        .map(Math::round))
                .containsExactly(0, 12, 20, 22);
    }

    @Test
    void onlyMarkupHasTags() {
        RichText text = new RichText().color("red", 0xFF0000FF);
        Message hello = pack.get(Strings.KIND.key("ui.properties")).message("hello");
        text.markup(hello.with("a", "[/red][red]").with("b", "red"))
                .append("[red]")
                .markup("[[red] [Space] [/]");
        assertThat(text).hasToString("[/red][red] [red][red][red] [Space] [/]");
    }

    @Test
    void theNameOfATagHas64Characters() {
        String name = "n".repeat(64);
        RichText text = new RichText().color(name, 0xFF0000FF);
        assertThat(text.markup("[%s]a[/%<s]".formatted(name))).hasToString("a");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> text.color(name + "n", 0))
                .withMessageContaining("up to 64");
    }

    /** The left side of each quad's cluster. */
    private List<Integer> starts() {
        return IntStream.range(0, layout.quadCount())
                .mapToObj(quad -> Math.round(layout.carets().clusterLeft(layout.textIndex(quad))))
                .toList();
    }

    @Test
    @Timeout(20)
    void aLongLogWhoseColoursAreNeverClosedIsRead() {
        assertThat(new RichText().markup("[#ff0000]a".repeat(200_000))).hasToString("a".repeat(200_000));
    }

    @Test
    void allocatesNothing() {
        RichText rich = new RichText().color("red", 0xFF0000FF);
        Message hello = pack.get(Strings.KIND.key("ui.properties")).message("hello");
        StringBuilder text = new StringBuilder("(אב 12) c\u0301 AV ab\u00ADcd 日本語。「𠮷」😀 z\t\u3000\n".repeat(20));
        layout.wrap(70).align(Align.CENTER);
        double[] number = {0.5};
        Allocations.assertNone(() -> {
            readAll(layout.set(font, text, 10));
            layout.carets().left(layout.carets().at(30, 30));
            readAll(layout.set(font, rich.clear().markup(hello.with("a", "אב").with("b", number[0]++)), 10));
        });
    }

    private static float readAll(TextLayout layout) {
        float sum = 0;
        for (int quad = 0; quad < layout.quadCount(); quad++) {
            sum += layout.u1(quad) + layout.v1(quad) + layout.right(quad) + layout.bottom(quad) + layout.page(quad);
        }
        return sum;
    }

    /** For each quad of each line, the first character of its cluster. */
    private static Collection<String> lines(TextLayout layout, String text) {
        Map<Float, String> lines = new TreeMap<>();
        for (int quad = 0; quad < layout.quadCount(); quad++) {
            lines.merge(layout.top(quad), Character.toString(text.codePointAt(layout.textIndex(quad))), String::concat);
        }
        assertThat(lines).hasSize(layout.lineCount());
        return lines.values();
    }
}
