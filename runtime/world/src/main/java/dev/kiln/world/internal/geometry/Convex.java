package dev.kiln.world.internal.geometry;

import static dev.kiln.world.internal.geometry.Arithmetic.max;
import static dev.kiln.world.internal.geometry.Arithmetic.min;

/**
 * All points within a radius of a convex core. The core is one corner for a circle, two for a capsule or a segment, and
 * more for a polygon. Corners run from x towards y, and face {@code i} goes from corner {@code i} to the next.
 *
 * <p>Corners are kept turned but not moved, that is from the origin {@link #x}, {@link #y}. So two shapes meet with the
 * same precision anywhere in the world.
 */
public class Convex extends BoundingBox {
    // The types, which index the table in Separation. A box is a polygon about its origin, and has short cuts.
    static final int CIRCLE = 0;
    static final int CAPSULE = 1;
    static final int POLYGON = 2;
    static final int BOX = 3;

    /** A corner's x and y, then those of its face's outward normal. */
    static final int STRIDE = 4;

    public float x;
    public float y;
    public float radius;
    public int count;

    int type;
    float halfWidth;
    float halfHeight;
    float[] turned = {};

    private float[] local = {};

    public final void makeCircle(float centreX, float centreY, float newRadius) {
        begin(1, newRadius);
        setCorner(0, centreX, centreY);
        finish();
    }

    public final void makeBox(float width, float height) {
        halfWidth = width / 2;
        halfHeight = height / 2;
        begin(4, 0);
        setCorner(0, -halfWidth, -halfHeight);
        setCorner(1, halfWidth, -halfHeight);
        setCorner(2, halfWidth, halfHeight);
        setCorner(3, -halfWidth, halfHeight);
        finish();
        type = BOX;
    }

    /** Takes the part at {@code words[at]}, as {@link Parts} lays it out. */
    public final void make(int[] words, int at) {
        begin(Parts.corners(words, at), Parts.radius(words, at));
        for (int i = 0; i < count; i++) {
            setCorner(i, Parts.x(words, at, i), Parts.y(words, at, i));
        }
        finish();
    }

    private void begin(int corners, float newRadius) {
        count = corners;
        radius = newRadius;
        type = corners == 1 ? CIRCLE : corners == 2 ? CAPSULE : POLYGON;
        if (local.length < STRIDE * corners) {
            local = new float[STRIDE * corners];
            turned = new float[STRIDE * corners];
        }
    }

    private void setCorner(int corner, float localX, float localY) {
        local[STRIDE * corner] = localX;
        local[STRIDE * corner + 1] = localY;
    }

    private void finish() {
        for (int i = 0; i < count; i++) {
            double edgeX = (double) localX(next(i)) - localX(i);
            double edgeY = (double) localY(next(i)) - localY(i);
            double length = Math.sqrt(edgeX * edgeX + edgeY * edgeY);
            local[STRIDE * i + 2] = length > 0 ? (float) (edgeY / length) : 0;
            local[STRIDE * i + 3] = length > 0 ? (float) (-edgeX / length) : 0;
        }
    }

    /** Puts the origin at a point, turns the shape about it, and fits the bounds. */
    public final void place(float originX, float originY, Rotation rotation) {
        turn(local, rotation);
        moveTo(originX, originY);
    }

    private void turn(float[] from, Rotation rotation) {
        float cos = rotation.cos;
        float sin = rotation.sin;
        float[] to = turned;
        for (int i = 0, end = STRIDE * count; i < end; i += 2) {
            to[i] = cos * from[i] - sin * from[i + 1];
            to[i + 1] = sin * from[i] + cos * from[i + 1];
        }
    }

    /** Becomes another shape as it lies, turned further about its origin. Such a copy serves only to be measured. */
    public final void copyTurned(Convex other, Rotation rotation) {
        begin(other.count, other.radius);
        type = other.type;
        halfWidth = other.halfWidth;
        halfHeight = other.halfHeight;
        turn(other.turned, rotation);
    }

    /** As {@link #place}, with the same turn as before. */
    public final void moveTo(float originX, float originY) {
        x = originX;
        y = originY;
        float[] corners = turned;
        if (type == BOX) {
            float reachX = Math.abs(corners[3]) * halfWidth + Math.abs(corners[2]) * halfHeight;
            float reachY = Math.abs(corners[2]) * halfWidth + Math.abs(corners[3]) * halfHeight;
            set(x - reachX, y - reachY, x + reachX, y + reachY);
            return;
        }
        set(corners[0], corners[1], corners[0], corners[1]);
        for (int i = STRIDE, end = STRIDE * count; i < end; i += STRIDE) {
            set(min(minX, corners[i]), min(minY, corners[i + 1]), max(maxX, corners[i]), max(maxY, corners[i + 1]));
        }
        set(x + (minX - radius), y + (minY - radius), x + (maxX + radius), y + (maxY + radius));
    }

    public final int next(int corner) {
        return corner + 1 == count ? 0 : corner + 1;
    }

    final int previous(int corner) {
        return (corner == 0 ? count : corner) - 1;
    }

    public final float cornerX(int corner) {
        return turned[STRIDE * corner];
    }

    public final float cornerY(int corner) {
        return turned[STRIDE * corner + 1];
    }

    public final float normalX(int face) {
        return turned[STRIDE * face + 2];
    }

    public final float normalY(int face) {
        return turned[STRIDE * face + 3];
    }

    final float localX(int corner) {
        return local[STRIDE * corner];
    }

    final float localY(int corner) {
        return local[STRIDE * corner + 1];
    }

    /** How far a point of the shape's own frame lies beneath its surface. */
    final float depthOf(float localX, float localY) {
        float depth = count == 1 ? 0 : Float.POSITIVE_INFINITY;
        for (int i = 0; i < count; i++) {
            depth = min(
                    depth, local[STRIDE * i + 2] * (localX(i) - localX) + local[STRIDE * i + 3] * (localY(i) - localY));
        }
        return max(depth, 0) + radius;
    }

    /** How far a point, from the origin, lies in front of a face of the core. */
    final float heightOver(int face, float pointX, float pointY) {
        return normalX(face) * (pointX - cornerX(face)) + normalY(face) * (pointY - cornerY(face));
    }

    /** The corner that is furthest in a direction. */
    final int support(float directionX, float directionY) {
        return furthest(0, directionX, directionY);
    }

    /** The face that looks most nearly in a direction. */
    final int facing(float directionX, float directionY) {
        return furthest(2, directionX, directionY);
    }

    private int furthest(int column, float directionX, float directionY) {
        float[] values = turned;
        int best = 0;
        float most = Float.NEGATIVE_INFINITY;
        for (int i = 0; i < count; i++) {
            float along = values[STRIDE * i + column] * directionX + values[STRIDE * i + column + 1] * directionY;
            if (along > most) {
                most = along;
                best = i;
            }
        }
        return best;
    }

    /** How far the core reaches from the origin in a direction. */
    final float reach(float directionX, float directionY) {
        int corner = support(directionX, directionY);
        return cornerX(corner) * directionX + cornerY(corner) * directionY;
    }
}
