package dev.kiln.pack.internal.polygon;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** Operations on outlines, which are arrays of alternating x and y. The convex ones made here wind from x towards y. */
public final class Polygons {
    /** The most points in one outline. */
    public static final int MOST_POINTS = 10_000;

    private record Point(float x, float y) {}

    private Polygons() {}

    /**
     * Splits a closed outline into few convex pieces, by clipping its ears, shortest cut first, and merging the
     * triangles.
     *
     * @throws IllegalArgumentException if it has no area or crosses itself; the message continues "the polygon ..."
     */
    public static List<float[]> split(float[] outline) {
        if (outline.length > 2 * MOST_POINTS) {
            throw new IllegalArgumentException("has more than " + MOST_POINTS + " points");
        }
        List<Point> ring = corners(outline);
        requireNoCrossing(ring);
        double area = 0;
        for (int i = 2; i < ring.size(); i++) {
            area += cross(ring.get(0), ring.get(i - 1), ring.get(i));
        }
        if (area == 0) {
            throw new IllegalArgumentException("has no area");
        }
        if (area < 0) {
            Collections.reverse(ring);
        }
        var merger = new ConvexMerger();
        List<Double> cuts = new ArrayList<>();
        for (int i = 0; i < ring.size(); i++) {
            cuts.add(cut(ring, i));
        }
        while (ring.size() >= 3) {
            int ear = cuts.indexOf(Collections.min(cuts));
            if (cuts.get(ear) == Double.POSITIVE_INFINITY) {
                throw new IllegalArgumentException("crosses itself");
            }
            Point before = at(ring, ear - 1);
            Point after = at(ring, ear + 1);
            Point tip = ring.remove(ear);
            cuts.remove(ear);
            if (cross(before, tip, after) > 0) {
                merger.add(new float[] {before.x, before.y, tip.x, tip.y, after.x, after.y});
            }
            for (int i = ear - 1; i <= ear; i++) {
                cuts.set(Math.floorMod(i, ring.size()), cut(ring, i));
            }
        }
        return merger.pieces();
    }

    /**
     * The segments of an open or closed line, each as four numbers.
     *
     * @throws IllegalArgumentException if it has no length; the message goes on from "the line"
     */
    public static List<float[]> segments(float[] line, boolean closed) {
        List<float[]> segments = new ArrayList<>();
        for (int i = 0; i < line.length - (closed ? 0 : 2); i += 2) {
            int next = (i + 2) % line.length;
            if (line[i] != line[next] || line[i + 1] != line[next + 1]) {
                segments.add(new float[] {line[i], line[i + 1], line[next], line[next + 1]});
            }
        }
        if (segments.isEmpty()) {
            throw new IllegalArgumentException("has no length");
        }
        return segments;
    }

    /** The convex hull by Andrew's monotone chain, from the least x. Of points in one line, it is the two ends. */
    public static float[] hull(float[] points) {
        List<Point> sorted = new ArrayList<>();
        for (int i = 0; i < points.length; i += 2) {
            sorted.add(new Point(points[i] + 0f, points[i + 1] + 0f));
        }
        sorted.sort((a, b) -> a.x != b.x ? Float.compare(a.x, b.x) : Float.compare(a.y, b.y));
        List<Point> hull = new ArrayList<>();
        for (int side = 0; side < 2; side++) {
            int start = hull.size();
            for (int i = 0; i < sorted.size(); i++) {
                Point point = sorted.get(side == 0 ? i : sorted.size() - 1 - i);
                while (hull.size() >= start + 2 && cross(at(hull, -2), at(hull, -1), point) <= 0) {
                    hull.remove(hull.size() - 1);
                }
                hull.add(point);
            }
            hull.remove(hull.size() - 1);
        }
        if (hull.size() <= 2 && same(sorted.get(0), at(sorted, -1))) {
            hull = Arrays.asList(sorted.get(0));
        }
        var corners = new float[2 * hull.size()];
        for (int i = 0; i < hull.size(); i++) {
            corners[2 * i] = hull.get(i).x;
            corners[2 * i + 1] = hull.get(i).y;
        }
        return corners;
    }

    /** The points without those that repeat the one before. */
    private static List<Point> corners(float[] outline) {
        List<Point> ring = new ArrayList<>();
        for (int i = 0; i < outline.length; i += 2) {
            var point = new Point(outline[i], outline[i + 1]);
            if (ring.isEmpty() || !same(point, at(ring, -1))) {
                ring.add(point);
            }
        }
        if (ring.size() > 1 && same(ring.get(0), at(ring, -1))) {
            ring.remove(ring.size() - 1);
        }
        return ring;
    }

    private static void requireNoCrossing(List<Point> ring) {
        for (int i = 0; i < ring.size(); i++) {
            Point a = ring.get(i);
            Point b = at(ring, i + 1);
            for (int j = i + 2; j < ring.size(); j++) {
                Point c = ring.get(j);
                Point d = at(ring, j + 1);
                if (cross(a, b, c) * cross(a, b, d) < 0 && cross(c, d, a) * cross(c, d, b) < 0) {
                    throw new IllegalArgumentException(
                            "crosses itself between its points " + (i + 1) + " and " + (i + 2));
                }
            }
        }
    }

    /** The squared length of the cut that takes off a corner; infinite if that is no ear, and zero if it has no area. */
    private static double cut(List<Point> ring, int corner) {
        Point a = at(ring, corner - 1);
        Point b = at(ring, corner);
        Point c = at(ring, corner + 1);
        double turn = cross(a, b, c);
        if (turn <= 0) {
            return turn == 0 ? 0 : Double.POSITIVE_INFINITY;
        }
        for (Point point : ring) {
            if (cross(c, a, point) >= 0
                    && cross(a, b, point) >= 0
                    && cross(b, c, point) >= 0
                    && !same(point, a)
                    && !same(point, b)
                    && !same(point, c)) {
                return Double.POSITIVE_INFINITY;
            }
        }
        return ((double) c.x - a.x) * ((double) c.x - a.x) + ((double) c.y - a.y) * ((double) c.y - a.y);
    }

    private static Point at(List<Point> ring, int index) {
        return ring.get(Math.floorMod(index, ring.size()));
    }

    private static boolean same(Point a, Point b) {
        return a.x == b.x && a.y == b.y;
    }

    /** Twice the area of a triangle; positive if it runs from x towards y. */
    private static double cross(Point a, Point b, Point c) {
        return ((double) b.x - a.x) * ((double) c.y - a.y) - ((double) b.y - a.y) * ((double) c.x - a.x);
    }
}
