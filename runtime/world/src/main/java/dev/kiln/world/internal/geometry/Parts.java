package dev.kiln.world.internal.geometry;

/**
 * A shape as words: its convex parts, end to end.
 *
 * <pre>
 * a part:  0 corners   1 radius   2 x and y of each corner
 * </pre>
 */
public final class Parts {
    private static final int CORNERS = 0;
    private static final int RADIUS = 1;
    private static final int POINTS = 2;

    /** A corner may turn the wrong way by this many radians, since a hull is found with rounded arithmetic. */
    private static final double ROUNDING = 1e-6;

    private Parts() {}

    /** The words of one part, whose corners are as a {@link Convex} needs them. */
    public static int[] encode(float[] points, float radius) {
        var words = new int[POINTS + points.length];
        words[CORNERS] = points.length / 2;
        words[RADIUS] = Float.floatToRawIntBits(radius);
        for (int i = 0; i < points.length; i++) {
            words[POINTS + i] = Float.floatToRawIntBits(points[i]);
        }
        return words;
    }

    /** Where the part after this one starts. */
    public static int next(int[] words, int at) {
        return at + POINTS + 2 * corners(words, at);
    }

    /** Whether words from outside are whole, convex parts, whose numbers are no larger than a bound. */
    public static boolean areValid(int[] words, int start, int end, float largest) {
        for (int at = start; at < end; at = next(words, at)) {
            int corners = corners(words, at);
            if (corners < 1 || corners > (end - at - POINTS) / 2 || !(radius(words, at) >= 0)) {
                return false;
            }
            for (int i = at + RADIUS; i < next(words, at); i++) {
                if (!(Math.abs(Float.intBitsToFloat(words[i])) <= largest)) {
                    return false;
                }
            }
            if (!isConvex(words, at)) {
                return false;
            }
        }
        return true;
    }

    /**
     * Whether the corners are distinct, turn from x towards y, and go round once. An outline that goes round once changes
     * between ascending and descending order, by x and then by y, exactly twice.
     */
    private static boolean isConvex(int[] words, int at) {
        int count = corners(words, at);
        int reversals = 0;
        boolean turns = false;
        for (int i = 0; i < count; i++) {
            int middle = (i + 1) % count;
            int last = (i + 2) % count;
            double inX = (double) x(words, at, middle) - x(words, at, i);
            double inY = (double) y(words, at, middle) - y(words, at, i);
            double outX = (double) x(words, at, last) - x(words, at, middle);
            double outY = (double) y(words, at, last) - y(words, at, middle);
            double size = (Math.abs(inX) + Math.abs(inY)) * (Math.abs(outX) + Math.abs(outY));
            double cross = inX * outY - inY * outX;
            if (count > 1 && size == 0 || cross < -ROUNDING * size) {
                return false;
            }
            turns |= cross > 0;
            reversals += (inX > 0 || inX == 0 && inY > 0) == (outX > 0 || outX == 0 && outY > 0) ? 0 : 1;
        }
        return count <= 2 || turns && reversals == 2;
    }

    public static int corners(int[] words, int at) {
        return words[at + CORNERS];
    }

    public static float radius(int[] words, int at) {
        return Float.intBitsToFloat(words[at + RADIUS]);
    }

    public static float x(int[] words, int at, int corner) {
        return Float.intBitsToFloat(words[at + POINTS + 2 * corner]);
    }

    public static float y(int[] words, int at, int corner) {
        return Float.intBitsToFloat(words[at + POINTS + 2 * corner + 1]);
    }
}
