package dev.kiln.pipeline.kinds.image.svg.dom;

import dev.kiln.pipeline.baker.BakeException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;

/** Lists the supported attributes, properties and keywords. A drawn element that has any other is refused. */
public final class Vocabulary {
    /** @param keywords all values that are drawn rightly, or none if the reader of the value decides */
    record Property(boolean inherited, String initial, List<String> keywords) {}

    /** The properties that change the picture. Each has its initial value, then the other keywords that it may have. */
    private static final Map<String, Property> PROPERTIES = properties("""
            clip-rule nonzero evenodd
            color black
            color-interpolation srgb auto
            color-interpolation-filters linearrgb srgb auto
            fill black
            fill-opacity 1
            fill-rule nonzero evenodd
            font-size 16
            image-rendering auto optimizequality smooth high-quality optimizespeed pixelated crisp-edges
            marker-end none
            marker-mid none
            marker-start none
            paint-order normal
            shape-rendering auto geometricprecision crispedges optimizespeed
            stroke none
            stroke-dasharray none
            stroke-dashoffset 0
            stroke-linecap butt round square
            stroke-linejoin miter round bevel
            stroke-miterlimit 4
            stroke-opacity 1
            stroke-width 1
            visibility visible hidden collapse
            """, """
            background-color transparent
            clip auto auto
            clip-path none
            display inline block inline-block flex inline-flex grid table list-item none
            filter none
            flood-color black
            flood-opacity 1
            isolation auto isolate
            lighting-color white
            mask none
            mask-type luminance alpha
            mix-blend-mode normal
            opacity 1
            overflow visible auto hidden scroll clip
            stop-color black
            stop-opacity 1
            transform none
            transform-box view-box fill-box
            transform-origin 0
            vector-effect none non-scaling-stroke
            """);

    /** Browsers take these from style sheets only, and pass over an attribute of the same name. */
    private static final Set<String> NOT_ATTRIBUTES =
            words("background background-color font isolation marker mix-blend-mode transform-box");

    /** The attributes that are read. On an element that has no use for one, it means nothing. */
    private static final Set<String> ATTRIBUTES = words("""
            amplitude azimuth baseFrequency bias class clipPathUnits cx cy d diffuseConstant divisor dx dy edgeMode
            elevation exponent filterUnits fr fx fy gradientTransform gradientUnits height href id in in2 intercept k1 k2 k3
            k4 kernelMatrix limitingConeAngle markerHeight markerUnits markerWidth maskContentUnits maskUnits mode
            numOctaves offset operator order orient pathLength patternContentUnits patternTransform patternUnits points
            pointsAtX pointsAtY pointsAtZ preserveAlpha preserveAspectRatio primitiveUnits r radius refX refY
            requiredExtensions result rx ry scale seed slope specularConstant specularExponent spreadMethod stdDeviation
            stitchTiles style surfaceScale systemLanguage tableValues targetX targetY type values viewBox width x x1 x2
            xChannelSelector y y1 y2 yChannelSelector z
            """);

    /** Attributes and properties that change no still picture: hints, what concerns text or a page, and editors' notes. */
    private static final Pattern INERT = Pattern.compile("""
            (data|aria|font|text|glyph|word|letter|line|list|solid|transition|margin|inkscape|-inkscape|-webkit-text)(-.*)?
            | on[a-z]+ | --.* | (-\\w+-)?user-select | .*-baseline | baseline-shift | white-space(-.*)? | writing-mode
            | direction | unicode-bidi | kerning | block-progression | inline-size | shape-(inside|padding|margin|subtract)
            | enable-background | color-(profile|rendering|scheme) | buffered-rendering | will-change | pointer-events | cursor
            | vertical-align | max-width | position | top | left | flex(-.*)? | touch-action
            | version | baseProfile | zoomAndPan | content(Script|Style)Type | externalResourcesRequired | requiredFeatures
            | filterRes | blend | role | focusable | tabindex | lang | name | label | title | alt | target | rel | content | t | p-id
            """, Pattern.COMMENTS);

    /** The elements that draw nothing where they stand. */
    private static final Set<String> DEFINITIONS = words("""
            clipPath color-profile cursor defs desc filter font font-face hatch linearGradient marker mask meshgradient
            metadata pattern radialGradient script solidcolor stop style symbol title view
            """);

    private Vocabulary() {}

    private static Set<String> words(String text) {
        return Set.of(text.strip().split("\\s+"));
    }

    private static Map<String, Property> properties(String inherited, String others) {
        Map<String, Property> all = new HashMap<>();
        for (String table : List.of(inherited, others)) {
            for (String line : table.split("\n")) {
                List<String> words = List.of(line.split(" "));
                List<String> keywords =
                        words.stream().skip(words.size() > 2 ? 1 : 2).distinct().toList();
                all.put(words.get(0), new Property(table.equals(inherited), words.get(1), keywords));
            }
        }
        return Map.copyOf(all);
    }

    static Property property(String name) {
        return Objects.requireNonNull(PROPERTIES.get(name), name);
    }

    static boolean isProperty(String name) {
        return PROPERTIES.containsKey(name);
    }

    static boolean isPresentationAttribute(String name) {
        return isProperty(name) && !NOT_ATTRIBUTES.contains(name);
    }

    static boolean isAttribute(String name) {
        return ATTRIBUTES.contains(name) || isProperty(name) || NOT_ATTRIBUTES.contains(name) || isInert(name);
    }

    static boolean isInert(String name) {
        return INERT.matcher(name).matches();
    }

    public static boolean drawsNothing(SvgElement element) {
        return DEFINITIONS.contains(element.name) || element.name.contains(":");
    }

    /** Makes the error for an element that is not supported in its place. */
    public static BakeException unsupported(SvgElement element) {
        return element.refusal("<" + element.name + "> is not supported here", CssValue.REMEDY);
    }
}
