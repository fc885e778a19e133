package dev.kiln.pipeline.kinds.image.svg;

import static dev.kiln.pipeline.kinds.image.svg.Drawings.assertPixels;
import static dev.kiln.pipeline.kinds.image.svg.Drawings.draw;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Colours, selectors and the cascade. */
class SvgStyleTest {
    /** Display P3's red, green and blue for sRGB's red are from the matrices of CSS Color 4. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            '#f80'                                  | ff8800
            '#0f08'                                 | 00ff0088
            '#0000ff80'                             | 0000ff80
            RebeccaPurple                           | 663399
            PaleVioletRed                           | db7093
            mediumpurple                            | 9370db
            transparent                             | clear
            rgb(10, 20, 30)                         | 0a141e
            RGB(100%, 20%, 0%)                      | ff3300
            rgb(0 0 255 / 40%)                      | 0000ff66
            hsl(120, 100%, 25%)                     | 008000
            hsl(-0.25turn 100% 50%)                 | 8000ff
            color(display-p3 1 0 0)                 | ff0000
            color(display-p3 0.9175 0.2003 0.1386)  | ff0000
            color(display-p3 0.5 0.5 0.5 / 0.8)     | 808080cc
            color(srgb-linear 0.216 0 1)            | 8000ff
            var(--fill-0, #f00)                     | ff0000
            currentColor                            | 008080
            url(#absent) blue                       | 0000ff
            url(#absent)                            | clear
            '#cd853f icc-color(press, 0.1, 0.5)'    | cd853f
            """)
    void aPaintIsTheSameInAnAttributeAndInCss(String paint, String expected) {
        assertPixels(draw("<g color='teal'><box fill='" + paint + "'/></g>"), "5,5=" + expected);
        assertPixels(draw("<g color='teal'><box style='fill:" + paint + "'/></g>"), "5,5=" + expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            g .a {fill: red}                                           | ff0000
            svg > .a {fill: red}                                       | 0000ff
            g > rect.a.b {fill: red}                                   | ff0000
            path + rect {fill: red}                                    | ff0000
            desc + rect {fill: red}                                    | 0000ff
            desc ~ * {fill: red}                                       | ff0000
            [id^='th'][class~=b] {fill: red}                           | ff0000
            [id$='th'] {fill: red}                                     | 0000ff
            :nth-child(2n + 1):first-of-type:not(.c) {fill: red}       | ff0000
            rect:first-child, rect:hover {fill: red}                   | 0000ff
            `#this {fill: red} .a.b {fill: lime}`                      | ff0000
            .b {fill: lime} .a {fill: red}                             | ff0000
            * {fill: red !important} #this {fill: lime}                | ff0000
            g {fill: red} rect {fill: inherit}                         | ff0000
            :root {--x: red; --y: var(--x)} g {--x: lime} .a {fill: var(--y)} | ff0000
            g {fill: red} .a {fill: var(--absent)}                     | ff0000
            @media (prefers-color-scheme: dark) {.a {fill: red}}       | 0000ff
            @media print, screen {.a {fill: red}}                      | ff0000
            @font-face {font-family: a} /* } */ .a {FILL: RED}         | ff0000
            """)
    void theCascadeDecides(String css, String expected) {
        String body = "<g><desc/><path/><box id='this' class='a b' fill='blue'/></g><style>" + css + "</style>";
        assertPixels(draw(body), "5,5=" + expected);
    }

    @ParameterizedTest
    @CsvSource({"lime, ff0000", "lime !important, 00ff00"})
    void aStyleAttributeBeatsAllButWhatIsImportant(String rule, String expected) {
        assertPixels(draw("<style>#a {fill: " + rule + "}</style><box id='a' style='fill: red'/>"), "5,5=" + expected);
    }

    @ParameterizedTest
    @CsvSource({"12", "12px", "60%", "9pt", "0.125in", "3.175mm", "2em", "4ex"})
    void lengthsHaveUnits(String twelve) {
        String body = "<g font-size='12'><rect font-size='50%' height='20' width='" + twelve + "'/></g>";
        assertPixels(draw(body), "11,5=000000 12,5=clear");
    }
}
