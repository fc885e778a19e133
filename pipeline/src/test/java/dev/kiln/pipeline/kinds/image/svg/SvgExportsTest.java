package dev.kiln.pipeline.kinds.image.svg;

import static dev.kiln.pipeline.kinds.image.svg.Drawings.assertPixels;
import static dev.kiln.pipeline.kinds.image.svg.Drawings.draw;
import static dev.kiln.pipeline.kinds.image.svg.Drawings.png;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.pipeline.baker.MemoryFile;
import dev.kiln.pipeline.kinds.image.Images;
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
