package dev.kiln.pack.level;

import static dev.kiln.pack.internal.layout.LayerLayout.*;

import dev.kiln.pack.internal.cursor.Struct;
import dev.kiln.pack.internal.cursor.Table;

/**
 * The cells of a tile layer, stored as runs of neighbours on a line. Empty stretches take no room, and any cell is
 * found by binary search. Stacked tiles lie in separate planes.
 */
final class CellRuns {
    /** Keeps sums of lines and places far from overflow. */
    static final int MAX_COORDINATE = 1 << 28;

    private final Table runs;
    private final Table cells;

    CellRuns(Struct layer) {
        runs = layer.table(RUNS, RUN_SIZE);
        cells = layer.table(CELLS, CELL_SIZE);
        long used = 0;
        for (int run = 0; run < count(); run++) {
            boolean inRange = Math.abs((long) line(run)) < MAX_COORDINATE
                    && Math.abs((long) place(run)) + length(run) < MAX_COORDINATE
                    && plane(run) >= 0
                    && plane(run) <= run;
            boolean inOrder = run == 0 || endsBefore(run - 1, plane(run), line(run), place(run));
            if (!inRange || !inOrder || length(run) < 1 || runs.i32(run, RUN_FIRST) != used) {
                throw layer.damaged("run " + run + " of a tile layer is out of place");
            }
            used += length(run);
        }
        if (used != cells.count()) {
            throw layer.damaged("a tile layer has " + cells.count() + " cells and its runs have " + used);
        }
    }

    int count() {
        return runs.count();
    }

    int planes() {
        return count() == 0 ? 0 : plane(count() - 1) + 1;
    }

    int plane(int run) {
        return runs.i32(run, RUN_PLANE);
    }

    int line(int run) {
        return runs.i32(run, RUN_LINE);
    }

    int place(int run) {
        return runs.i32(run, RUN_PLACE);
    }

    int length(int run) {
        return runs.i32(run, RUN_COUNT);
    }

    float f32(int run, int field) {
        return runs.f32(run, field);
    }

    /** The cell at a place that the run covers. */
    int cell(int run, int place) {
        return cells.i32(runs.i32(run, RUN_FIRST) + place - place(run), 0);
    }

    /** The cell at a spot, or 0. */
    int cellAt(int plane, int line, int place) {
        int run = seek(0, plane, line, place);
        boolean covers = run < count() && plane(run) == plane && line(run) == line && place(run) <= place;
        return covers ? cell(run, place) : 0;
    }

    /** The first run, from {@code from} on, that covers a spot or lies beyond it; {@link #count} if there is none. */
    int seek(int from, int plane, int line, int place) {
        int low = from;
        int high = count();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (endsBefore(middle, plane, line, place)) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    private boolean endsBefore(int run, int plane, int line, int place) {
        if (plane(run) != plane) {
            return plane(run) < plane;
        }
        return line(run) != line ? line(run) < line : place(run) + length(run) <= place;
    }
}
