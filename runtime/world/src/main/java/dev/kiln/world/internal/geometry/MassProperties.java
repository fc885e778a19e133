package dev.kiln.world.internal.geometry;

/** Sums the parts of a shape of even density. All results are in the shape's own frame. */
public final class MassProperties {
    /** A segment counts as a strip of this width over its length, which matters only where nothing has area. */
    private static final double THIN = 1e-6;

    /** The centroid of the largest part, and the radius of the largest circle about it that stays inside. */
    public float coreX;

    public float coreY;
    public float coreRadius;
    /** The radius of that circle in the part that was added last. */
    public float innerRadius;

    private double area;
    private double momentX;
    private double momentY;
    /** The integral of the squared distance from the origin. */
    private double secondMoment;

    private double largest;

    public void clear() {
        area = 0;
        momentX = 0;
        momentY = 0;
        secondMoment = 0;
        largest = -1;
    }

    public void add(Convex part) {
        if (part.type == Convex.BOX) {
            double width = 2.0 * part.halfWidth;
            double height = 2.0 * part.halfHeight;
            add(part, width * height, 0, 0, (width * width + height * height) / 12);
        } else if (part.count <= 2) {
            addCapsule(part);
        } else {
            addPolygon(part);
        }
    }

    /** A rectangle of length l and width 2r, and two half discs whose centroids lie 4r / 3pi beyond its ends. */
    private void addCapsule(Convex part) {
        int last = part.count - 1;
        double spanX = (double) part.localX(last) - part.localX(0);
        double spanY = (double) part.localY(last) - part.localY(0);
        double l = Math.sqrt(spanX * spanX + spanY * spanY);
        double r = part.radius > 0 ? part.radius : THIN * l;
        double rectangle = 2 * r * l;
        double disc = Math.PI * r * r;
        double moment =
                rectangle * (l * l + 4 * r * r) / 12 + disc * (r * r / 2 + l * l / 4 + l * 4 * r / (3 * Math.PI));
        double both = rectangle + disc;
        add(part, both, part.localX(0) + spanX / 2, part.localY(0) + spanY / 2, both > 0 ? moment / both : 0);
    }

    /**
     * A fan from the first corner. A triangle with sides p and q from there has the area A = p x q / 2, the centroid
     * (p + q) / 3, and the second moment A (p.p + p.q + q.q) / 6.
     */
    private void addPolygon(Convex part) {
        double sum = 0;
        double x = 0;
        double y = 0;
        double moment = 0;
        for (int i = 1; i + 1 < part.count; i++) {
            double px = (double) part.localX(i) - part.localX(0);
            double py = (double) part.localY(i) - part.localY(0);
            double qx = (double) part.localX(i + 1) - part.localX(0);
            double qy = (double) part.localY(i + 1) - part.localY(0);
            double triangle = (px * qy - py * qx) / 2;
            sum += triangle;
            x += triangle * (px + qx) / 3;
            y += triangle * (py + qy) / 3;
            moment += triangle * (px * px + py * py + px * qx + py * qy + qx * qx + qy * qy) / 6;
        }
        double share = sum > 0 ? 1 / sum : 0;
        x *= share;
        y *= share;
        add(part, sum, part.localX(0) + x, part.localY(0) + y, moment * share - x * x - y * y);
    }

    private void add(Convex part, double partArea, double x, double y, double partSpread) {
        area += partArea;
        momentX += partArea * x;
        momentY += partArea * y;
        secondMoment += partArea * (partSpread + x * x + y * y);
        innerRadius = part.depthOf((float) x, (float) y);
        if (partArea > largest) {
            largest = partArea;
            coreX = (float) x;
            coreY = (float) y;
            coreRadius = innerRadius;
        }
    }

    public float centreX() {
        return area > 0 ? (float) (momentX / area) : coreX;
    }

    public float centreY() {
        return area > 0 ? (float) (momentY / area) : coreY;
    }

    /** The moment of inertia of a unit mass about the centre, by the parallel axis theorem. */
    public float spread() {
        double spread = area > 0 ? (secondMoment - (momentX * momentX + momentY * momentY) / area) / area : 0;
        return Arithmetic.max((float) spread, 1e-12f);
    }

    /** The greatest distance from a point of the shape's frame to a corner of a part. */
    public static float furthestCorner(Convex part, float fromX, float fromY) {
        float furthest = 0;
        for (int i = 0; i < part.count; i++) {
            furthest = Arithmetic.max(furthest, Arithmetic.length(part.localX(i) - fromX, part.localY(i) - fromY));
        }
        return furthest;
    }
}
