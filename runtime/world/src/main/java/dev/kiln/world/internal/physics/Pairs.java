package dev.kiln.world.internal.physics;

import static dev.kiln.world.internal.physics.BodyLayout.MOVER;
import static dev.kiln.world.internal.physics.BodyLayout.STATIC;

import java.util.Arrays;

/** The pairs of rows that may meet in this step. Once sorted, they show no trace of how they were found. */
final class Pairs {
    private static final int MOST = 1 << 20;

    private long[] keys = new long[64];
    private long[] spare = new long[64];
    private int[] starts = {};
    private int count;

    /** A number that orders pairs by their first row, then by their second. */
    static long key(int firstRow, int secondRow) {
        return (long) firstRow << 32 | secondRow;
    }

    static int first(long key) {
        return (int) (key >>> 32);
    }

    static int second(long key) {
        return (int) key;
    }

    int count() {
        return count;
    }

    long get(int index) {
        return keys[index];
    }

    void clear() {
        count = 0;
    }

    /** Adds the pair unless the two pass through each other unnoticed. */
    void offer(Proxy a, Proxy b) {
        boolean matters = a.trigger || b.trigger
                ? a.trigger != b.trigger && (a.motion != STATIC || b.motion != STATIC)
                : a.isDynamic() || b.isDynamic() || a.motion == MOVER || b.motion == MOVER;
        if (matters && a.meets(b)) {
            if (count == keys.length) {
                grow();
            }
            keys[count++] = key(Math.min(a.row, b.row), Math.max(a.row, b.row));
        }
    }

    private void grow() {
        if (count == MOST) {
            throw new IllegalStateException("more than " + MOST + " pairs of bodies overlap; spawn them further apart,"
                    + " or keep them from meeting with Body.LAYER and Body.MASK");
        }
        keys = Arrays.copyOf(keys, 2 * count);
        spare = new long[2 * count];
    }

    void sort(int rowCount) {
        if (starts.length <= rowCount) {
            starts = new int[2 * rowCount + 1];
        }
        countingSort(keys, spare, 0, rowCount);
        countingSort(spare, keys, 32, rowCount);
    }

    private void countingSort(long[] from, long[] to, int shift, int rowCount) {
        Arrays.fill(starts, 0, rowCount + 1, 0);
        for (int i = 0; i < count; i++) {
            starts[(int) (from[i] >>> shift) + 1]++;
        }
        for (int row = 0; row < rowCount; row++) {
            starts[row + 1] += starts[row];
        }
        for (int i = 0; i < count; i++) {
            to[starts[(int) (from[i] >>> shift)]++] = from[i];
        }
    }
}
