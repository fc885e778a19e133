package dev.kiln.pipeline.kinds.image.svg;

import dev.kiln.pipeline.baker.SourceFile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** A file's elements, with their style sheet and the references between them. */
final class Document {
    /** The name under which an element keeps {@code inkscape:version}. */
    static final String INKSCAPE_VERSION = "inkscape-version";

    private static final Set<String> ANIMATIONS =
            Set.of("animate", "animateColor", "animateMotion", "animateTransform", "set", "discard");

    final SourceFile file;
    final Element root;
    final Stylesheet stylesheet;
    private final Map<String, Element> byId = new HashMap<>();

    Document(SourceFile file) {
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

    boolean isFromInkscape() {
        return root.find(INKSCAPE_VERSION).isPresent();
    }

    /** The element at an address such as {@code #glow}, if there is one. */
    Optional<Element> find(Value address) {
        if (!address.text().startsWith("#")) {
            throw address.refusal("refers to another file", "copy what it refers to into this one");
        }
        return Optional.ofNullable(byId.get(address.text().substring(1)))
                .or(() -> Optional.ofNullable(
                        byId.get(Addresses.decode(address.text().substring(1)))));
    }

    /**
     * A gradient or pattern, completed with the attributes and children that it takes from those that its {@code href}
     * leads to.
     */
    Template template(Element first, Set<String> kinds) {
        List<Element> chain = new ArrayList<>();
        Optional<Element> next = Optional.of(first);
        while (next.isPresent() && kinds.contains(next.get().name)) {
            if (chain.contains(next.get())) {
                throw first.refusal("<" + first.name + "> refers to itself", "remove its href");
            }
            chain.add(next.get());
            next = next.get().find("href").flatMap(this::find);
        }
        Map<String, String> attributes = new LinkedHashMap<>();
        for (Element link : chain) {
            link.attributes.forEach((name, value) -> {
                if (link.is(first.name) || name.matches("gradientUnits|gradientTransform|spreadMethod")) {
                    attributes.putIfAbsent(name, value);
                }
            });
        }
        Element owner = chain.stream()
                .filter(link ->
                        link.children.stream().anyMatch(child -> child.is("stop") || !Vocabulary.drawsNothing(child)))
                .findFirst()
                .orElse(first);
        return new Template(new Element(first.name, null, first.where, attributes), owner);
    }

    /**
     * @param merged holds the attributes
     * @param owner holds the children
     */
    record Template(Element merged, Element owner) {}
}
