package dev.kiln.pipeline.kinds.image.svg.dom;

import dev.kiln.pipeline.baker.SourceFile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** A file's elements, with their style sheet and the references between them. */
public final class Document {
    /** The name under which an element keeps {@code inkscape:version}. */
    static final String INKSCAPE_VERSION = "inkscape-version";

    private static final Set<String> ANIMATIONS =
            Set.of("animate", "animateColor", "animateMotion", "animateTransform", "set", "discard");

    public final SourceFile file;
    public final SvgElement root;
    final Stylesheet stylesheet;
    private final Map<String, SvgElement> byId = new HashMap<>();

    public Document(SourceFile file) {
        this.file = file;
        root = XmlReader.read(file);
        stylesheet = new Stylesheet(root);
        root.forEach(element -> {
            element.find("id").ifPresent(id -> byId.putIfAbsent(id.text(), element));
            if (ANIMATIONS.contains(element.name) || element.is("html:link")) {
                throw Vocabulary.unsupported(element);
            }
        });
    }

    public boolean isFromInkscape() {
        return root.find(INKSCAPE_VERSION).isPresent();
    }

    /** The element at an address such as {@code #glow}, if there is one. */
    public Optional<SvgElement> find(CssValue address) {
        if (!address.text().startsWith("#")) {
            throw address.refusal("refers to another file", "copy what it refers to into this one");
        }
        return Optional.ofNullable(byId.get(address.text().substring(1)))
                .or(() ->
                        Optional.ofNullable(byId.get(Urls.decode(address.text().substring(1)))));
    }

    /**
     * A gradient or pattern, completed with the attributes and children that it takes from those that its {@code href}
     * leads to.
     */
    public Template template(SvgElement first, Set<String> kinds) {
        List<SvgElement> chain = new ArrayList<>();
        Optional<SvgElement> next = Optional.of(first);
        while (next.isPresent() && kinds.contains(next.get().name)) {
            if (chain.contains(next.get())) {
                throw first.refusal("<" + first.name + "> refers to itself", "remove its href");
            }
            chain.add(next.get());
            next = next.get().find("href").flatMap(this::find);
        }
        Map<String, String> attributes = new LinkedHashMap<>();
        for (SvgElement link : chain) {
            link.attributes.forEach((name, value) -> {
                if (link.is(first.name) || name.matches("gradientUnits|gradientTransform|spreadMethod")) {
                    attributes.putIfAbsent(name, value);
                }
            });
        }
        SvgElement owner = chain.stream()
                .filter(link ->
                        link.children.stream().anyMatch(child -> child.is("stop") || !Vocabulary.drawsNothing(child)))
                .findFirst()
                .orElse(first);
        return new Template(new SvgElement(first.name, null, first.where, attributes), owner);
    }

    /**
     * @param merged holds the attributes
     * @param owner holds the children
     */
    public record Template(SvgElement merged, SvgElement owner) {}
}
