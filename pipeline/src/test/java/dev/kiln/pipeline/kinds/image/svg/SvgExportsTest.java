package dev.kiln.pipeline.kinds.image.svg;

import static dev.kiln.pipeline.kinds.image.svg.Drawings.assertPixels;
import static dev.kiln.pipeline.kinds.image.svg.Drawings.draw;
import static dev.kiln.pipeline.kinds.image.svg.Drawings.png;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.pipeline.internal.baker.MemoryFile;
import dev.kiln.pipeline.kinds.image.formats.Images;
import dev.kiln.testing.Bakery;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Files in the forms that drawing programs write. */
class SvgExportsTest {
    private static final int RED = 0xFFFF0000;
    private static final int BLUE = 0xFF0000FF;

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16", "windows-1251"})
    void illustratorWithItsEntitiesAndItsPrivateCopy(String encoding) {
        String file = """
                <?xml version="1.0" encoding="%s"?>
                <!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "absent.dtd" [
                  <!ENTITY ns_ai "urn:illustrator"> <!ENTITY st0 "opacity:0.4;enable-background:new    ;">
                ]>
                <svg version="1.1" xmlns="http://www.w3.org/2000/svg" xmlns:i="&ns_ai;" x="0px" y="0px" viewBox="0 0 10 10"
                    style="enable-background:new 0 0 10 10;" xml:space="preserve" data-name="Layer 1">
                  <style type="text/css">.st1{fill:url(#Градиент_1);}.st2{font-family:'MyriadPro-Regular';}</style>
                  <switch>
                    <foreignObject requiredExtensions="&ns_ai;" width="1" height="1"><i:pgfRef/></foreignObject>
                    <g i:extraneous="self">
                      <linearGradient id="Градиент_1"><stop offset="0" style="stop-color:#FF0000"/><i:midPointStop/></linearGradient>
                      <rect class="st1" style="&st0;" width="5" height="10"/>
                    </g>
                  </switch>
                  <i:pgf><![CDATA[eJzs]]></i:pgf>
                </svg>""".formatted(encoding);
        assertPixels(draw(file.getBytes(Charset.forName(encoding)), 3), "14,29=ff000066 15,29=clear");
    }

    @Test
    void inkscapeWithItsLongStylesAndMillimetres() {
        String file = """
                <svg xmlns="http://www.w3.org/2000/svg" xmlns:e="urn:editor" width="25.4mm" height="25.4mm" viewBox="0 0 4 4">
                  <e:namedview pagecolor="#ffffff"/><metadata><e:work>Mine</e:work></metadata>
                  <flowRoot><flowRegion><rect width="4" height="4"/></flowRegion><flowPara/></flowRoot>
                  <path e:label="a" d="m 0,0 h 2 v 4 h -2 z" style="color:#000000;font-size:medium;line-height:normal;
                    -inkscape-font-specification:'Sans, Bold' @wght=700;text-indent:0;writing-mode:lr-tb;white-space:normal;
                    shape-padding:0;clip-rule:nonzero;display:inline;overflow:visible;isolation:auto;mix-blend-mode:normal;
                    color-interpolation:sRGB;solid-color:#000000;vector-effect:none;fill:#0000ff;stroke:;marker:none;
                    paint-order:markers fill stroke;image-rendering:auto;enable-background:accumulate;-inkscape-stroke:none"/>
                </svg>""";
        assertPixels(draw(file.getBytes(UTF_8), 1), "47,95=0000ff 48,95=clear");
    }

    @Test
    void illustratorBlendsByAttributeWithinItsIsolatedGroup() {
        String body = """
                <box fill="#0f0"/>
                <g isolation="isolate"><rect width="10" height="20" fill="#ff0"/>
                  <box fill="#f0f" mix-blend-mode="multiply"/></g>""";
        assertPixels(draw(body), "9,9=ff0000 10,9=ff00ff");
    }

    @Test
    void illustratorSymbolsBlendWithWhatLiesBehindThem() {
        String body = """
                <style>.st0 { font-variation-settings: ; fill: #f0f; mix-blend-mode: multiply; }</style>
                <symbol id="a" viewBox="0 0 10 20"><box class="st0"/></symbol>
                <box fill="#ff0"/><use href="#a" width="10" height="20"/>""";
        assertPixels(draw(body), "9,9=ff0000 10,9=ffff00");
    }

    @Test
    void illustratorOpacityMaskAndDropShadow() {
        String body = """
                <style>.cls-1{mask:url(#mask);}.cls-2{filter:url(#luminosity-noclip);}
                  .cls-3{fill:red;stroke-width:0px;filter:url(#drop-shadow-1);}</style>
                <filter id="luminosity-noclip" x="0" y="-8590" width="20" height="32766"
                    color-interpolation-filters="sRGB" filterUnits="userSpaceOnUse">
                  <feFlood flood-color="#fff" result="bg"/><feBlend in="SourceGraphic" in2="bg"/></filter>
                <mask id="mask" x="0" y="-8590" width="20" height="32766" maskUnits="userSpaceOnUse">
                  <g class="cls-2"><rect width="5" height="20"/></g></mask>
                <filter id="drop-shadow-1" filterUnits="userSpaceOnUse"><feOffset dx="0" dy="7"/>
                  <feGaussianBlur result="blur" stdDeviation="0"/><feFlood flood-color="#000" flood-opacity=".75"/>
                  <feComposite in2="blur" operator="in"/><feComposite in="SourceGraphic"/></filter>
                <g class="cls-1"><polygon class="cls-3" points="0,0 20,0 20,10 -1.4e-045,10 &#9;"/></g>""";
        assertPixels(draw(body), "4,5=clear 5,5=ff0000 9,16=000000bf 9,17=clear");
    }

    @Test
    void affinityWithItsPercentSizeAndSharedImages() {
        String file = """
                <?xml version="1.0" encoding="UTF-8" standalone="no"?><!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "absent.dtd">
                <svg width="100%%" height="100%%" viewBox="0 0 8 4" version="1.1" xmlns="http://www.w3.org/2000/svg"
                    xmlns:xlink="http://www.w3.org/1999/xlink" xml:space="preserve" xmlns:serif="urn:editor"
                    style="fill-rule:evenodd;clip-rule:evenodd;stroke-linejoin:round;stroke-miterlimit:1.41421;">
                  <rect id="Artboard1" serif:id="Artboard 1" x="0" y="0" width="8" height="4" style="fill:none;"/>
                  <clipPath id="_clip1"><path d="M0,0L6,0L6,4L0,4Z" clip-rule="nonzero"/></clipPath>
                  <g clip-path="url(#_clip1)"><rect width="8" height="4" style="fill:url(#_Linear2);fill-rule:nonzero;"/>
                    <use xlink:href="#_Image3" x="0" y="0" width="0.98px" height="1px" transform="matrix(2,0,0,4,0,0)"/></g>
                  <defs><image id="_Image3" width="1px" height="1px" xlink:href="data:image/png;base64,%s"/>
                    <linearGradient id="_Linear2" x1="0" y1="0" x2="1" y2="0" gradientUnits="userSpaceOnUse"
                        gradientTransform="matrix(8,-4.89859e-16,4.89859e-16,8,0,2)">
                      <stop offset="0" style="stop-color:black;stop-opacity:1"/>
                      <stop offset="1" style="stop-color:rgb(0,160,0);stop-opacity:1"/></linearGradient></defs>
                </svg>""".formatted(Base64.getEncoder().encodeToString(png(RED)));
        assertPixels(draw(file.getBytes(UTF_8), 1), "1,1=ff0000 4,1=005a00 6,1=clear");
    }

    @Test
    void inkscapeClipsByAGroup() {
        String file = Drawings.file("""
                <clipPath id="a"><g transform="translate(5)"><rect width="2" height="20"/>
                  <g><rect x="8" width="2" height="20"/></g></g></clipPath>
                <box clip-path="url(#a)"/>""").replace("<svg", "<svg xmlns:inkscape='urn:editor' inkscape:version='1.3'");
        assertPixels(draw(file.getBytes(UTF_8), 1), "4,9=clear 5,9=000000 9,9=clear 14,9=000000");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "<feGaussianBlur stdDeviation='0.5'/>"})
    void olderInkscapeBlendsThroughAFilter(String blur) {
        String body = """
                <filter id="a">%s<feBlend mode="multiply" in2="BackgroundImage"/></filter>
                <box fill="#ff0"/><g style="opacity:0.6;filter:url(#a)"><box fill="#0ff"/></g>""";
        assertPixels(draw(body.formatted(blur)), "9,9=66ff00");
    }

    @Test
    void figmaPlusDarker() {
        String body = """
                <rect width="10" height="20" fill="#c08040"/>
                <g style="mix-blend-mode:plus-darker"><rect width="20" height="10" fill="#999"/>
                  <rect y="10" width="20" height="10" fill-opacity="0.2"/></g>""";
        assertPixels(draw(body), "5,5=5a1a00 15,5=999999 5,15=8d4d0d 15,15=00000033");
    }

    @Test
    void figmaClearStopInADisplayP3File() {
        String body = """
                <box fill="url(#a)" style=""/><linearGradient id="a" x2="20" gradientUnits="userSpaceOnUse">
                  <stop stop-color="white" style="stop-color:white;stop-color:color(display-p3 1.0000 1.0000 1.0000);stop-opacity:1;"/>
                  <stop offset="1" stop-color="white" stop-opacity="0" style="stop-color:none;stop-opacity:0;"/>
                </linearGradient>""";
        assertPixels(draw(body), "9,9=ffffff86");
    }

    @Test
    void olderFigmaAsksForABackgroundThatIsClear() {
        String body = """
                <g filter="url(#a)"><box fill="red" fill-opacity="0.4"/></g>
                <filter id="a" color-interpolation-filters="sRGB"><feFlood flood-opacity="0" result="BackgroundImageFix"/>
                  <feGaussianBlur in="BackgroundImage" stdDeviation="2"/><feComposite in2="SourceAlpha" operator="in" result="b"/>
                  <feBlend mode="plus-darker" in="SourceGraphic" in2="b"/></filter>""";
        assertPixels(draw(body), "9,9=ff000066");
    }

    @Test
    void figmaInnerShadow() {
        String body = """
                <g filter="url(#inner)"><rect x="5" y="5" width="10" height="10" fill="var(--fill-0, red)"/></g>
                <filter id="inner" x="5" y="5" width="10" height="14" filterUnits="userSpaceOnUse" color-interpolation-filters="sRGB">
                  <feFlood flood-opacity="0" result="BackgroundImageFix"/>
                  <feBlend in="SourceGraphic" in2="BackgroundImageFix" result="shape"/>
                  <feColorMatrix in="SourceAlpha" values="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 127 0" result="hardAlpha"/>
                  <feOffset dy="4"/>
                  <feComposite in2="hardAlpha" operator="arithmetic" k2="-1" k3="1"/>
                  <feColorMatrix values="0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 0 0 0 0.4 0"/>
                  <feBlend in2="shape"/>
                </filter>""";
        assertPixels(draw(body), "9,8=990066 9,9=ff0000 9,16=clear");
    }

    @Test
    void figmaAngularGradient() {
        String body = """
                <foreignObject x="0.5" y="0.5" width="18" height="18"><div xmlns="http://www.w3.org/1999/xhtml"
                  style="background:conic-gradient(from 90deg,rgba(0, 0, 0, 1) 0deg,rgba(255, 0, 0, 1) 360deg);height:100%;width:100%;opacity:1"/>
                </foreignObject>""";
        assertPixels(draw(body), "9,15=400000 3,9=800000 9,3=bf0000");
    }

    @Test
    void figmaBackgroundBlur() {
        String body = """
                <box fill="#fff"/><rect width="10" height="20"/>
                <foreignObject x="2" y="2" width="16" height="16"><div xmlns="http://www.w3.org/1999/xhtml"
                  style="backdrop-filter:blur(1px);clip-path:url(#glass);height:100%;width:100%"/></foreignObject>
                <clipPath id="glass" transform="translate(-2 -2)"><rect x="5" y="5" width="10" height="10"/></clipPath>""";
        assertPixels(draw(body), "9,5=4d4d4d 10,14=b2b2b2 9,4=000000 10,15=ffffff");
    }

    @Test
    void anImageFillWithWrappedBase64() {
        String data = Base64.getMimeEncoder(16, "\n".getBytes(UTF_8))
                .encodeToString(png(RED, BLUE))
                .replace("\n", "&#10;\n");
        String body = """
                <box fill="url(#p)"/><pattern id="p" patternContentUnits="objectBoundingBox" width="1" height="1">
                <use xlink:href="#i" transform="scale(0.5 1)"/></pattern>
                <defs><image id="i" width="2px" height="1px" xlink:href="data:img/png;base64,%s"/></defs>""";
        assertPixels(draw(body.formatted(data)), "0,0=ff0000 9,9=8c0073 19,19=0000ff");
    }

    @Test
    void aShrunkImageIsAveraged() {
        int[] stripes = IntStream.range(0, 160).map(x -> x % 8 < 2 ? RED : BLUE).toArray();
        String image = "<image width='20' height='20' preserveAspectRatio='none' href='data:;base64,%s'/>";
        assertPixels(draw(image.formatted(Base64.getEncoder().encodeToString(png(stripes)))), "9,9=4000bf");
    }

    @Test
    void linkedImagesAreDrawnAndFollowed(@TempDir Path folder) throws IOException {
        Bakery bakery = new Bakery(folder)
                .cached()
                .put("art/a.svg", Drawings.file("<image href='b.svg' width='10'/>"))
                .put("art/b.svg", Drawings.file("<image href='../my%20photo.png' width='20' height='20'/>"));
        for (int color : new int[] {RED, BLUE}) {
            byte[] baked = Files.readAllBytes(
                    bakery.put("my photo.png", png(color)).extract("art/a.svg").resolve("image.png"));
            assertPixels(
                    Images.decode(new MemoryFile("a.png", baked)), "9,9=%06x 10,9=clear".formatted(color & 0xFFFFFF));
        }
    }

    @Test
    void aLinkMayNotLeaveTheSourcesOrGoInACircle(@TempDir Path folder) throws IOException {
        Files.write(folder.resolve("private.png"), png(RED));
        Bakery bakery = new Bakery(folder)
                .put("out.svg", Drawings.file("\n<image href='../private.png'/>"))
                .put("gone.svg", Drawings.file("<image href='gone.png'/>"))
                .put("self.svg", Drawings.file("<image href='self.svg'/>"));
        assertThat(bakery.errors()).contains("out.svg:2", "'gone.png' in href leads to no file", "more than 8 deep");
    }
}
