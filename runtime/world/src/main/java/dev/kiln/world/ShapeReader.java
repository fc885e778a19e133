package dev.kiln.world;

import dev.kiln.pack.level.CollisionShape;
import dev.kiln.pack.level.LevelObject;
import dev.kiln.pack.level.Value;
import dev.kiln.world.internal.text.Identifiers;
import java.util.ArrayList;
import java.util.List;

/** Makes shapes from what levels and archetypes hold. */
final class ShapeReader {
    /** A shape about the middle of its bounds, where that middle was, and the size of the bounds. */
    record Centred(Shape shape, float x, float y, float width, float height) {}

    private ShapeReader() {}

    /** An object's outline from its position, before it is turned; {@link Shape#NONE} for a plain box or circle. */
    static Shape of(LevelObject object) {
        List<CollisionShape> baked = object.collision();
        if (!baked.isEmpty()) {
            return Shape.of(baked.stream().map(ShapeReader::of).toArray(Shape[]::new));
        }
        // The bake leaves out what cannot be a body, and version 1 has no pieces at all.
        var points = new float[2 * object.pointCount()];
        for (int i = 0; i < object.pointCount(); i++) {
            points[2 * i] = object.pointX(i);
            points[2 * i + 1] = object.pointY(i);
        }
        return switch (object.shape()) {
            case POLYGON -> Shape.polygon(points);
            case POLYLINE -> Shape.chain(points);
            default -> Shape.NONE;
        };
    }

    static Shape of(CollisionShape piece) {
        return Shape.convex(piece.radius(), piece.points());
    }

    /** An archetype's record such as <code>{ Circle: [ 0 1 0.5 ] Box: [ 0 0 2 1 ] }</code>, or a list of them. */
    static Shape of(Value value) {
        List<Shape> shapes = new ArrayList<>();
        for (Value record : value.type() == Value.Type.LIST ? value.asList() : List.of(value)) {
            for (Value part : record.asRecord()) {
                shapes.add(part(part.name(), numbers(part)));
            }
        }
        return Shape.of(shapes.toArray(new Shape[0]));
    }

    private static Shape part(String name, float[] n) {
        return switch (Identifiers.plain(name)) {
            case "circle" -> Shape.circle(first(name, n, 3), n[1], n[2]);
            case "box" -> Shape.box(first(name, n, 4), n[1], n[2], n[3]);
            case "capsule" -> Shape.capsule(first(name, n, 5), n[1], n[2], n[3], n[4]);
            case "segment" -> Shape.segment(first(name, n, 4), n[1], n[2], n[3]);
            case "polygon" -> Shape.polygon(n);
            case "chain" -> Shape.chain(n);
            case "loop" -> Shape.loop(n);
            default ->
                throw Identifiers.unknown(
                        "a shape has no part",
                        name,
                        List.of("Circle", "Box", "Capsule", "Segment", "Polygon", "Chain", "Loop"),
                        each -> each);
        };
    }

    private static float first(String name, float[] numbers, int count) {
        if (numbers.length != count) {
            throw new IllegalArgumentException("a " + name + " takes " + count + " numbers, not " + numbers.length);
        }
        return numbers[0];
    }

    static float[] numbers(Value list) {
        List<Value> items = list.asList();
        var numbers = new float[items.size()];
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = items.get(i).asFloat();
        }
        return numbers;
    }

    static Centred centre(Shape shape) {
        float[] least = {Float.MAX_VALUE, Float.MAX_VALUE};
        float[] most = {-Float.MAX_VALUE, -Float.MAX_VALUE};
        for (int part = 0; part < shape.partCount(); part++) {
            float[] points = shape.points(part);
            for (int i = 0; i < points.length; i++) {
                least[i % 2] = Math.min(least[i % 2], points[i] - shape.radius(part));
                most[i % 2] = Math.max(most[i % 2], points[i] + shape.radius(part));
            }
        }
        float[] middle = {(least[0] + most[0]) / 2, (least[1] + most[1]) / 2};
        var moved = new Shape[shape.partCount()];
        for (int part = 0; part < moved.length; part++) {
            float[] points = shape.points(part);
            for (int i = 0; i < points.length; i++) {
                points[i] -= middle[i % 2];
            }
            moved[part] = Shape.convex(shape.radius(part), points);
        }
        return new Centred(
                Shape.of(moved),
                middle[0],
                middle[1],
                Math.max(most[0] - least[0], Body.SMALLEST),
                Math.max(most[1] - least[1], Body.SMALLEST));
    }
}
