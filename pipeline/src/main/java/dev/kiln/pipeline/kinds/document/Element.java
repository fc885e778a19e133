package dev.kiln.pipeline.kinds.document;

import dev.kiln.pipeline.baker.Location;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * An element of an XML document.
 *
 * @param text the characters directly inside it
 */
public record Element(
        String name, Map<String, String> attributes, List<Element> children, String text, Location where) {
    /** The children that are called {@code name}. */
    public List<Element> all(String name) {
        return children.stream().filter(child -> child.name.equals(name)).toList();
    }

    /** The first child that is called {@code name}. */
    public Optional<Element> first(String name) {
        return children.stream().filter(child -> child.name.equals(name)).findFirst();
    }
}
