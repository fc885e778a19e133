package dev.kiln.pipeline.kinds.image.svg.dom;

import dev.kiln.pipeline.kinds.image.svg.dom.CssValue.Quantity;
import java.awt.geom.AffineTransform;
import java.awt.geom.NoninvertibleTransformException;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Transform lists, their origins, and view boxes. */
public final class Transforms {
    private static final Pattern ASPECT =
            Pattern.compile("(?:defer\\s+)?(?:none|x(Min|Mid|Max)Y(Min|Mid|Max))(?:\\s+(meet|slice))?");

    private Transforms() {}

    /** {@code inner} first, then {@code outer}. */
    public static AffineTransform product(AffineTransform outer, AffineTransform inner) {
        AffineTransform product = new AffineTransform(outer);
        product.concatenate(inner);
        return product;
    }

    /** Returns the inverse, or empty if there is none, in which case nothing is drawn. */
    public static Optional<AffineTransform> inverse(AffineTransform transform) {
        try {
            return Optional.of(transform.createInverse());
        } catch (NoninvertibleTransformException flat) {
            return Optional.empty();
        }
    }

    public static AffineTransform unitSquareTo(Rectangle2D box) {
        return new AffineTransform(box.getWidth(), 0, 0, box.getHeight(), box.getX(), box.getY());
    }

    /** Makes a rotation with {@code StrictMath}, since Java2D's own sines differ between processors. */
    public static AffineTransform rotation(double degrees) {
        double radians = Math.toRadians(degrees);
        double cos = degrees % 180 != 0 && degrees % 90 == 0 ? 0 : StrictMath.cos(radians);
        double sin = degrees % 180 == 0 ? 0 : StrictMath.sin(radians);
        return new AffineTransform(cos, sin, -sin, cos, 0, 0);
    }

    /** How long a unit along x becomes. */
    public static double scaleX(AffineTransform transform) {
        return StrictMath.hypot(transform.getScaleX(), transform.getShearY());
    }

    public static double scaleY(AffineTransform transform) {
        return StrictMath.hypot(transform.getShearX(), transform.getScaleY());
    }

    /** An element's transform, about its {@code transform-origin}. */
    public static AffineTransform of(Style style, CssValue list, @Nullable Rectangle2D box) {
        if (list.is("none")) {
            return new AffineTransform();
        }
        Rectangle2D reference = style.keyword("transform-box").equals("fill-box") && box != null
                ? box
                : new Rectangle2D.Double(
                        0, 0, style.viewport().getWidth(), style.viewport().getHeight());
        Point2D origin = origin(style, reference);
        AffineTransform transform = AffineTransform.getTranslateInstance(origin.getX(), origin.getY());
        for (CssValue call : list.with(list.text().replaceAll("\\s+\\(", "(")).words()) {
            boolean inCss = !list.equals(style.element().get(list.name(), ""))
                    && list.name().equals("transform");
            if (inCss
                    && call.function().matches("(translate|rotate|skew).?")
                    && call.arguments().quantities().stream()
                            .anyMatch(part -> part.unit().isEmpty() && part.number() != 0)) {
                throw call.refusal("has no units, which CSS needs", "add px or deg, or make it an attribute");
            }
            transform.concatenate(function(call, style, reference));
        }
        transform.translate(-origin.getX(), -origin.getY());
        return transform;
    }

    /** Reads the transform of a gradient or pattern, which is in an attribute with a name of its own. */
    public static AffineTransform ofPaint(Style style, SvgElement merged, String attribute) {
        CssValue declared = style.get("transform");
        if (!declared.is("none")
                && !declared.text().equals(style.element().get("transform", "").text())) {
            throw declared.refusal("is not supported on <" + merged.name + ">", "write it as " + attribute);
        }
        return of(style, merged.get(attribute, "none"), null);
    }

    private static Point2D origin(Style style, Rectangle2D box) {
        // The outermost element is a CSS box, which turns about its middle.
        boolean declared = style.declared().containsKey("transform-origin");
        CssValue value = style.get("transform-origin");
        List<CssValue> words = (declared ? value : value.with(style.parent() == null ? "50% 50%" : "0 0")).words();
        if (words.size() == 1) {
            words.add(value.with("center"));
        }
        if (words.get(0).keyword().matches("top|bottom")
                || words.get(1).keyword().matches("left|right")) {
            Collections.swap(words, 0, 1);
        }
        return new Point2D.Double(
                box.getX() + offset(words.get(0), "left", "right", style, box.getWidth()),
                box.getY() + offset(words.get(1), "top", "bottom", style, box.getHeight()));
    }

    private static double offset(CssValue word, String start, String end, Style style, double size) {
        return word.is(start)
                ? 0
                : word.is(end) ? size : word.is("center") ? size / 2 : style.pixels(word.quantity(), size);
    }

    private static AffineTransform function(CssValue call, Style style, Rectangle2D box) {
        List<Quantity> given = call.arguments().quantities();
        if (given.isEmpty()) {
            throw call.unsupported();
        }
        Quantity first = given.get(0);
        Quantity last = given.get(given.size() - 1);
        return switch (call.function() + given.size()) {
            case "matrix6" -> new AffineTransform(call.arguments().numbers());
            case "translate1", "translatex1" ->
                AffineTransform.getTranslateInstance(style.pixels(first, box.getWidth()), 0);
            case "translatey1" -> AffineTransform.getTranslateInstance(0, style.pixels(first, box.getHeight()));
            case "translate2" ->
                AffineTransform.getTranslateInstance(
                        style.pixels(first, box.getWidth()), style.pixels(last, box.getHeight()));
            case "scale1", "scale2" -> AffineTransform.getScaleInstance(first.fraction(), last.fraction());
            case "scalex1" -> AffineTransform.getScaleInstance(first.fraction(), 1);
            case "scaley1" -> AffineTransform.getScaleInstance(1, first.fraction());
            case "skewx1" -> AffineTransform.getShearInstance(StrictMath.tan(Math.toRadians(first.degrees())), 0);
            case "skewy1" -> AffineTransform.getShearInstance(0, StrictMath.tan(Math.toRadians(first.degrees())));
            case "rotate1" -> rotation(first.degrees());
            case "rotate3" -> {
                AffineTransform turn =
                        AffineTransform.getTranslateInstance(given.get(1).plain(), last.plain());
                turn.concatenate(rotation(first.degrees()));
                turn.translate(-given.get(1).plain(), -last.plain());
                yield turn;
            }
            default -> throw call.unsupported();
        };
    }

    public static Optional<Rectangle2D> viewBox(SvgElement element) {
        return element.find("viewBox").map(value -> {
            double[] numbers = value.numbers();
            if (numbers.length != 4 || numbers[2] <= 0 || numbers[3] <= 0) {
                throw value.refusal("is no rectangle", "give x, y, and a width and height above 0");
            }
            return new Rectangle2D.Double(numbers[0], numbers[1], numbers[2], numbers[3]);
        });
    }

    /** Fits {@code box} into {@code port}, as the element's {@code preserveAspectRatio} says. */
    public static AffineTransform fit(SvgElement element, Rectangle2D box, Rectangle2D port) {
        CssValue value = element.get("preserveAspectRatio", "xMidYMid");
        Matcher aspect = ASPECT.matcher(value.text());
        if (!aspect.matches()) {
            throw value.unsupported();
        }
        double scaleX = port.getWidth() / box.getWidth();
        double scaleY = port.getHeight() / box.getHeight();
        double x = port.getX();
        double y = port.getY();
        if (aspect.group(1) != null) {
            scaleX = "slice".equals(aspect.group(3)) ? Math.max(scaleX, scaleY) : Math.min(scaleX, scaleY);
            scaleY = scaleX;
            List<String> places = List.of("Min", "Mid", "Max");
            x += (port.getWidth() - box.getWidth() * scaleX) * places.indexOf(aspect.group(1)) / 2;
            y += (port.getHeight() - box.getHeight() * scaleY) * places.indexOf(aspect.group(2)) / 2;
        }
        return new AffineTransform(scaleX, 0, 0, scaleY, x - box.getX() * scaleX, y - box.getY() * scaleY);
    }
}
