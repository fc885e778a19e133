package dev.kiln.pipeline.kinds.image.svg;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.internal.baker.MemoryFile;
import dev.kiln.pipeline.kinds.image.Artwork;
import dev.kiln.pipeline.kinds.image.formats.Images;
import dev.kiln.testing.fuzz.Subject;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Map;
import java.util.stream.Collectors;

/** SVG files, which are read and drawn. */
public final class SvgFuzzing implements Subject {
    private static final long LARGE = 1 << 12;

    private static final Map<String, String> BODIES =
            Map.of("shapes", """
            <g transform="rotate(10 5 5) skewX(4) scale(0.9)" stroke="red" stroke-width="1.5" stroke-linejoin="round">
            <path d="M1 1h4v3l2 2c1 0 2 1 2 2s1 1 2 0q1 1 2 0t2 2a3 2 20 1 0 2 2z" pathLength="40" stroke-dasharray="2 1"
              stroke-dashoffset="1" marker-mid="url(#m)" fill-rule="evenodd"/>
            <rect x="2" y="10%" width="1em" height="3mm" rx="1" vector-effect="non-scaling-stroke" stroke-miterlimit="4"/>
            <circle cx="5" cy="15" r="3"/><ellipse rx="4" ry="2"/><polygon points="1 2 8 9 3 7"/><line x2="9" y2="4"/></g>
            <marker id="m" viewBox="0 0 4 4" refX="2" markerWidth="2" orient="auto"><circle r="2" fill="context-stroke"/></marker>""", "paints", """
            <linearGradient id="l" x2="0.5" spreadMethod="reflect"><stop offset="0.2" stop-color="#f00"/>
            <stop offset="1" stop-opacity="0.5"/></linearGradient>
            <radialGradient id="r" href="#l" r="0.6" fx="0.3" fr="0.1" gradientTransform="matrix(1 0 0.2 1 0 0)"/>
            <pattern id="p" width="3" height="2" patternUnits="userSpaceOnUse" patternTransform="scale(1.2)" viewBox="0 0 20 20">
            <box fill="url(#l)"/></pattern><box fill="url(#p)" stroke="url(#r)" stroke-width="4"/>
            <image x="1" width="8" height="6" preserveAspectRatio="xMinYMax slice" href="data:image/png;base64,PNG"/>
            <foreignObject width="9" height="9"><div xmlns="http://www.w3.org/1999/xhtml"
              style="background:conic-gradient(from 90deg,red 0deg,blue 360deg);height:100%;width:100%"/></foreignObject>""", "styles", """
            <style>g > .a:not(#b):nth-child(2n + 1), [x="1"] { fill: var(--c, hsl(20 50% 50%)) !important; opacity: 0.5 }
            @media screen { use { transform: translate(2px, 1px); transform-origin: 50% 2px; mix-blend-mode: hue } }</style>
            <symbol id="s" viewBox="0 0 30 20"><g style="--c: color(display-p3 1 0 0 / 0.5)"><box class="a"/></g></symbol>
            <clipPath id="c" clipPathUnits="objectBoundingBox"><circle r="0.9"/></clipPath>
            <mask id="k" x="0.1" width="0.8"><box fill="rgb(200, 100, 50)"/></mask>
            <switch><use href="#s" width="15" height="12" clip-path="url(#c)" mask="url(#k)"/></switch>
            <svg x="1" width="9" height="9"><box style="filter: blur(1px) drop-shadow(1px 1px red) sepia(0.5)"/></svg>""", "filters", """
            <filter id="f" x="-0.1" width="1.2"><feTurbulence baseFrequency="0.2" numOctaves="2" seed="3" stitchTiles="stitch" result="n"/>
            <feDisplacementMap in="SourceGraphic" in2="n" scale="3"/><feGaussianBlur stdDeviation="1 2"/><feMorphology radius="1"/>
            <feOffset dx="1" x="2" width="9" height="8"/><feTile/><feConvolveMatrix order="2" targetX="1" kernelMatrix="1 2 0 1"/>
            <feSpecularLighting surfaceScale="2" specularExponent="4"><feSpotLight x="3" z="9" limitingConeAngle="40"/></feSpecularLighting>
            <feComposite in2="n" operator="arithmetic" k2="1" k3="0.5"/><feColorMatrix type="hueRotate" values="30"/>
            <feComponentTransfer><feFuncR type="table" tableValues="0 1 0.5"/><feFuncA type="gamma" exponent="2"/></feComponentTransfer>
            <feDropShadow dx="1" stdDeviation="1"/><feBlend in2="n" mode="screen"/><feMerge><feMergeNode in="n"/><feMergeNode/></feMerge>
            </filter><circle cx="9" cy="9" r="7" filter="url(#f)" transform="rotate(5)"/>""", "regions", """
            <filter id="f" filterUnits="userSpaceOnUse" x="-1e6" y="-1e6" width="2e6" height="2e6">
            <feImage href="#b" x="1" y="2" width="5" height="4"/><feTile/><feConvolveMatrix kernelMatrix="1 0 1 0 2 0 1 0 1" edgeMode="wrap"/>
            <feOffset dx="3" dy="2"/><feMorphology operator="dilate" radius="1 2"/><feDropShadow dx="2" dy="1" stdDeviation="3"/></filter>
            <box id="b" fill="teal"/><circle r="9" filter="url(#f)" transform="scale(1 0.9)"/>
            <foreignObject width="9" height="9"><div xmlns="http://www.w3.org/1999/xhtml"
              style="backdrop-filter:blur(2px);height:100%;width:100%"/></foreignObject>""");

    @Override
    public Map<String, byte[]> samples(Path folder) {
        String png = Base64.getEncoder().encodeToString(Drawings.png(0xFFFF0000, 0x800000FF));
        return BODIES.entrySet().stream()
                .collect(Collectors.toMap(body -> body.getKey() + ".svg", body -> Drawings.file(
                                body.getValue().replace("PNG", png))
                        .getBytes(UTF_8)));
    }

    @Override
    public boolean accepts(String name, byte[] bytes) {
        try {
            Artwork artwork = Images.read(new MemoryFile(name, bytes), 1);
            if (artwork.size().area() <= LARGE) {
                artwork.frame(0);
            }
            return true;
        } catch (BakeException refusal) {
            return false;
        }
    }
}
