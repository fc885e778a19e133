package dev.kiln.world.internal.geometry;

import static dev.kiln.world.internal.geometry.Arithmetic.length;
import static dev.kiln.world.internal.geometry.Arithmetic.min;

/** The direction in which two shapes are furthest apart, now or where a move first brings them together. */
public class Separation {
    private static final int MOST_ADVANCES = 24;

    // What gives the normal.
    static final int FACE_OF_A = 0;
    static final int FACE_OF_B = 1;
    static final int CORNERS = 2;

    private enum Method {
        CIRCLES,
        CORE_CIRCLE,
        CIRCLE_CORE,
        CORES,
        BOXES
    }

    /** A's type gives the row, and B's the column: circle, capsule or segment, polygon, box. */
    private static final Method[][] METHODS = {
        {Method.CIRCLES, Method.CIRCLE_CORE, Method.CIRCLE_CORE, Method.CIRCLE_CORE},
        {Method.CORE_CIRCLE, Method.CORES, Method.CORES, Method.CORES},
        {Method.CORE_CIRCLE, Method.CORES, Method.CORES, Method.CORES},
        {Method.CORE_CIRCLE, Method.CORES, Method.CORES, Method.BOXES},
    };

    /** The unit vector from A to B. */
    public float normalX;

    public float normalY;
    /** The distance along the normal; an overlap is negative. Between sharp corners it is less than the true one. */
    public float gap;
    /** The share of the move at which all else here holds. */
    public float time;
    /** B's origin from A's. */
    public float offsetX;

    public float offsetY;
    /** B's faces must beat A's by this much, so that parallel faces do not take turns. */
    public float preference;

    Convex a = new Convex();
    Convex b = a;
    int feature;
    int face;

    /** Measures two shapes where they are, and returns the gap. */
    public final float measure(Convex first, Convex second) {
        return measure(first, second, 0, 0);
    }

    /** Measures two shapes as if B had moved, and returns the gap. */
    public final float measure(Convex first, Convex second, float moveX, float moveY) {
        a = first;
        b = second;
        time = 0;
        offsetX = second.x - first.x + moveX;
        offsetY = second.y - first.y + moveY;
        // A switch, since a call through an interface with five targets is never inlined.
        switch (METHODS[first.type][second.type]) {
            case CIRCLES -> circles();
            case CORE_CIRCLE -> coreAndCircle(first, second, 1);
            case CIRCLE_CORE -> coreAndCircle(second, first, -1);
            case CORES -> cores();
            case BOXES -> boxes();
        }
        return gap;
    }

    /**
     * Moves B towards A until the gap is within {@code touch}, by conservative advancement. The gap along any normal falls
     * at the rate -move.normal and is never more than the true one, so t += gap / rate cannot step past the first touch.
     * For flat faces it lands there in a few steps, and for round ones it is Newton's method.
     *
     * @return whether they touch, or else come within {@code reach} of it along the last normal
     */
    public final boolean approach(Convex first, Convex second, float moveX, float moveY, float touch, float reach) {
        float now = 0;
        for (int advance = 0; ; advance++) {
            measure(first, second, now * moveX, now * moveY);
            time = now;
            if (gap <= touch || advance == MOST_ADVANCES) {
                return gap <= touch + reach;
            }
            float closing = -(moveX * normalX + moveY * normalY);
            float left = gap - closing * (1 - now);
            if (!(left <= touch / 2)) {
                return min(gap, left) <= reach && (advance == 0 || closing > 0);
            }
            now += (gap - touch / 2) / closing;
        }
    }

    /** Whether the normal is that of one of A's faces. */
    public final boolean isFaceOfA() {
        return feature == FACE_OF_A;
    }

    /** The gap is the distance between the centres, less both radii. */
    private void circles() {
        float x = offsetX + b.cornerX(0) - a.cornerX(0);
        float y = offsetY + b.cornerY(0) - a.cornerY(0);
        float distance = length(x, y);
        float share = distance > 0 ? 1 / distance : 0;
        setCorners(x * share, distance > 0 ? y * share : 1, distance);
    }

    /**
     * By Voronoi regions: the nearest point of a core lies on the face that the centre is highest over, or at an end of
     * that face. The side is 1 if the core is A's, and -1 if it is B's.
     */
    private void coreAndCircle(Convex core, Convex circle, float side) {
        float x = circle.cornerX(0) + side * offsetX;
        float y = circle.cornerY(0) + side * offsetY;
        int best = 0;
        float height = Float.NEGATIVE_INFINITY;
        for (int i = 0; i < core.count; i++) {
            float over = core.heightOver(i, x, y);
            if (over > height) {
                height = over;
                best = i;
            }
        }
        if (height > 0 || core.count == 2) {
            float tangentX = -core.normalY(best);
            float tangentY = core.normalX(best);
            boolean before = (x - core.cornerX(best)) * tangentX + (y - core.cornerY(best)) * tangentY < 0;
            int end = before ? best : core.next(best);
            float awayX = x - core.cornerX(end);
            float awayY = y - core.cornerY(end);
            float distance = before || awayX * tangentX + awayY * tangentY > 0 ? length(awayX, awayY) : 0;
            if (distance > 0) {
                setCorners(side * awayX / distance, side * awayY / distance, distance);
                return;
            }
        }
        setFace(side > 0, best, height);
    }

    /**
     * By separating axes: the gap is the greatest, over the faces of both, of the least height of the other's corners.
     * Where an end is round, the line between the two nearest corners is one more axis.
     */
    private void cores() {
        float ofA = bestFace(a, b, offsetX, offsetY);
        int faceOfA = face;
        float ofB = bestFace(b, a, -offsetX, -offsetY);
        boolean takeA = ofA + preference >= ofB;
        setFace(takeA, takeA ? faceOfA : face, takeA ? ofA : ofB);
        if (a.radius + b.radius > 0 || a.count + b.count == 4) {
            tryNearestCorners();
        }
    }

    private float bestFace(Convex own, Convex other, float x, float y) {
        float[] faces = own.turned;
        float[] corners = other.turned;
        float best = Float.NEGATIVE_INFINITY;
        for (int i = 0; i < own.count; i++) {
            int at = Convex.STRIDE * i;
            float nx = faces[at + 2];
            float ny = faces[at + 3];
            float lowest = Float.POSITIVE_INFINITY;
            for (int j = 0, end = Convex.STRIDE * other.count; j < end; j += Convex.STRIDE) {
                lowest = min(lowest, nx * corners[j] + ny * corners[j + 1]);
            }
            float height = lowest + (nx * (x - faces[at]) + ny * (y - faces[at + 1]));
            if (height > best || i == 0) {
                best = height;
                face = i;
            }
        }
        return best;
    }

    private void tryNearestCorners() {
        float least = Float.POSITIVE_INFINITY;
        float x = 0;
        float y = 0;
        for (int i = 0; i < a.count; i++) {
            for (int j = 0; j < b.count; j++) {
                float awayX = offsetX + b.cornerX(j) - a.cornerX(i);
                float awayY = offsetY + b.cornerY(j) - a.cornerY(i);
                if (awayX * awayX + awayY * awayY < least) {
                    least = awayX * awayX + awayY * awayY;
                    x = awayX;
                    y = awayY;
                }
            }
        }
        float distance = length(x, y);
        if (distance > 0) {
            float along = gapAlong(x / distance, y / distance);
            if (along > gap + preference / 2) {
                setCorners(x / distance, y / distance, along + a.radius + b.radius);
            }
        }
    }

    /** As {@link #cores}, in closed form: on a box's axis u, the gap is |offset.u| less what each box reaches along u. */
    private void boxes() {
        float cosA = a.normalX(1);
        float sinA = a.normalY(1);
        float cosB = b.normalX(1);
        float sinB = b.normalY(1);
        float cos = Math.abs(cosA * cosB + sinA * sinB);
        float sin = Math.abs(cosA * sinB - sinA * cosB);
        float inAx = cosA * offsetX + sinA * offsetY;
        float inAy = cosA * offsetY - sinA * offsetX;
        float inBx = cosB * offsetX + sinB * offsetY;
        float inBy = cosB * offsetY - sinB * offsetX;
        float gapAx = Math.abs(inAx) - a.halfWidth - (cos * b.halfWidth + sin * b.halfHeight);
        float gapAy = Math.abs(inAy) - a.halfHeight - (sin * b.halfWidth + cos * b.halfHeight);
        float gapBx = Math.abs(inBx) - b.halfWidth - (cos * a.halfWidth + sin * a.halfHeight);
        float gapBy = Math.abs(inBy) - b.halfHeight - (sin * a.halfWidth + cos * a.halfHeight);
        float ofA = Math.max(gapAx, gapAy);
        float ofB = Math.max(gapBx, gapBy);
        if (ofA + preference >= ofB) {
            setFace(true, gapAx > gapAy ? (inAx > 0 ? 1 : 3) : (inAy > 0 ? 2 : 0), ofA);
        } else {
            setFace(false, gapBx > gapBy ? (inBx > 0 ? 3 : 1) : (inBy > 0 ? 0 : 2), ofB);
        }
    }

    /** The gap along any unit vector from A to B. */
    final float gapAlong(float x, float y) {
        return offsetX * x + offsetY * y - a.reach(x, y) - b.reach(-x, -y) - a.radius - b.radius;
    }

    /** The gap along the normal of a face of one of the shapes. */
    final float gapOver(boolean ofA, int index) {
        return ofA ? gapAlong(a.normalX(index), a.normalY(index)) : gapAlong(-b.normalX(index), -b.normalY(index));
    }

    final void setFace(boolean ofA, int index, float coreGap) {
        feature = ofA ? FACE_OF_A : FACE_OF_B;
        face = index;
        normalX = ofA ? a.normalX(index) : -b.normalX(index);
        normalY = ofA ? a.normalY(index) : -b.normalY(index);
        gap = coreGap - a.radius - b.radius;
    }

    private void setCorners(float x, float y, float coreGap) {
        feature = CORNERS;
        normalX = x;
        normalY = y;
        gap = coreGap - a.radius - b.radius;
    }
}
