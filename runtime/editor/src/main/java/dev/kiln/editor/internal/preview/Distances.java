package dev.kiln.editor.internal.preview;

import dev.kiln.world.Shape;

/** How far a point is from what the pointer can pick. */
final class Distances {
    private Distances() {}

    static double toSegment(float x, float y, float fromX, float fromY, float toX, float toY) {
        double alongX = toX - fromX;
        double alongY = toY - fromY;
        double squared = alongX * alongX + alongY * alongY;
        double share = squared == 0 ? 0 : ((x - fromX) * alongX + (y - fromY) * alongY) / squared;
        share = Math.max(0, Math.min(share, 1));
        return Math.hypot(x - fromX - share * alongX, y - fromY - share * alongY);
    }

    /** Zero or less inside. A point is inside a convex part if it lies on the same side of all its edges. */
    static double toShape(float x, float y, Shape shape) {
        double least = Double.POSITIVE_INFINITY;
        for (int part = 0; part < shape.partCount(); part++) {
            float[] p = shape.points(part);
            int sides = 0;
            for (int at = 0; at < p.length; at += 2) {
                int next = (at + 2) % p.length;
                least = Math.min(least, toSegment(x, y, p[at], p[at + 1], p[next], p[next + 1]) - shape.radius(part));
                sides += (int)
                        Math.signum((p[next] - p[at]) * (y - p[at + 1]) - (p[next + 1] - p[at + 1]) * (x - p[at]));
            }
            if (p.length > 4 && 2 * Math.abs(sides) == p.length) {
                return 0;
            }
        }
        return least;
    }
}
