package dev.kiln.pipeline.kinds.image.svg.dom;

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
public final class SvgElement {
    /** SVG's elements have their bare names, XHTML's start with {@code html:}, and all others with {@code other:}. */
    public final String name;

    public final @Nullable SvgElement parent;
    public final Location where;

    /** The attributes in no namespace, {@code xlink:href} as {@code href}, and {@link Document#INKSCAPE_VERSION}. */
    public final Map<String, String> attributes;

    public final List<SvgElement> children = new ArrayList<>();
    public final StringBuilder text = new StringBuilder(0);

    /** The place among the parent's children. */
    public final int index;

    public SvgElement(String name, @Nullable SvgElement parent, Location where, Map<String, String> attributes) {
        this.name = name;
        this.parent = parent;
        this.where = where;
        this.attributes = attributes;
        index = parent == null ? 0 : parent.children.size();
        if (parent != null) {
            parent.children.add(this);
        }
    }

    public boolean is(String other) {
        return name.equals(other);
    }

    /** An attribute, unless it is missing or blank. */
    public Optional<CssValue> find(String attribute) {
        String written = attributes.get(attribute);
        return written == null || written.isBlank()
                ? Optional.empty()
                : Optional.of(new CssValue(attribute, written.strip(), where));
    }

    public CssValue get(String attribute, String initial) {
        return find(attribute).orElseGet(() -> new CssValue(attribute, initial, where));
    }

    public double number(String attribute, double initial) {
        return find(attribute).map(CssValue::number).orElse(initial);
    }

    /** Reads an attribute that must be one of the words. The first word is the default. */
    public String choice(String attribute, String... words) {
        CssValue value = get(attribute, words[0]);
        if (!Arrays.asList(words).contains(value.text())) {
            throw value.unsupported(Arrays.asList(words));
        }
        return value.text();
    }

    /** Whether an attribute such as {@code maskUnits} makes lengths fractions of the bounding box. */
    public boolean hasBoxUnits(String attribute, boolean initially) {
        return find(attribute).isEmpty()
                ? initially
                : choice(attribute, "objectBoundingBox", "userSpaceOnUse").equals("objectBoundingBox");
    }

    public boolean hasText() {
        return !text.toString().isBlank() || children.stream().anyMatch(SvgElement::hasText);
    }

    /** This element and all below it, in the file's order. */
    public void forEach(Consumer<SvgElement> action) {
        action.accept(this);
        children.forEach(child -> child.forEach(action));
    }

    public BakeException refusal(String problem, String remedy) {
        return new BakeException(where, problem, remedy);
    }
}
