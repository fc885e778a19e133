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

    /** Whether words from outside are whole parts, whose numbers are no larger than a bound. */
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
        }
        return true;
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
