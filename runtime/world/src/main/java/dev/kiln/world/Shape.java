package dev.kiln.world;

import dev.kiln.pack.internal.polygon.Polygons;
import dev.kiln.world.internal.geometry.Parts;
import dev.kiln.world.internal.layout.BodyLayout;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The form of a body that is more than a box or a circle: one or more convex parts, measured from the body's position. It
 * is immutable. Points are given as x and y by turns.
 *
 * <pre>{@code
 * static final EntityKind RAMP = EntityKind.named("Ramp").with(Shape.polygon(0, 0, 4, 0, 4, -2));
 * }</pre>
 */
public final class Shape {
    /** Stands for no shape of its own. */
    static final Shape NONE = new Shape(List.of());

    /** Its {@link Parts}. */
    final int[] words;

    private final int[] starts;

    private Shape(List<int[]> parts) {
        words = new int[parts.stream().mapToInt(part -> part.length).sum()];
        starts = new int[parts.size()];
        for (int i = 0, at = 0; i < starts.length; at += parts.get(i++).length) {
            starts[i] = at;
            System.arraycopy(parts.get(i), 0, words, at, parts.get(i).length);
        }
    }

    /** A circle about a point. */
    public static Shape circle(float x, float y, float radius) {
        return convex(positive(radius), x, y);
    }

    /** An upright box, by its centre and its whole size. */
    public static Shape box(float x, float y, float width, float height) {
        float right = positive(width) / 2;
        float down = positive(height) / 2;
        return convex(0, x - right, y - down, x + right, y - down, x + right, y + down, x - right, y + down);
    }

    /** All that is within a radius of the line between two points. */
    public static Shape capsule(float fromX, float fromY, float toX, float toY, float radius) {
        return convex(positive(radius), fromX, fromY, toX, toY);
    }

    /** A line with no thickness, which is solid from both sides. */
    public static Shape segment(float fromX, float fromY, float toX, float toY) {
        return chain(fromX, fromY, toX, toY);
    }

    /** A filled outline that runs either way round. It may be concave, and must not cross itself. */
    public static Shape polygon(float... points) {
        check(points);
        try {
            return pieces(Polygons.split(points));
        } catch (IllegalArgumentException fault) {
            throw new IllegalArgumentException("the polygon " + fault.getMessage() + "; move or remove a point", fault);
        }
    }

    /** Segments from each point to the next, which act as one surface. */
    public static Shape chain(float... points) {
        return line(points, false);
    }

    /** A chain that goes back to its first point. It is hollow. */
    public static Shape loop(float... points) {
        return line(points, true);
    }

    /** The parts of all these shapes as one. */
    public static Shape of(Shape... shapes) {
        if (shapes.length == 0) {
            throw new IllegalArgumentException("a shape needs at least one part");
        }
        List<int[]> parts = new ArrayList<>();
        for (Shape shape : shapes) {
            addParts(shape.words, parts);
        }
        return new Shape(parts);
    }

    /** The shape whose parts are these words. */
    static Shape ofWords(int[] words) {
        List<int[]> parts = new ArrayList<>();
        addParts(words, parts);
        return new Shape(parts);
    }

    private static void addParts(int[] words, List<int[]> parts) {
        for (int at = 0; at < words.length; at = Parts.next(words, at)) {
            parts.add(Arrays.copyOfRange(words, at, Parts.next(words, at)));
        }
    }

    /** One part: all within a radius of the points' convex hull. */
    static Shape convex(float radius, float... points) {
        check(points);
        return new Shape(List.of(Parts.encode(Polygons.hull(points), radius == 0 ? 0 : positive(radius))));
    }

    private static Shape line(float[] points, boolean closed) {
        check(points);
        try {
            return pieces(Polygons.segments(points, closed));
        } catch (IllegalArgumentException fault) {
            throw new IllegalArgumentException("the line " + fault.getMessage() + "; give it two points", fault);
        }
    }

    private static Shape pieces(List<float[]> pieces) {
        return of(pieces.stream().map(piece -> convex(0, piece)).toArray(Shape[]::new));
    }

    private static void check(float[] points) {
        if (points.length == 0 || points.length % 2 != 0) {
            throw new IllegalArgumentException(
                    "a shape needs an x and a y for each point, not " + points.length + " numbers");
        }
        for (float value : points) {
            if (!(Math.abs(value) <= BodyLayout.LARGEST)) {
                throw new IllegalArgumentException(
                        "a shape's points must be within " + BodyLayout.LARGEST + " of zero, unlike " + value);
            }
        }
    }

    private static float positive(float size) {
        if (!(size > 0 && size <= BodyLayout.LARGEST)) {
            throw new IllegalArgumentException(
                    "a shape's size or radius must be above 0 and at most " + BodyLayout.LARGEST + ", not " + size);
        }
        return size;
    }

    /** How many convex parts it has. */
    public int partCount() {
        return starts.length;
    }

    /** A part's corners, in a new array: one for a circle, two for a capsule or a segment, and more for a polygon. */
    public float[] points(int part) {
        var points = new float[2 * Parts.corners(words, starts[part])];
        for (int i = 0; i < points.length; i += 2) {
            points[i] = Parts.x(words, starts[part], i / 2);
            points[i + 1] = Parts.y(words, starts[part], i / 2);
        }
        return points;
    }

    /** How far a part reaches beyond its corners. */
    public float radius(int part) {
        return Parts.radius(words, starts[part]);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Shape shape && Arrays.equals(words, shape.words);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(words);
    }
}
