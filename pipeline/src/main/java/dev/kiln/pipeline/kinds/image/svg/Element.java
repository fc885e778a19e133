package dev.kiln.pipeline.kinds.image.svg;

import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.baker.Location;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** An XML element. It is compared by identity. */
final class Element {
    /** SVG's elements have their bare names, XHTML's start with {@code html:}, and all others with {@code other:}. */
    final String name;

    final @Nullable Element parent;
    final Location where;

    /** The attributes in no namespace, {@code xlink:href} as {@code href}, and {@link Document#INKSCAPE_VERSION}. */
    final Map<String, String> attributes;

    final List<Element> children = new ArrayList<>();
    final StringBuilder text = new StringBuilder(0);

    /** The place among the parent's children. */
    final int index;

    Element(String name, @Nullable Element parent, Location where, Map<String, String> attributes) {
        this.name = name;
        this.parent = parent;
        this.where = where;
        this.attributes = attributes;
        index = parent == null ? 0 : parent.children.size();
        if (parent != null) {
            parent.children.add(this);
        }
    }

    boolean is(String other) {
        return name.equals(other);
    }

    /** An attribute, unless it is missing or blank. */
    Optional<Value> find(String attribute) {
        String written = attributes.get(attribute);
        return written == null || written.isBlank()
                ? Optional.empty()
                : Optional.of(new Value(attribute, written.strip(), where));
    }

    Value get(String attribute, String initial) {
        return find(attribute).orElseGet(() -> new Value(attribute, initial, where));
    }

    double number(String attribute, double initial) {
        return find(attribute).map(Value::number).orElse(initial);
    }

    /** One of the words, of which the first is the default. */
    String choice(String attribute, String... words) {
        Value value = get(attribute, words[0]);
        if (!Arrays.asList(words).contains(value.text())) {
            throw value.unsupported(Arrays.asList(words));
        }
        return value.text();
    }

    /** Whether an attribute such as {@code maskUnits} makes lengths fractions of the bounding box. */
    boolean hasBoxUnits(String attribute, boolean initially) {
        return find(attribute).isEmpty()
                ? initially
                : choice(attribute, "objectBoundingBox", "userSpaceOnUse").equals("objectBoundingBox");
    }

    boolean hasText() {
        return !text.toString().isBlank() || children.stream().anyMatch(Element::hasText);
    }

    /** This element and all below it, in the file's order. */
    void forEach(Consumer<Element> action) {
        action.accept(this);
        children.forEach(child -> child.forEach(action));
    }

    BakeException refusal(String problem, String remedy) {
        return new BakeException(where, problem, remedy);
    }
}
