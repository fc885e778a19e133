package dev.kiln.pipeline.kinds.image.svg;

import static dev.kiln.pipeline.kinds.image.svg.Drawings.draw;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kiln.pipeline.baker.BakeException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What is not known to be drawn rightly is refused, by its name and at its line. */
class SvgRefusalTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            <text><tspan>Play</tspan></text>                              | convert the text to paths
            <flowRoot><flowPara>Play</flowPara></flowRoot>                | <flowRoot>
            <clipPath id='a'><text>A</text></clipPath><box clip-path='url(#a)'/> | <text>
            <clipPath id='a'><g><box/></g></clipPath><box clip-path='url(#a)'/>  | a group in a clip path
            <video/>                                                      | <video>
            <g><animate attributeName='x'/></g>                           | <animate>
            <foreignObject width='9' height='9'>Hi</foreignObject>        | <foreignObject>
            <meshgradient id='a'/><box fill='url(#a)'/>                   | <meshgradient>
            <box strokeWidth='2'/>                                        | attribute strokeWidth
            <box style='animation: spin 1s'/>                             | property animation
            <box style='rotate: 5deg'/>                                   | property rotate
            <box stroke-linejoin='arcs'/>                                 | 'arcs' in stroke-linejoin
            <box fill='oklch(0.5 0.1 20)'/>                               | oklch
            <box fill='rgb(0, 50%, 0)'/>                                  | numbers and percentages
            <box x='2vw'/>                                                | '2vw' in x
            <box clip-path='circle(5px)'/>                                | circle(5px)
            <box style='transform: rotateX(5deg)'/>                       | rotateX
            <box style='transform: translate(5, 5)'/>                     | has no units
            <box mix-blend-mode='multiply'/>                              | as an attribute
            <box style='mix-blend-mode: vivid-light'/>                    | vivid-light
            <box style='fill: #12'/>                                      | fill: #12
            <box style='--a: var(--a); fill: var(--a)'/>                  | refer to each other
            <path d='M0 0L5 5z 5 5'/>                                     | no valid path data
            <foreignObject width='9' height='9'><div xmlns='http://www.w3.org/1999/xhtml' style='backdrop-filter:blur(-9px);width:100%;height:100%'/></foreignObject> | blur(-9px)
            <path d='M0 0H1e9' stroke='red' stroke-dasharray='1'/>        | dashes
            <style>@import "other.css";</style>                           | @import
            <style>@media (min-width: 5px) {a {fill: red}}</style>        | min-width
            <style>g {rect {fill: red}}</style>                           | nested rules
            <style>rect:lang(de) {fill: red}</style><box/>                | lang(de)
            <filter id='a'><feOffset in='BackgroundImage'/></filter><box filter='url(#a)'/> | BackgroundImage
            <filter id='a'><feGlow/></filter><box filter='url(#a)'/>      | <feGlow>
            <box filter='blur(9000px)'/>                                  | blurs by more than
            <filter id='a'><feGaussianBlur stdDeviation='9000'/></filter><box filter='url(#a)'/> | blurs by more than
            <box style='opacity: 1 @a; fill: red'/>                       | opacity: 1 @a
            <style>rect {opacity: 1 @a; fill: red}</style>                | CSS is malformed
            <marker id='a' opacity='.5'/><path d='M0 0H9' marker-end='url(#a)'/> | opacity is not supported on <marker>
            <mask id='a' display='none'/><box mask='url(#a)'/>            | display is not supported on <mask>
            <svg x='5' clip-path='url(#a)'/>                              | clip-path is not supported on <svg>
            <use href='other.svg#a'/>                                     | another file
            <g id='a'><use href='#a'/></g>                                | refers to itself
            <pattern id='a' width='1' height='1'><box fill='url(#a)'/></pattern><box fill='url(#a)'/> | refers to itself
            <image href='https://example.invalid/a.png'/>                 | embed the image
            <image href='data:image/png;base64,SGVsbG8='/>                | in this image
            """)
    void anUnknownFeatureIsNamed(String body, String words) {
        assertThatThrownBy(() -> draw("\n\n" + body + "\n"))
                .hasMessageContaining(words)
                .isInstanceOfSatisfying(BakeException.class, fault -> assertThat(
                                fault.location().orElseThrow().line())
                        .isEqualTo(3));
    }

    @Test
    void aDeclarationIsReportedAtItsOwnLine() {
        assertThatThrownBy(() -> draw("\n<style>\nrect {\nfill: blurple }</style>\n<box/>"))
                .isInstanceOfSatisfying(BakeException.class, fault -> assertThat(
                                fault.location().orElseThrow().line())
                        .isEqualTo(4));
    }

    @Test
    void aMatrixOfPixelsIsRefusedAtAnotherScale() {
        String file = Drawings.file("<filter id='a'><feConvolveMatrix/></filter><box filter='url(#a)'/>");
        assertThatThrownBy(() -> draw(file.getBytes(UTF_8), 2)).hasMessageContaining("svg.scale = 1");
    }

    @Test
    void anEntityFromAnotherFileIsNotRead(@TempDir Path folder) throws IOException {
        Path other = Files.writeString(folder.resolve("other.xml"), "<rect width='9' height='9'/>");
        String file = "<!DOCTYPE svg [<!ENTITY other SYSTEM '" + other.toUri() + "'>]>" + Drawings.file("&other;");
        assertThatThrownBy(() -> draw(file.getBytes(UTF_8), 1))
                .hasMessageContaining("entity other is not defined in this file");
    }
}
