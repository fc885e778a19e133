package dev.kiln.pipeline.kinds.image.svg;

import static dev.kiln.pipeline.kinds.image.svg.Drawings.assertPixels;
import static dev.kiln.pipeline.kinds.image.svg.Drawings.draw;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kiln.pipeline.kinds.image.RgbaImage;
import java.util.Arrays;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Shapes, structure, paints and compositing. Each expected value is worked out from the specifications. */
class SvgDrawingTest {
    /** Java2D follows a curve by chords, which lose up to a twentieth of a pixel along it. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            <circle cx='10' cy='10' r='8'/>                                        | 201.1
            <ellipse cx='10' cy='10' ry='8'/>                                      | 201.1
            <rect width='20' height='10' rx='99'/>                                 | 157.1
            <polygon points='0,0 20,0 0,20 7'/>                                    | 200
            <path d='M2 10a8 8 0 0116 0z'/>                                        | 100.5
            <path d='M2 10A1 1 0 0 0 18 10z'/>                                     | 100.5
            <path d='M10 10h8a8 8 0 1 1-8-8z'/>                                    | 150.8
            <path d='M0 10Q5 0 10 10T20 10'/>                                      | 66.7
            <path d='m0 0 1e1.0V10H0'/>                                            | 100
            <path d='M0 0h20v20H0zM5 5h10v10H5z' fill-rule='evenodd'/>             | 300
            <path d='M5 10h10' stroke='#000' stroke-width='4' stroke-linecap='square'/> | 56
            <path d='M10 10z' stroke='#000' stroke-width='16' stroke-linecap='round'/>  | 201.1
            <path d='M0 10h20' stroke='#000' stroke-width='4' stroke-dasharray='6' stroke-dashoffset='-1'/> | 48
            <path d='M0 10h20' stroke='#000' stroke-width='4' stroke-dasharray='1 9' pathLength='4'/>       | 20
            <path d='M0 2h4' transform='scale(5)' stroke='#000' stroke-width='2' vector-effect='non-scaling-stroke'/> | 40
            <box transform='scale(0)'/>                                            | 0
            """)
    void aShapeCoversItsArea(String body, double area) {
        double covered =
                Arrays.stream(draw(body).pixels()).map(RgbaImage::alpha).sum() / 255.0;
        assertThat(covered).isCloseTo(area, within(0.02 * area));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            <defs><rect id='a' width='2' height='2'/></defs><use href='#a' x='4' transform='scale(2)' fill='red'/> | 9,1=ff0000 5,1=clear
            <symbol id='a' viewBox='0 0 1 1'><box/></symbol><use xlink:href='#a' x='5' width='10' height='10'/> | 14,9=000000 15,9=clear
            <svg x='10' width='10' viewBox='0 0 2 2' preserveAspectRatio='xMinYMax'><rect width='1' height='1'/></svg> | 12,12=000000 12,8=clear
            <switch><box systemLanguage='ru'/><box systemLanguage='de, en-GB' fill='red'/><box/></switch> | 5,5=ff0000
            <g visibility='hidden'><box/><rect width='5' height='5' visibility='visible'/></g> | 2,2=000000 9,9=clear
            <g display='none'><text>a</text><box bogus='1'/></g><text> </text> | 5,5=clear
            <rect width='5' height='5' style='transform: rotate(90deg); transform-origin: center'/> | 17,2=000000 2,2=clear
            <rect x='8' y='8' width='2' height='2' style='transform: scale(3); transform-box: fill-box; transform-origin: right bottom'/> | 4,4=000000 10,10=clear
            <g opacity='50%'><box fill='red'/><box fill='blue'/></g> | 5,5=0000ff80
            <box fill='red' stroke='blue' stroke-width='8' opacity='.5'/> | 1,1=0000ff80 9,9=ff000080
            <box fill='red' stroke='blue' stroke-width='8' paint-order='stroke'/> | 1,1=ff0000
            <box fill='red'/><g style='isolation: isolate'><box fill='lime' style='mix-blend-mode: multiply'/></g> | 5,5=00ff00
            <clipPath id='a' transform='translate(10)'><rect width='4.5' height='20' fill='none'/></clipPath><box clip-path='url(#a)'/> | 9,5=clear 10,5=000000 14,5=00000080
            <clipPath id='a' clipPathUnits='objectBoundingBox'><rect width='.5' height='1'/></clipPath><box x='4' clip-path='url(#a)'/> | 13,5=000000 14,5=clear
            <clipPath id='a'><box visibility='hidden'/></clipPath><box clip-path='url(#a)'/> | 5,5=clear
            <mask id='a'><box fill='lime'/></mask><box mask='url(#a)'/> | 5,5=000000b6
            <mask id='a' style='mask-type: alpha' width='.6'><box opacity='.4'/></mask><box mask='url(#a)'/> | 9,5=00000066 10,5=clear
            <marker id='a' orient='auto-start-reverse' overflow='visible'><path d='M0 -1h2v2h-2z' fill='context-stroke'/></marker><path d='M10 6v8' stroke='red' stroke-width='2' style='marker: url(#a)'/> | 8,2=ff0000 8,17=ff0000 8,10=clear
            <marker id='a' markerWidth='2' refX='2'><box/></marker><path d='M4 4h8v8' fill='none' marker-mid='url(#a)'/> | 10,6=000000 12,6=clear 3,5=clear
            """)
    void structureAndEffectsPutEachPixelInItsPlace(String body, String pixels) {
        assertPixels(draw(body), pixels);
    }

    /** The centre of pixel 4 lies at 0.225 of the box, and 0.225 * 255 = 0x39. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            <linearGradient id='a' href='#ramp'/>                                   | 4,4=393939
            <linearGradient id='a' href='#ramp' gradientTransform='rotate(90)'/>    | 15,4=393939
            <linearGradient id='a' href='#ramp' x2='.5' spreadMethod='reflect'/>    | 4,4=737373 15,4=737373
            <linearGradient id='a' href='#ramp' x2='10' gradientUnits='userSpaceOnUse' spreadMethod='repeat'/> | 14,4=737373
            <radialGradient id='a' href='#ramp' cx='0' cy='.025' r='1'/>            | 4,0=393939
            <radialGradient id='a' href='#ramp' cx='0' cy='.025' r='1' fr='.5'/>    | 4,0=000000 14,0=737373
            <radialGradient id='a' href='#ramp' cy='.025' fx='.25'/>                | 14,0=a1a1a1
            <linearGradient id='a' color='red'><stop offset='.5' stop-color='currentColor'/><stop offset='.2' stop-opacity='.4'/></linearGradient> | 9,4=ff0000 10,4=00000066
            <pattern id='a' width='.5' height='.5' x='.1'><rect width='5' height='5'/></pattern> | 11,11=clear 12,11=000000 17,11=clear
            <pattern id='a' width='4' height='4' patternUnits='userSpaceOnUse' viewBox='0 0 2 2'><rect width='1' height='1'/></pattern> | 17,17=000000 18,17=clear
            """)
    void gradientsAndPatternsPaint(String server, String pixels) {
        String ramp = "<linearGradient id='ramp'><stop/><stop offset='1' stop-color='#fff'/></linearGradient>";
        assertPixels(draw(ramp + server + "<box fill='url(#a)'/>"), pixels);
    }

    /** The front is (0.2, 0.6, 0.8), and the back (0.8, 0.4, 0.2). */
    @ParameterizedTest
    @CsvSource(textBlock = """
            multiply, 293d29
            screen, d6c2d6
            overlay, ad7a52
            darken, 336633
            lighten, cc99cc
            color-dodge, ffffff
            color-burn, 000000
            hard-light, 5285ad
            soft-light, b47259
            difference, 993399
            exclusion, ad85ad
            hue, 3197ca
            saturation, cc6633
            color, 3197ca
            luminosity, ce6835
            plus-lighter, ffffff
            """)
    void blendModesFollowTheirFormulas(String mode, String expected) {
        assertPixels(
                draw("<box fill='#c63'/><box fill='#39c' style='mix-blend-mode:" + mode + "'/>"), "5,5=" + expected);
    }
}
