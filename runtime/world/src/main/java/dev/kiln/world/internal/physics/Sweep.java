package dev.kiln.world.internal.physics;

import java.util.Arrays;

/**
 * The broad phase: sorts the bodies' bounds along one axis and sweeps over them. The order of the last step is kept
 * only because it is nearly right. This measured faster than a hashed grid and a bounding-volume tree on scenes of up
 * to a few thousand bodies, and it has no state that a snapshot would have to carry.
 */
final class Sweep {
    private static final int[] SHELL_GAPS = {44_842, 8858, 1750, 701, 301, 132, 57, 23, 10, 4, 1};
    private static final int MOVES_PER_BODY = 24;

    private final Bodies bodies;
    private final Lane awake = new Lane();
    private final Lane asleep = new Lane();
    private int[] order = {};
    private float[] keys = {};
    private int count;

    /** Bounds in sorted order: from low to high along the axis, and a centre and an extent across it. */
    private static final class Lane {
        int count;
        int[] rows = {};
        float[] low = {};
        float[] high = {};
        float[] centre = {};
        float[] extent = {};

        void clear(int capacity) {
            count = 0;
            if (rows.length < capacity) {
                rows = new int[capacity];
                low = new float[capacity];
                high = new float[capacity];
                centre = new float[capacity];
                extent = new float[capacity];
            }
        }
    }

    Sweep(Bodies bodies) {
        this.bodies = bodies;
    }

    /** The body at a place in the order. Neighbours in the order are near each other. */
    Proxy at(int rank) {
        return bodies.get(order[rank]);
    }

    /** Makes the order list each body once, with new ones at the end. */
    void adoptBodies() {
        int wanted = bodies.count();
        if (wanted > order.length) {
            order = Arrays.copyOf(order, wanted + wanted / 2);
            keys = new float[order.length];
        }
        if (wanted < count) {
            int kept = 0;
            for (int i = 0; i < count; i++) {
                if (order[i] < wanted) {
                    order[kept++] = order[i];
                }
            }
            count = kept;
        }
        for (; count < wanted; count++) {
            order[count] = count;
        }
    }

    /** Lists the bodies, at least one of the two awake, whose bounds come within the margin in this step. */
    void findPairs(float margin, Pairs pairs) {
        boolean upright = isUpright();
        for (int i = 0; i < count; i++) {
            Proxy body = at(i);
            keys[i] = upright
                    ? body.y + body.travelY / 2 - reach(body, body.extentY, body.travelY, margin)
                    : body.x + body.travelX / 2 - reach(body, body.extentX, body.travelX, margin);
        }
        if (!insertionSort(1, (long) MOVES_PER_BODY * count)) {
            for (int gap : SHELL_GAPS) {
                insertionSort(gap, Long.MAX_VALUE);
            }
        }
        fillLanes(upright, margin);

        pairs.clear();
        int nextAsleep = 0;
        for (int i = 0; i < awake.count; i++) {
            for (; nextAsleep < asleep.count && asleep.low[nextAsleep] < awake.low[i]; nextAsleep++) {
                scan(asleep, nextAsleep, awake, i, pairs);
            }
            scan(awake, i, awake, i + 1, pairs);
            scan(awake, i, asleep, nextAsleep, pairs);
        }
        pairs.sort(count);
    }

    /** Whether the bodies are spread far more in height than in width, as in a game that scrolls upwards. */
    private boolean isUpright() {
        double sumX = 0;
        double sumY = 0;
        double squaresX = 0;
        double squaresY = 0;
        for (int row = 0; row < count; row++) {
            Proxy body = bodies.get(row);
            sumX += body.x;
            sumY += body.y;
            squaresX += (double) body.x * body.x;
            squaresY += (double) body.y * body.y;
        }
        return squaresY * count - sumY * sumY > 2 * (squaresX * count - sumX * sumX);
    }

    private static float reach(Proxy body, float extent, float travel, float margin) {
        return extent + Math.abs(travel) / 2 + body.swing() + margin / 2;
    }

    /** Gives up, and returns false, once it has made more moves than the budget. */
    private boolean insertionSort(int gap, long budget) {
        long moves = 0;
        for (int i = gap; i < count && moves <= budget; i++) {
            float key = keys[i];
            int row = order[i];
            int to = i;
            for (; to >= gap && keys[to - gap] > key; to -= gap) {
                keys[to] = keys[to - gap];
                order[to] = order[to - gap];
            }
            keys[to] = key;
            order[to] = row;
            moves += i - to;
        }
        return moves <= budget;
    }

    private void fillLanes(boolean upright, float margin) {
        awake.clear(order.length);
        asleep.clear(order.length);
        for (int i = 0; i < count; i++) {
            Proxy body = at(i);
            float centreX = body.x + body.travelX / 2;
            float centreY = body.y + body.travelY / 2;
            float reachX = reach(body, body.extentX, body.travelX, margin);
            float reachY = reach(body, body.extentY, body.travelY, margin);
            Lane lane = body.asleep ? asleep : awake;
            int place = lane.count++;
            lane.rows[place] = body.row;
            lane.low[place] = keys[i];
            lane.high[place] = upright ? centreY + reachY : centreX + reachX;
            lane.centre[place] = upright ? centreX : centreY;
            lane.extent[place] = upright ? reachX : reachY;
        }
    }

    private void scan(Lane lane, int index, Lane others, int first, Pairs pairs) {
        float high = lane.high[index];
        float centre = lane.centre[index];
        float extent = lane.extent[index];
        float[] lows = others.low;
        float[] centres = others.centre;
        float[] extents = others.extent;
        for (int i = first, end = others.count; i < end && lows[i] <= high; i++) {
            if (Math.abs(centres[i] - centre) <= extents[i] + extent) {
                pairs.offer(bodies.get(lane.rows[index]), bodies.get(others.rows[i]));
            }
        }
    }
}
