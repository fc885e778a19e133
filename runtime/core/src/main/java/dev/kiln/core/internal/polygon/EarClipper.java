package dev.kiln.core.internal.polygon;

/**
 * Splits a simple polygon into triangles by cutting off ears: convex corners whose triangles hold no other corner. Only
 * a reflex corner can be the first to lie in one, so a convex polygon takes linear time, and others up to quadratic.
 */
public final class EarClipper {
    private Vertices vertices = new Vertices();
    private int[] previous = {};
    private int[] following = {};
    private int[] reflex = {};
    private int reflexCount;
    private float winding;
    private int left;
    private int corner;
    private int ear;

    /** @param clockwise 1 if the outline runs clockwise on the screen, and -1 if not */
    public void start(Vertices outline, int first, int corners, float clockwise) {
        if (previous.length < first + corners) {
            previous = new int[2 * (first + corners)];
            following = new int[previous.length];
            reflex = new int[previous.length];
        }
        vertices = outline;
        winding = clockwise;
        left = corners;
        corner = first;
        reflexCount = 0;
        for (int each = first; each < first + corners; each++) {
            previous[each] = each == first ? first + corners - 1 : each - 1;
            following[each] = each == first + corners - 1 ? first : each + 1;
            if (turnAt(each) <= 0) {
                reflex[reflexCount++] = each;
            }
        }
    }

    /**
     * Cuts off the next triangle, and returns false if none is left. An outline that crosses itself may have no ear,
     * and then any corner is cut.
     */
    public boolean next() {
        if (left < 3) {
            return false;
        }
        for (int tried = 0; tried < left && !isEar(corner); tried++) {
            corner = following[corner];
        }
        ear = corner;
        following[previous[ear]] = following[ear];
        previous[following[ear]] = previous[ear];
        corner = following[following[ear]];
        left--;
        return true;
    }

    public int before() {
        return previous[ear];
    }

    public int ear() {
        return ear;
    }

    public int after() {
        return following[ear];
    }

    private float turnAt(int at) {
        return winding * vertices.turn(previous[at], at, following[at]);
    }

    private boolean isEar(int tip) {
        if (turnAt(tip) < 0) {
            return false;
        }
        for (int i = 0; i < reflexCount; i++) {
            int other = reflex[i];
            if (following[previous[other]] != other) {
                reflex[i--] = reflex[--reflexCount];
            } else if (holds(previous[tip], tip, following[tip], other)) {
                return false;
            }
        }
        return true;
    }

    private boolean holds(int a, int b, int c, int point) {
        return winding * vertices.turn(c, a, point) >= 0
                && winding * vertices.turn(a, b, point) >= 0
                && winding * vertices.turn(b, c, point) >= 0
                && vertices.turn(a, b, c) != 0
                && !vertices.coincide(point, a)
                && !vertices.coincide(point, b)
                && !vertices.coincide(point, c);
    }
}
