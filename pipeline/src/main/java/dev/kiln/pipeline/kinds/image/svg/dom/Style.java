package dev.kiln.pipeline.kinds.image.svg.dom;

import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.kinds.image.svg.dom.CssValue.Quantity;
import java.awt.Color;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An element in the place where it is drawn, which decides what it inherits and what its percentages mean.
 *
 * @param context the marked shape or the {@code <use>} that {@code context-fill} and {@code context-stroke} mean
 * @param viewport the size that percentages refer to
 */
public record Style(
        Document document,
        SvgElement element,
        @Nullable Style parent,
        @Nullable Style context,
        Rectangle2D viewport) {
    /** The axis that a length is measured along. */
    public enum Axis {
        X,
        Y,
        DIAGONAL
    }

    public Style child(SvgElement child) {
        return new Style(document, child, this, context, viewport);
    }

    /**
     * Returns the style of a mask, a gradient or the like, which inherits from its own ancestors and not from where it
     * is used.
     */
    public Style of(SvgElement definition) {
        return new Style(
                document, definition, definition.parent == null ? null : of(definition.parent), null, viewport);
    }

    /**
     * Finds the element that a property such as {@code mask} refers to. As in a browser, a broken reference is ignored.
     */
    public Optional<Style> target(String property, String kind) {
        CssValue value = get(property);
        return value.is("none")
                ? Optional.empty()
                : document.find(value.url()).filter(found -> found.is(kind)).map(this::of);
    }

    public Style within(Rectangle2D newViewport) {
        return new Style(document, element, parent, context, newViewport);
    }

    public Style inContext(Style newContext) {
        return new Style(document, element, parent, newContext, viewport);
    }

    /** Refuses each attribute, property and keyword that is not in the {@link Vocabulary}. */
    public Style checked() {
        for (String name : element.attributes.keySet()) {
            if (!Vocabulary.isAttribute(name)) {
                throw element.refusal(
                        "the attribute " + name + " of <" + element.name + "> is not supported",
                        "correct its name or " + CssValue.REMEDY);
            }
        }
        declared().forEach((name, value) -> {
            boolean fillsPage = parent == null
                    && name.matches("width|height")
                    && value.text().matches("100%|auto");
            if (!Vocabulary.isProperty(name) && !Vocabulary.isInert(name) && !fillsPage) {
                throw new BakeException(
                        value.where(),
                        "the property " + name + " is not supported",
                        "correct its name or " + CssValue.REMEDY);
            } else if (Vocabulary.isProperty(name)
                    && !Vocabulary.property(name).keywords().isEmpty()) {
                keyword(name);
            }
        });
        return this;
    }

    /** Refuses properties whose effect on this kind of element differs between browsers, or from the specification. */
    public Style without(String... properties) {
        for (String name : properties) {
            CssValue value = get(name);
            boolean matters = name.equals("display")
                    ? value.is("none")
                    : !value.is(Vocabulary.property(name).initial());
            if (matters) {
                throw value.refusal("is not supported on <" + element.name + ">", "remove it, or put it on a group");
            }
        }
        return this;
    }

    public Map<String, CssValue> declared() {
        return document.stylesheet.declared(element);
    }

    /** A property's value, and the style that declares it, whose font size its lengths refer to. */
    private record Found(CssValue value, Style owner) {}

    private Found find(String name) {
        Vocabulary.Property property = Vocabulary.property(name);
        for (Style style = this; style != null; style = style.parent) {
            CssValue value = style.declared().get(name);
            value = value == null ? null : Variables.substitute(style, value);
            if (value == null || value.is("unset") || name.equals("color") && value.is("currentcolor")) {
                if (!property.inherited()) {
                    break;
                }
            } else if (value.is("initial")) {
                break;
            } else if (!value.is("inherit")) {
                return new Found(value, style);
            }
        }
        return new Found(new CssValue(name, property.initial(), element.where), this);
    }

    public CssValue get(String name) {
        return find(name).value;
    }

    /** A property's keyword in lower case. */
    public String keyword(String name) {
        CssValue value = get(name);
        List<String> known = Vocabulary.property(name).keywords();
        if (!known.contains(value.keyword())) {
            throw value.unsupported(known);
        }
        return value.keyword();
    }

    /** The colour of a property such as {@code stop-color}, with the opacity of another multiplied in. */
    public Color color(String name, String opacity) {
        return CssColors.faded(color(get(name)), get(opacity).share());
    }

    public Color color(CssValue value) {
        return CssColors.parse(value.is("currentcolor") ? get("color") : value);
    }

    /** The lengths of a property such as {@code stroke-width}. */
    public double[] lengths(String name) {
        Found found = find(name);
        return found.value.quantities().stream()
                .mapToDouble(quantity -> found.owner.pixels(quantity, size(Axis.DIAGONAL)))
                .toArray();
    }

    /** The length in an attribute, which is 0 if that is missing. */
    public double length(String attribute, Axis axis) {
        return length(element.get(attribute, "0"), axis);
    }

    public double length(CssValue value, Axis axis) {
        return pixels(value.quantity(), size(axis));
    }

    /** A length in user units or, in the units of a bounding box, a fraction of it. */
    public double length(CssValue value, Axis axis, boolean boxUnits) {
        return pixels(value.quantity(), boxUnits ? 1 : size(axis));
    }

    /** The rectangle of a mask, filter or pattern, in user units. */
    public Rectangle2D region(
            SvgElement source, boolean boxUnits, Rectangle2D box, String initialStart, String initialSize) {
        Rectangle2D region = new Rectangle2D.Double(
                length(source.get("x", initialStart), Axis.X, boxUnits),
                length(source.get("y", initialStart), Axis.Y, boxUnits),
                Math.max(0, length(source.get("width", initialSize), Axis.X, boxUnits)),
                Math.max(0, length(source.get("height", initialSize), Axis.Y, boxUnits)));
        return boxUnits ? Boxes.mapped(region, Transforms.unitSquareTo(box)) : region;
    }

    public double pixels(Quantity length, double whole) {
        return length.number()
                * switch (length.unit()) {
                    case "", "px" -> 1;
                    case "%" -> whole / 100;
                    case "in" -> 96;
                    case "cm" -> 96 / 2.54;
                    case "mm" -> 96 / 25.4;
                    case "q" -> 96 / 101.6;
                    case "pt" -> 96 / 72.0;
                    case "pc" -> 16;
                    case "em" -> fontSize();
                    // What CSS prescribes where there is no font to measure.
                    case "ex" -> fontSize() / 2;
                    default -> throw length.source().unsupported();
                };
    }

    private double fontSize() {
        double inherited = parent == null ? 16 : parent.fontSize();
        CssValue shorthand = declared().get("font");
        if (shorthand != null) {
            throw shorthand.refusal("is not supported together with lengths in em", "write font-size in its place");
        }
        Found found = find("font-size");
        if (found.owner != this) {
            return inherited;
        }
        Quantity size = found.value.quantity();
        return switch (size.unit()) {
            case "em" -> size.number() * inherited;
            case "ex" -> size.number() * inherited / 2;
            default -> pixels(size, inherited);
        };
    }

    private double size(Axis axis) {
        double width = viewport.getWidth();
        double height = viewport.getHeight();
        return axis == Axis.X ? width : axis == Axis.Y ? height : Math.sqrt((width * width + height * height) / 2);
    }
}
