package dev.kiln.pipeline.kinds.image.svg.dom;

import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.baker.Location;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.htmlunit.cssparser.dom.AbstractCSSRuleImpl;
import org.htmlunit.cssparser.dom.CSSMediaRuleImpl;
import org.htmlunit.cssparser.dom.CSSRuleListImpl;
import org.htmlunit.cssparser.dom.CSSStyleDeclarationImpl;
import org.htmlunit.cssparser.dom.CSSStyleRuleImpl;
import org.htmlunit.cssparser.dom.MediaListImpl;
import org.htmlunit.cssparser.dom.Property;
import org.htmlunit.cssparser.parser.CSSException;
import org.htmlunit.cssparser.parser.CSSOMParser;
import org.htmlunit.cssparser.parser.CSSParseException;
import org.htmlunit.cssparser.parser.InputSource;
import org.htmlunit.cssparser.parser.Locatable;
import org.htmlunit.cssparser.parser.media.MediaQuery;
import org.htmlunit.cssparser.parser.selector.Selector;
import org.htmlunit.cssparser.util.ThrowCssExceptionErrorHandler;

/** A file's CSS, and the cascade that decides which declarations an element gets. */
final class Stylesheet {
    /**
     * The parser rejects a slash in an unknown function, so it becomes a comma, which {@link CssColors} reads the same
     * way.
     */
    private static final Pattern COLOR_SLASH = Pattern.compile("(color\\([^()/]*+)/");

    /** Illustrator and Inkscape write properties with no value, which the parser rejects. */
    private static final Pattern NO_VALUE = Pattern.compile("(?<=[{;])(\\s*+)[a-z][a-z-]*+: *+(?=;)");

    private static final Comparator<Rule> BY_PRIORITY = Comparator.comparing(
                    (Rule rule) -> rule.selector.getSelectorSpecificity())
            .thenComparing(Rule::order);

    private record Declaration(CssValue value, boolean important) {}

    private record Rule(Selector selector, int order, List<Declaration> declarations, Location where) {}

    private final CSSOMParser parser = new CSSOMParser();

    /**
     * The rules, indexed by a class that their subject must have, or else by "". Illustrator writes thousands of
     * classes.
     */
    private final Map<String, List<Rule>> rules = new HashMap<>();

    private final Map<SvgElement, Map<String, CssValue>> cascaded = new IdentityHashMap<>();
    private final boolean blendsByAttribute;
    private int count;

    Stylesheet(SvgElement root) {
        blendsByAttribute = hasIllustratorBlend(root, false);
        // Every error is fatal, because the parser skips some valid CSS, and after an error it skips more than a
        // browser does.
        parser.setErrorHandler(ThrowCssExceptionErrorHandler.INSTANCE);
        root.forEach(element -> {
            if ((element.is("style") || element.is("html:style"))
                    && element.get("type", "text/css").is("text/css")) {
                add(element);
            }
        });
    }

    /**
     * Whether Illustrator wrote a blend mode as an attribute, which browsers ignore. Its files are recognised by an
     * {@code isolation} attribute on the same element or around it.
     */
    private static boolean hasIllustratorBlend(SvgElement element, boolean isolated) {
        boolean inside = isolated || element.find("isolation").isPresent();
        return inside && element.find("mix-blend-mode").isPresent()
                || element.children.stream().anyMatch(child -> hasIllustratorBlend(child, inside));
    }

    private void add(SvgElement style) {
        try {
            if (applies(
                    new MediaListImpl(
                            parser.parseMedia(style.get("media", "all").text())),
                    style.where)) {
                InputSource source = new InputSource(new StringReader(readable(style.text.toString())));
                add(parser.parseStyleSheet(source, null).getCssRules(), style.where);
            }
        } catch (CSSException | IOException e) {
            throw new BakeException(
                    e instanceof CSSParseException at ? below(style.where, at.getLineNumber()) : style.where,
                    "this CSS is malformed, or uses nested rules, namespaces or other syntax that is not supported",
                    "mend it, or export the image with presentation attributes");
        }
    }

    private void add(CSSRuleListImpl list, Location start) {
        for (AbstractCSSRuleImpl any : list.getRules()) {
            Location where = below(start, any);
            if (any instanceof CSSStyleRuleImpl rule) {
                List<Declaration> declarations = declarations(rule.getStyle(), start);
                for (Selector selector : rule.getSelectors()) {
                    rules.computeIfAbsent(Selectors.requiredClass(selector), key -> new ArrayList<>())
                            .add(new Rule(selector, count++, declarations, where));
                }
            } else if (any instanceof CSSMediaRuleImpl media) {
                if (applies(media.getMediaList(), where)) {
                    add(media.getCssRules(), start);
                }
            } else {
                String name = any.getCssText().split("[\\s{(\"';]", 2)[0];
                // Fonts and key frames do nothing until text or an animation uses them, and those are refused.
                if (!name.matches("@(charset|page|font-face|(-\\w+-)?keyframes)")) {
                    throw new BakeException(where, name + " is not supported", "write plain rules in its place");
                }
            }
        }
    }

    /**
     * Evaluates media queries for a screen with a light theme. Nothing else is known of where the picture will be
     * shown.
     */
    private static boolean applies(MediaListImpl queries, Location where) {
        boolean any = queries.getLength() == 0;
        for (int i = 0; i < queries.getLength(); i++) {
            MediaQuery query = queries.mediaQuery(i);
            boolean holds = query.getMedia() == null || query.getMedia().matches("(?i)all|screen");
            for (Property feature : query.getProperties()) {
                if (!feature.getName().equals("prefers-color-scheme") || feature.getValue() == null) {
                    throw new CssValue("@media", feature.getName(), where).unsupported();
                }
                holds &= feature.getValue().getCssText().equals("light");
            }
            any |= holds != query.isNot();
        }
        return any;
    }

    /** What is declared for an element itself, by property. */
    Map<String, CssValue> declared(SvgElement element) {
        return cascaded.computeIfAbsent(element, this::cascade);
    }

    private Map<String, CssValue> cascade(SvgElement element) {
        Map<String, CssValue> declared = new LinkedHashMap<>();
        for (String name : element.attributes.keySet()) {
            if (Vocabulary.isPresentationAttribute(name)
                    || blendsByAttribute && name.matches("isolation|mix-blend-mode")) {
                element.find(name).ifPresent(value -> declared.put(name, value));
            }
        }
        List<Declaration> all = new ArrayList<>();
        Stream.concat(Stream.of(""), Selectors.words(element.get("class", "").text()).stream())
                .flatMap(key -> rules.getOrDefault(key, List.of()).stream())
                .filter(rule -> new Selectors(rule.where).matches(rule.selector, element))
                .sorted(BY_PRIORITY)
                .forEach(rule -> all.addAll(rule.declarations));
        element.find("style").ifPresent(style -> all.addAll(inline(style)));
        all.sort(Comparator.comparing(Declaration::important));
        for (Declaration declaration : all) {
            List<String> names =
                    switch (declaration.value.name()) {
                        case "marker" -> List.of("marker-start", "marker-mid", "marker-end");
                        case "background" -> List.of("background-color");
                        // Figma gives a transparent stop this invalid colour, and puts the real one in the attribute.
                        case "stop-color" -> declaration.value.is("none") ? List.of() : List.of("stop-color");
                        default -> List.of(declaration.value.name());
                    };
            names.forEach(name -> declared.put(name, declaration.value));
        }
        return declared;
    }

    private List<Declaration> inline(CssValue style) {
        Optional<List<Declaration>> whole = parsed(style);
        if (whole.isPresent()) {
            return whole.get();
        }
        List<CssValue> pieces =
                Stream.of(style.text().split(";")).map(style::with).toList();
        if (pieces.size() > 1) {
            return pieces.stream().flatMap(piece -> inline(piece).stream()).toList();
        }
        // Inkscape writes empty values, and names of fonts that are no CSS.
        String[] sides = style.text().split(":", 2);
        if (sides.length == 2 && (sides[1].isBlank() || Vocabulary.isInert(sides[0].strip()))) {
            return List.of();
        }
        throw style.unsupported();
    }

    /**
     * Parses a style attribute. The parser stops silently at some errors, so a sentinel declaration shows whether it
     * reached the end.
     */
    private Optional<List<Declaration>> parsed(CssValue style) {
        try {
            List<Declaration> all =
                    declarations(parser.parseStyleDeclaration(readable(style.text()) + ";--end:0"), style.where());
            return !all.isEmpty() && all.remove(all.size() - 1).value.name().equals("--end")
                    ? Optional.of(all)
                    : Optional.empty();
        } catch (CSSException | IOException e) {
            return Optional.empty();
        }
    }

    private static String readable(String css) {
        return COLOR_SLASH.matcher(NO_VALUE.matcher(css).replaceAll("$1")).replaceAll("$1,");
    }

    private static List<Declaration> declarations(CSSStyleDeclarationImpl block, Location start) {
        List<Declaration> declarations = new ArrayList<>();
        for (Property property : block.getProperties()) {
            String name = property.getName();
            String text = property.getValue() == null ? "" : property.getValue().getCssText();
            CssValue value = new CssValue(
                    name.startsWith("--") ? name : name.toLowerCase(Locale.ROOT), text, below(start, property));
            declarations.add(new Declaration(value, property.isImportant()));
        }
        return declarations;
    }

    private static Location below(Location start, Locatable part) {
        return part.getLocator() == null
                ? start
                : below(start, part.getLocator().getLineNumber());
    }

    private static Location below(Location start, int line) {
        return start.file().at(start.line() + Math.max(0, line - 1), 0);
    }
}
