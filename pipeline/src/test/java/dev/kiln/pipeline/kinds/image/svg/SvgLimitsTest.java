package dev.kiln.pipeline.kinds.image.svg;

import static dev.kiln.pipeline.kinds.image.svg.Drawings.assertPixels;
import static dev.kiln.pipeline.kinds.image.svg.Drawings.draw;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.kiln.pipeline.baker.BakeException;
import java.util.Base64;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.Timeout.ThreadMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The limits of an SVG file in {@code docs/limits.md}. Without them, most of these files would take hours. */
@Timeout(value = 120, threadMode = ThreadMode.SEPARATE_THREAD)
class SvgLimitsTest {
    private static final String RED = "<box fill='red'/>";

    /** Each drawing is made for a number, and is red in the middle. */
    static Stream<Arguments> limits() {
        return Stream.of(
                limit(200, "nest more than 200 deep", n -> "<g>".repeat(n - 2) + RED + "</g>".repeat(n - 2)),
                limit(
                        256,
                        "references nest more than 256 deep",
                        n -> "<use href='#u0'/><defs>"
                                + each(n - 3, "<use id='u%d' href='#u%d'/>")
                                + "<box id='u%d' fill='red'/></defs>".formatted(n - 3)),
                limit(8, "more than 8 deep", n -> Stream.iterate(RED, SvgLimitsTest::embedded)
                        .skip(Math.min(n, 20))
                        .findFirst()
                        .orElseThrow()),
                limit(
                        4,
                        "patterns more than 4 deep",
                        n -> "<box fill='url(#p0)'/>"
                                + each(
                                        n,
                                        "<pattern id='p%d' width='1' height='1'><box fill='url(#p%d) red'/></pattern>")),
                limit(64, "more than 64 filters", n -> "<box fill='red' filter='" + "sepia(0) ".repeat(n) + "'/>"),
                limit(
                        100_000,
                        "more than 100000 dashes",
                        n -> RED + "<path d='M0 0H%d' stroke='red' stroke-dasharray='1'/>".formatted(2 * n)),
                limit(2048, "blurs by more than 2048 pixels", n -> RED + "<box filter='blur(%dpx)'/>".formatted(n)),
                limit(
                        200_000_000,
                        "more than 1000000000 pixels",
                        n -> RED + "<path d='M0 0C0 0 %d 0 9 1'/>".formatted(5L * n)),
                limit(
                        1024,
                        "1 to 1024 numbers",
                        n -> "<filter id='f'><feConvolveMatrix order='%d 1' kernelMatrix='%s'/>"
                                        .formatted(n, "1 ".repeat(n))
                                + "</filter>" + RED + "<box fill='red' filter='url(#f)'/>"),
                limit(16, "variables more than 16 deep", n -> "<box style='%s--v%d: red; fill: var(--v0)'/>"
                        .formatted(each(n - 1, "--v%d: var(--v%d);"), n - 1)),
                limit(4096, "more than 4096 characters", n -> "<box style='--v: url(#%s); fill: var(--v) red'/>"
                        .formatted("a".repeat(n - "url(\"#\") red".length()))),
                limit(4096, "variables more than 4096 times", n -> "<box style='--v: %s; fill: %s red'/>"
                        .formatted(
                                "var(--no,) ".repeat(255),
                                "var(--v,) ".repeat(n / 256) + "var(--no,) ".repeat(n % 256))),
                limit(
                        2048,
                        "the limit for a picture of this size is 4194304",
                        n -> "<filter id='f' x='-200' y='-200' width='400' height='400'>"
                                + "<feFlood flood-color='red' x='5' y='5' width='2048' height='%d'/><feTile/></filter>"
                                        .formatted(n)
                                + "<box filter='url(#f)'/>"));
    }

    private static Arguments limit(int most, String words, IntFunction<String> body) {
        return arguments(most, words, body);
    }

    /** Repeats a text in which each number leads to the next. */
    private static String each(int count, String format) {
        return IntStream.range(0, count)
                .mapToObj(i -> format.formatted(i, i + 1))
                .collect(Collectors.joining());
    }

    private static String embedded(String body) {
        return "<image id='i' href='data:image/svg+xml;base64,%s'/>"
                .formatted(
                        Base64.getEncoder().encodeToString(Drawings.file(body).getBytes(UTF_8)));
    }

    private static void assertRefused(String body, String words) {
        assertThatThrownBy(() -> draw("\n\n" + body))
                .hasMessageContaining(words)
                .isInstanceOfSatisfying(BakeException.class, fault -> assertThat(
                                fault.location().orElseThrow().line())
                        .isEqualTo(3));
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("limits")
    void aDrawingBakesAtALimitAndIsRefusedAtItsLinePastIt(int most, String words, IntFunction<String> body) {
        assertPixels(draw(body.apply(most)), "9,9=ff0000");
        assertRefused(body.apply(most + 1), words);
        assertRefused(body.apply(most * 10), words);
    }

    /** A file that is shown again counts again: with its image and a use, it has 999 elements each time. */
    @Test
    void aMillionElementsMayBeDrawn() {
        String million = embedded("<g/>".repeat(995) + RED) + "<use href='#i'/>".repeat(1000) + "<g/>";

        assertPixels(draw(million), "9,9=ff0000");
        assertRefused(million + "<g/>", "more than 1000000 elements");
    }

    @Test
    void referencesThatMultiplyAreStopped() {
        assertRefused(each(40, "<g id='g%d'><use href='#g%d'/><use href='#g%2$d'/></g>"), "more than 1000000 elements");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            <path d='M0 0Q9e18 9e18 0 5'/> | a curve reaches
            <box stroke='red' stroke-width='9e18' stroke-linejoin='round'/> | a curve reaches
            <box stroke='red' stroke-dasharray='1e-44' pathLength='1e9'/> | dashes
            <pattern id='p' width='1e7' height='.01'><box/></pattern><box fill='url(#p)'/> | a pattern needs a layer of 200000000 x 1
            <pattern id='p' width='3e38' height='.01'><box/></pattern><box fill='url(#p)'/> | a pattern needs a layer
            <filter id='f' x='-1e5' width='2e5'><feFlood/><feMorphology radius='1e6'/></filter><box filter='url(#f)'/> | a filter needs a layer
            <foreignObject width='9' height='9'><div xmlns='http://www.w3.org/1999/xhtml' style='backdrop-filter:blur(999px);width:100%;height:100%'/></foreignObject> | a background blur needs a layer
            """)
    void aStrayNumberIsRefusedAtItsLine(String body, String words) {
        assertRefused(body, words);
        assertRefused(embedded(body), words);
    }

    @Test
    void dashesThatKeepTheirSizeAreCountedOnTheEnlargedPath() {
        assertRefused(
                "<box stroke='red' stroke-dasharray='1' vector-effect='non-scaling-stroke' transform='scale(1e8)'/>",
                "more than 100000 dashes");
    }

    @Test
    void aVastCurveInAClipIsRefusedAtItsOwnLine() {
        assertRefused(
                "<clipPath id='c'><path d='M0 0Q9e18 9e18 0 5'/></clipPath>\n<box clip-path='url(#c)'/>", "a curve");
    }

    @Test
    void aLargerPictureMayHaveLargerLayers() {
        String file = Drawings.file("<pattern id='p' width='1e6' height='.01'><box/></pattern><box fill='url(#p)'/>");

        assertThatThrownBy(() -> draw(file.getBytes(UTF_8), 15)).hasMessageContaining("is " + 64 * 300 * 300);
    }

    /** The curve is the parabola y = 10 + x * x / 1e8, and the circle's top is at y = 10. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            <rect x='5' width='1e12' height='1e12'/> | 5,9=ff0000 4,9=clear
            <path d='M0 0L1e30 1e30H0'/> | 8,10=ff0000 19,0=clear 10,8=clear
            <path d='M1e30 1e30H0V0'/> | 8,10=ff0000 19,0=clear 10,8=clear
            <path d='M-1e12-1e12H1e12V1e12H-1e12zM5 5H1e15V1e15H5' fill-rule='evenodd'/> | 4,9=ff0000 5,9=clear
            <path d='M-1e8 100000010Q0-99999990 1e8 100000010'/> | 0,10=ff0000 19,10=ff0000 9,9=clear
            <circle cy='100000010' r='1e8'/> | 0,10=ff0000 19,10=ff0000 9,9=clear
            <pattern id='p' width='90' height='2' patternUnits='userSpaceOnUse' patternTransform='scale(-4194304)'><rect width='90' height='2'/></pattern><box fill='url(#p)'/> | 9,9=ff0000
            """)
    void aVastShapeIsDrawnRightlyWhereItShows(String shape, String pixels) {
        assertPixels(draw("<g fill='red'>" + shape + "</g>"), pixels);
        assertPixels(draw("<g fill='red' shape-rendering='crispEdges'>" + shape + "</g>"), pixels);
    }

    @Test
    void aVastPenIsFollowedOnlyAsFinelyAsThePictureShows() {
        String loops = "c1 0 2 1 2 2a3 2 20 1 0 2 2".repeat(10);

        assertPixels(
                draw("<path d='M0 0" + loops + "' stroke='red' stroke-width='4e6' stroke-linejoin='round'/>"),
                "9,9=ff0000");
    }

    @Test
    void aLongSelectorDoesNotTryEveryChoiceOfAncestors() {
        String style = "<style>a " + "g ".repeat(20) + "rect { fill: blue }</style>";

        assertPixels(draw(style + "<g>".repeat(60) + RED + "</g>".repeat(60)), "9,9=ff0000");
    }
}
