package dev.kiln.world.internal.physics;

import static dev.kiln.world.internal.physics.Arithmetic.max;
import static dev.kiln.world.internal.physics.Arithmetic.min;

import java.util.Arrays;

/** Finds the bodies in an area. It keeps a box around each run of neighbours in the sweep's order, to skip most runs. */
final class Index {
    private static final int RUN = 16;
    private static final int LEFT = 0;
    private static final int TOP = 1;
    private static final int RIGHT = 2;
    private static final int BOTTOM = 3;
    private static final int STRIDE = 4;

    private final Bodies bodies;
    private final Sweep sweep;
    private float[] bounds = {};
    private int covered;
    private int[] found = new int[RUN];

    Index(Bodies bodies, Sweep sweep) {
        this.bodies = bodies;
        this.sweep = sweep;
    }

    /** Many bodies moved, or the order changed. */
    void forget() {
        covered = 0;
    }

    /** One body moved. */
    void moved(Proxy body) {
        if (body.rank < covered) {
            cover(body);
        }
    }

    /** Finds the live bodies whose bounds meet the area, and returns how many. They come in the order of their rows. */
    int find(float left, float top, float right, float bottom) {
        refresh();
        int count = 0;
        for (int first = 0, at = 0; first < covered; first += RUN, at += STRIDE) {
            if (bounds[at + LEFT] > right
                    || bounds[at + RIGHT] < left
                    || bounds[at + TOP] > bottom
                    || bounds[at + BOTTOM] < top) {
                continue;
            }
            if (found.length < count + RUN) {
                found = Arrays.copyOf(found, 2 * found.length);
            }
            for (int rank = first; rank < Math.min(first + RUN, covered); rank++) {
                Proxy body = sweep.at(rank);
                if (body.x - body.extentX <= right
                        && body.x + body.extentX >= left
                        && body.y - body.extentY <= bottom
                        && body.y + body.extentY >= top
                        && body.alive) {
                    found[count++] = body.row;
                }
            }
        }
        sortFound(count);
        return count;
    }

    Proxy found(int index) {
        return bodies.get(found[index]);
    }

    /** A Shell sort, because the JDK's sort may allocate. */
    private void sortFound(int count) {
        for (int gap = count / 3 + 1; gap > 0; gap = gap == 2 ? 1 : gap * 5 / 11) {
            for (int i = gap; i < count; i++) {
                int row = found[i];
                int to = i;
                for (; to >= gap && found[to - gap] > row; to -= gap) {
                    found[to] = found[to - gap];
                }
                found[to] = row;
            }
        }
    }

    private void refresh() {
        bodies.loadRest();
        sweep.adoptBodies();
        int needed = (bodies.count() / RUN + 1) * STRIDE;
        if (bounds.length < needed) {
            bounds = Arrays.copyOf(bounds, 2 * needed);
        }
        for (; covered < bodies.count(); covered++) {
            if (covered % RUN == 0) {
                int at = covered / RUN * STRIDE;
                Arrays.fill(bounds, at + LEFT, at + RIGHT, Float.POSITIVE_INFINITY);
                Arrays.fill(bounds, at + RIGHT, at + STRIDE, Float.NEGATIVE_INFINITY);
            }
            Proxy body = sweep.at(covered);
            body.rank = covered;
            cover(body);
        }
    }

    private void cover(Proxy body) {
        int at = body.rank / RUN * STRIDE;
        bounds[at + LEFT] = min(bounds[at + LEFT], body.x - body.extentX);
        bounds[at + TOP] = min(bounds[at + TOP], body.y - body.extentY);
        bounds[at + RIGHT] = max(bounds[at + RIGHT], body.x + body.extentX);
        bounds[at + BOTTOM] = max(bounds[at + BOTTOM], body.y + body.extentY);
    }
}
