package dev.kiln.pipeline.kinds.level.tiled;

import static dev.kiln.pack.internal.layout.LevelLayout.MAX_PIXELS;

import dev.kiln.pack.level.LevelObject.Shape;
import dev.kiln.pipeline.kinds.document.DocumentNode;
import dev.kiln.pipeline.kinds.level.draft.ObjectDraft.Outline;
import dev.kiln.pipeline.kinds.level.draft.Point;
import dev.kiln.pipeline.kinds.level.draft.ValueDraft;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;

/** The outlines of objects. */
final class ObjectOutlines {
    private static final int ELLIPSE_CORNERS = 32;

    private ObjectOutlines() {}

    /** The outline of an object that is no tile, given the way to look up its fields. */
    static Outline of(Function<String, DocumentNode> field) {
        Shape shape = shape(field);
        List<Point> points = field.apply("polygon").or(field.apply("polyline")).items().stream()
                .map(point -> Point.of(point.get("x"), point.get("y")))
                .toList();
        return new Outline(
                shape,
                Point.of(field.apply("x"), field.apply("y")),
                Point.of(field.apply("width"), field.apply("height")),
                Point.ZERO,
                field.apply("rotation").number(0, -MAX_PIXELS, MAX_PIXELS),
                points);
    }

    private static Shape shape(Function<String, DocumentNode> field) {
        if (field.apply("polygon").exists()) {
            return Shape.POLYGON;
        } else if (field.apply("polyline").exists()) {
            return Shape.POLYLINE;
        } else if (field.apply("text").exists()) {
            return Shape.TEXT;
        } else if (field.apply("ellipse").flag(false)) {
            return Shape.ELLIPSE;
        } else if (field.apply("capsule").flag(false)) {
            return Shape.CAPSULE;
        }
        return field.apply("point").flag(false) ? Shape.POINT : Shape.RECTANGLE;
    }

    /** An outline where it shows in the level. What lies flat on isometric ground is sheared into a polygon. */
    static Outline placed(Outline outline, Projection projection, Point offset) {
        Shape shape = outline.shape();
        List<Point> points = outline.points();
        Point size = outline.size();
        if (projection.isIsometric() && (shape == Shape.RECTANGLE || shape == Shape.CAPSULE)) {
            points = List.of(Point.ZERO, new Point(size.x(), 0), size, new Point(0, size.y()));
            shape = Shape.POLYGON;
        } else if (projection.isIsometric() && shape == Shape.ELLIPSE) {
            points = IntStream.range(0, ELLIPSE_CORNERS)
                    .mapToObj(i -> onCircle(2 * Math.PI * i / ELLIPSE_CORNERS).times(size))
                    .toList();
            shape = Shape.POLYGON;
        }
        return new Outline(
                shape,
                projection.position(outline.position()).plus(offset),
                size,
                outline.pivot(),
                outline.rotation(),
                points.stream().map(projection::distance).toList());
    }

    private static Point onCircle(double angle) {
        return new Point((float) (1 + StrictMath.cos(angle)) / 2, (float) (1 + StrictMath.sin(angle)) / 2);
    }

    /** How a text object is written, with Tiled's defaults. */
    static ValueDraft textStyle(DocumentNode text) {
        Map<String, ValueDraft> style = new LinkedHashMap<>();
        style.put("fontfamily", ValueDraft.text(text.get("fontfamily").text("sans-serif")));
        style.put("pixelsize", ValueDraft.whole(text.get("pixelsize").integer(16, -1, MAX_PIXELS)));
        style.put("color", ValueDraft.color(text.get("color").color(0xFF)));
        style.put("halign", ValueDraft.text(text.get("halign").text("left")));
        style.put("valign", ValueDraft.text(text.get("valign").text("top")));
        for (String flag : List.of("wrap", "bold", "italic", "underline", "strikeout")) {
            style.put(flag, ValueDraft.flag(text.get(flag).flag(false)));
        }
        return new ValueDraft.Fields("", style);
    }
}
