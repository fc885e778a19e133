package dev.kiln.pipeline.kinds.packing;

import dev.kiln.pipeline.kinds.image.Size;
import java.util.Arrays;
import java.util.List;

/**
 * The rectangles that are still to be placed, each in every pose that it may take. Poses are sorted by width and then
 * height, under a tree of least heights, so the widest one that fits a gap is found in logarithmic time.
 */
final class RectangleIndex {
    private static final int GONE = Integer.MAX_VALUE;
    private static final int SIDE_BITS = 16;
    private static final int SIDE_MASK = (1 << SIDE_BITS) - 1;

    /** Width, height and then the rectangle's number, inverted so that the first of equals is taken first. */
    private final long[] poses;

    private final int[] otherPose;
    private final int[] leastHeight;
    private final int leaves;

    RectangleIndex(List<Size> sizes, boolean rotate) {
        long[] all = new long[sizes.size() * 2];
        int count = 0;
        for (int i = 0; i < sizes.size(); i++) {
            Size size = sizes.get(i);
            all[count++] = key(size.width(), size.height(), i);
            if (rotate && size.width() != size.height()) {
                all[count++] = key(size.height(), size.width(), i);
            }
        }
        poses = Arrays.copyOf(all, count);
        Arrays.sort(poses);
        otherPose = new int[count];
        int[] firstPose = new int[sizes.size()];
        Arrays.fill(firstPose, -1);
        for (int pose = 0; pose < count; pose++) {
            int first = firstPose[item(pose)] < 0 ? pose : firstPose[item(pose)];
            firstPose[item(pose)] = first;
            otherPose[pose] = first;
            otherPose[first] = pose;
        }
        leaves = Integer.highestOneBit(Math.max(1, count)) * 2;
        leastHeight = new int[2 * leaves];
        refill();
    }

    private static long key(int width, int height, int item) {
        return ((long) width << SIDE_BITS | height) << Integer.SIZE | Integer.MAX_VALUE - item;
    }

    /** Puts every rectangle back. */
    void refill() {
        for (int pose = 0; pose < leaves; pose++) {
            leastHeight[leaves + pose] = pose < poses.length ? height(pose) : GONE;
        }
        for (int node = leaves - 1; node > 0; node--) {
            leastHeight[node] = Math.min(leastHeight[2 * node], leastHeight[2 * node + 1]);
        }
    }

    boolean isEmpty() {
        return leastHeight[1] == GONE;
    }

    int width(int pose) {
        return (int) (poses[pose] >>> Integer.SIZE + SIDE_BITS);
    }

    int height(int pose) {
        return (int) (poses[pose] >>> Integer.SIZE) & SIDE_MASK;
    }

    int item(int pose) {
        return Integer.MAX_VALUE - (int) poses[pose];
    }

    /** The widest pose that fits, and the tallest of those; -1 if there is none. */
    int widest(int width, int height) {
        int node = leaves - Arrays.binarySearch(poses, key(width + 1, 0, 0)) - 1;
        // Climb until the subtree on the left holds a pose that is low enough, then take its rightmost one.
        while (node > 1 && (node % 2 == 0 || leastHeight[node - 1] > height)) {
            node /= 2;
        }
        if (node == 1) {
            return -1;
        }
        for (node--; node < leaves; ) {
            node = leastHeight[2 * node + 1] <= height ? 2 * node + 1 : 2 * node;
        }
        return node - leaves;
    }

    /** Takes a rectangle out, in all its poses. */
    void take(int pose) {
        remove(pose);
        remove(otherPose[pose]);
    }

    private void remove(int pose) {
        leastHeight[leaves + pose] = GONE;
        for (int node = (leaves + pose) / 2; node > 0; node /= 2) {
            leastHeight[node] = Math.min(leastHeight[2 * node], leastHeight[2 * node + 1]);
        }
    }
}
