package dev.kiln.pipeline.kinds.level.ldtk;

import java.util.HashMap;
import java.util.Map;

/**
 * Sorts a list of tiles, which may be stacked or shifted, into planes. Drawing the planes in turn, each row by row,
 * then keeps the list's order wherever two tiles overlap, and a part of the layer can be drawn without the rest.
 */
final class PlaneSorter {
    /** A tile's position in the drawing order. */
    private record DrawOrder(int plane, int row, int column) {
        boolean isBefore(DrawOrder other) {
            if (plane != other.plane) {
                return plane < other.plane;
            }
            return row != other.row ? row < other.row : column < other.column;
        }
    }

    private record Square(int x, int y) {}

    private final int cell;
    private final int square;

    /** For each square, the last position in the drawing order among the tiles that touch it. */
    private final Map<Square, DrawOrder> last = new HashMap<>();

    /** Sizes are in pixels. */
    PlaneSorter(int cell, int tile) {
        this.cell = cell;
        this.square = Math.max(cell, tile);
    }

    /** The plane of the next tile, which belongs to a cell and covers {@code size} pixels from x, y. */
    int plane(int column, int row, int x, int y, int size) {
        int left = Math.floorDiv(Math.min(x, column * cell), square);
        int top = Math.floorDiv(Math.min(y, row * cell), square);
        int right = Math.floorDiv(Math.max(x + size - 1, column * cell), square);
        int bottom = Math.floorDiv(Math.max(y + size - 1, row * cell), square);
        DrawOrder turn = new DrawOrder(0, row, column);
        for (int down = top; down <= bottom; down++) {
            for (int across = left; across <= right; across++) {
                DrawOrder under = last.get(new Square(across, down));
                if (under != null && !under.isBefore(turn)) {
                    DrawOrder beside = new DrawOrder(under.plane(), row, column);
                    turn = under.isBefore(beside) ? beside : new DrawOrder(under.plane() + 1, row, column);
                }
            }
        }
        for (int down = top; down <= bottom; down++) {
            for (int across = left; across <= right; across++) {
                last.put(new Square(across, down), turn);
            }
        }
        return turn.plane();
    }
}
