package dev.kiln.pipeline.kinds.image.svg;

import static dev.kiln.pipeline.kinds.image.svg.Drawings.assertPixels;
import static dev.kiln.pipeline.kinds.image.svg.Drawings.draw;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.pipeline.kinds.image.Area;
import dev.kiln.pipeline.kinds.image.RgbaImage;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Filters, on a red square from 5 to 15. Each expected value is worked out from Filter Effects. */
class SvgFilterTest {
    private static final String SQUARE = "<rect x='5' y='5' width='10' height='10' fill='red' ";

    private static String filter(String primitives) {
        return "<filter id='f' x='-2' y='-2' width='5' height='5' color-interpolation-filters='sRGB'>" + primitives
                + "</filter>";
    }

    /** Half a pixel from an edge, a Gaussian of deviation 1 has 0.70 of its weight inside, and one of 2 has 0.60. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            <feOffset dx='3.5' dy='-2'/> | 7,3=clear 8,3=ff000080 9,3=ff0000 9,13=clear
            <feGaussianBlur stdDeviation='1 0'/> | 5,5=ff0000b2 4,5=ff00004d 9,4=clear
            <feGaussianBlur stdDeviation='0 2'/> | 5,5=ff000097 5,14=ff000097 4,9=clear
            <feMorphology operator='dilate' radius='3 1'/> | 2,4=ff0000 1,4=clear 2,3=clear 17,15=ff0000 18,15=clear
            <feMorphology radius='2'/> | 7,7=ff0000 6,7=clear 12,12=ff0000 13,12=clear
            <feFlood flood-color='blue' flood-opacity='.4' x='2' width='3'/> | 2,0=0000ff66 5,9=clear
            <feColorMatrix values='0 0 0 0 0 .4 0 0 0 0 0 0 0 1 0 0 0 0 1 0'/> | 9,9=0066ff
            <feColorMatrix type='saturate' values='0'/> | 9,9=363636
            <feColorMatrix type='saturate' values='0' color-interpolation-filters='linearRGB'/> | 9,9=7f7f7f
            <feColorMatrix type='hueRotate' values='180'/> | 9,9=006d6d
            <feColorMatrix type='luminanceToAlpha'/> | 9,9=00000036
            <feComponentTransfer><feFuncR type='table' tableValues='1 .2'/><feFuncG type='linear' intercept='.4'/><feFuncB type='discrete' tableValues='.6 0'/></feComponentTransfer> | 9,9=336699
            <feFlood flood-color='blue'/><feComposite in2='SourceAlpha' operator='in'/> | 9,9=0000ff 2,2=clear
            <feFlood flood-color='blue'/><feComposite in2='SourceAlpha' operator='out'/> | 9,9=clear 2,2=0000ff
            <feFlood flood-color='blue'/><feComposite in2='SourceGraphic' operator='arithmetic' k2='.4' k3='.6'/> | 9,9=990066
            <feFlood flood-color='blue' result='a'/><feBlend in='SourceGraphic' in2='a' mode='screen'/> | 9,9=ff00ff
            <feOffset in='SourceAlpha' dx='3'/><feMerge><feMergeNode/><feMergeNode in='SourceGraphic'/></feMerge> | 14,9=ff0000 15,9=000000
            <feDropShadow dx='3' dy='0' stdDeviation='0' flood-color='lime'/> | 14,9=ff0000 17,9=00ff00
            <feOffset x='4' y='5' width='3' height='3'/><feTile/> | 1,0=clear 2,0=ff0000 19,19=clear
            <feConvolveMatrix order='3 1' kernelMatrix='3 2 0'/> | 4,9=ff000099 14,9=ff000066
            <feFlood flood-color='red'/><feDisplacementMap in='SourceGraphic' scale='4' xChannelSelector='R' yChannelSelector='G'/> | 3,7=ff0000 2,7=clear 3,6=clear
            <feDiffuseLighting><feDistantLight elevation='30'/></feDiffuseLighting> | 9,9=808080
            <feSpecularLighting specularExponent='2'><feDistantLight elevation='30'/></feSpecularLighting> | 9,9=ffffffbf
            <feDiffuseLighting surfaceScale='0'><fePointLight x='1.5' y='1.5' z='3'/></feDiffuseLighting> | 1,1=ffffff 5,1=999999
            <feTurbulence type='fractalNoise' baseFrequency='1'/> | 9,9=80808080
            <feImage href='#dot' x='2' y='2'/> | 2,2=000000 3,3=clear
            """)
    void aPrimitiveFollowsItsFormula(String primitives, String pixels) {
        String dot = "<defs><rect id='dot' width='1' height='1'/></defs>";
        assertPixels(draw(dot + filter(primitives) + SQUARE + "filter='url(#f)'/>"), pixels);
    }

    /** No heap could hold this region, which has four million million pixels. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            <feOffset x='4' y='5' width='3' height='3'/><feTile/> | 1,0=clear 2,0=ff0000 19,19=clear
            <feTile/> | 5,5=ff0000 4,5=clear
            <feFlood x='-500000' y='-500000' width='3' height='1' result='a'/><feTile in='a'/> | 9,9=000000
            <feConvolveMatrix order='3 1' kernelMatrix='3 2 0'/> | 4,9=ff000099 14,9=ff000066
            <feConvolveMatrix order='3 1' kernelMatrix='3 2 0' edgeMode='wrap'/> | 4,9=ff000099 14,9=ff000066
            <feOffset dx='900000' dy='900000'/><feOffset dx='-899998' dy='-900000'/> | 6,5=clear 7,5=ff0000
            <feMorphology operator='dilate' radius='900000'/> | 0,0=ff0000 19,19=ff0000
            <feDropShadow dx='900000' dy='900000'/> | 9,9=ff0000 17,17=clear
            <feDisplacementMap in2='SourceAlpha' scale='900000'/> | 9,9=clear
            <feGaussianBlur stdDeviation='2000'/> | 9,9=clear
            """)
    void aVastRegionCostsOnlyWhatCanReachThePicture(String primitives, String pixels) {
        String filter = filter(primitives).replace("'-2'", "'-1e5'").replace("'5' height='5'", "'2e5' height='2e5'");
        assertPixels(draw(filter + SQUARE + "filter='url(#f)'/>"), pixels);
    }

    /** The larger picture holds the whole region, and the smaller one has its edges in the middle of it. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "<feGaussianBlur stdDeviation='3 1.5'/>",
                "<feMorphology radius='2 3'/>",
                "<feOffset dx='-6.5' dy='11'/>",
                "<feDropShadow dx='9' dy='-4'/>",
                "<feDisplacementMap scale='30' xChannelSelector='R'/>",
                "<feDiffuseLighting><fePointLight z='9'/></feDiffuseLighting>",
                "<feConvolveMatrix order='4 1' targetX='3' kernelMatrix='1 2 3 4' edgeMode='wrap'/>",
                "<feOffset x='3' y='-9' width='31' height='7'/><feTile/>"
            })
    void aPartOfAFilterIsDrawnAsInTheWhole(String primitives) {
        String body = filter("<feTurbulence baseFrequency='.3'/>" + primitives) + SQUARE + "filter='url(#f)'/>";
        String whole = "<svg width='50' height='50' viewBox='-15 -15 50 50'>" + body + "</svg>";
        String corner = "<svg width='12' height='12' viewBox='-15 4 12 12'>" + body + "</svg>";

        RgbaImage expected = draw(whole.getBytes(UTF_8), 1).crop(new Area(0, 19, 12, 12));
        assertThat(draw(corner.getBytes(UTF_8), 1).pixels()).isEqualTo(expected.pixels());
        assertThat(Arrays.stream(expected.pixels()).distinct()).hasSizeGreaterThan(4);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            grayscale()                   | 9,9=363636
            sepia(1)                      | 9,9=645945
            invert(80%)                   | 9,9=33cccc
            brightness(.4) opacity(.8)    | 9,9=660000cc
            contrast(.2)                  | 9,9=996666
            drop-shadow(4px 0 blue)       | 18,9=0000ff 9,9=ff0000
            blur(1px)                     | 4,9=ff00004d
            """)
    void aFunctionIsItsPrimitive(String functions, String pixels) {
        assertPixels(draw(SQUARE + "style='filter:" + functions + "'/>"), pixels);
    }

    @Test
    void aFilterTurnsWithItsElement() {
        String body = filter("<feOffset dx='4'/>") + SQUARE + "filter='url(#f)' transform='rotate(90 10 10)'/>";
        assertPixels(draw(body), "9,18=ff0000 9,8=clear 17,12=clear");
    }

    @Test
    void aFilterSeesWhatLiesOutsideThePicture() {
        String body = filter("<feOffset dx='20'/>") + SQUARE + "filter='url(#f)' transform='translate(-20)'/>";
        assertPixels(draw(body), "5,5=ff0000 4,5=clear");
    }
}
