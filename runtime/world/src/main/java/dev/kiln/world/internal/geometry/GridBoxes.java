package dev.kiln.world.internal.geometry;

import dev.kiln.pack.level.Grid;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;

/** Covers chosen cells of a grid with few boxes: the runs of each row, joined to equal runs in the row above. */
public final class GridBoxes {
    /** In cells. */
    public record Box(int column, int row, int columns, int rows) {}

    private record Run(int column, int columns) {}

    private GridBoxes() {}

    /** One-way platforms must not be joined downwards, since each row is a floor. */
    public static List<Box> cover(Grid grid, IntPredicate chosen, boolean joinRows) {
        List<Box> boxes = new ArrayList<>();
        Map<Run, Integer> above = Map.of();
        int endColumn = grid.firstColumn() + grid.columns();
        for (int row = grid.firstRow(); row < grid.firstRow() + grid.rows(); row++) {
            Map<Run, Integer> here = new HashMap<>();
            for (int start = grid.firstColumn(), column = start; column <= endColumn; column++) {
                if (column < endColumn && chosen.test(grid.value(column, row))) {
                    continue;
                }
                if (column > start) {
                    var run = new Run(start, column - start);
                    Integer joined = joinRows ? above.get(run) : null;
                    if (joined == null) {
                        here.put(run, boxes.size());
                        boxes.add(new Box(start, row, run.columns(), 1));
                    } else {
                        Box box = boxes.get(joined);
                        here.put(run, joined);
                        boxes.set(joined, new Box(start, box.row(), run.columns(), box.rows() + 1));
                    }
                }
                start = column + 1;
            }
            above = here;
        }
        return boxes;
    }
}
