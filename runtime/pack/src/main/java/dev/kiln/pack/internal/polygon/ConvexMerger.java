package dev.kiln.pack.internal.polygon;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Joins convex polygons that share a whole side, wherever the result is convex too: Hertel and Mehlhorn's method. */
public final class ConvexMerger {
    private static final int MOST_CORNERS = 16;

    private record Side(float fromX, float fromY, float toX, float toY) {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Side side
                    && Float.compare(fromX, side.fromX) == 0
                    && Float.compare(fromY, side.fromY) == 0
                    && Float.compare(toX, side.toX) == 0
                    && Float.compare(toY, side.toY) == 0;
        }

        /** A record's own hash is linear, so the sides along a slanting line through a map of tiles would all share one. */
        @Override
        public int hashCode() {
            return mix(mix(mix(mix(0, fromX), fromY), toX), toY);
        }

        private static int mix(int hash, float value) {
            int product = (hash ^ Float.floatToIntBits(value)) * 0x9E3779B1;
            return product ^ product >>> 15;
        }
    }

    private final Map<Integer, float[]> pieces = new TreeMap<>();
    private final Map<Side, Integer> owners = new HashMap<>();
    private final boolean stacks;
    private int added;

    /** Makes a merger that joins polygons along any side. */
    public ConvexMerger() {
        this(true);
    }

    /** @param stacks whether it also joins along level sides */
    public ConvexMerger(boolean stacks) {
        this.stacks = stacks;
    }

    /** Adds a convex polygon. */
    public void add(float[] corners) {
        float[] piece = Polygons.hull(corners);
        for (int side = 0; side < piece.length && piece.length > 4; side += 2) {
            Side own = side(piece, side);
            Integer owner = owners.get(new Side(own.toX, own.toY, own.fromX, own.fromY));
            float[] other = owner == null || !stacks && own.fromY == own.toY ? null : pieces.get(owner);
            float[] both = other == null ? piece : join(piece, other);
            if (other != null && both != piece) {
                pieces.remove(owner);
                for (int each = 0; each < other.length; each += 2) {
                    owners.remove(side(other, each));
                }
                piece = both;
                side = -2;
            }
        }
        for (int side = 0; side < piece.length; side += 2) {
            owners.put(side(piece, side), added);
        }
        pieces.put(added++, piece);
    }

    /** What is left, in the order of adding. */
    public List<float[]> pieces() {
        return new ArrayList<>(pieces.values());
    }

    /**
     * Returns the union if it is convex, which holds when its hull has no more area than the two. Otherwise returns the
     * first.
     */
    private static float[] join(float[] first, float[] second) {
        float[] points = Arrays.copyOf(first, first.length + second.length);
        System.arraycopy(second, 0, points, first.length, second.length);
        float[] hull = Polygons.hull(points);
        boolean convex = area(hull) <= (area(first) + area(second)) * (1 + 1e-12);
        return convex && hull.length <= 2 * MOST_CORNERS ? hull : first;
    }

    private static double area(float[] piece) {
        double twice = 0;
        for (int i = 4; i < piece.length; i += 2) {
            twice += ((double) piece[i - 2] - piece[0]) * ((double) piece[i + 1] - piece[1])
                    - ((double) piece[i - 1] - piece[1]) * ((double) piece[i] - piece[0]);
        }
        return twice / 2;
    }

    private static Side side(float[] piece, int at) {
        int next = (at + 2) % piece.length;
        return new Side(piece[at], piece[at + 1], piece[next], piece[next + 1]);
    }
}
