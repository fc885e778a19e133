package dev.kiln.pack.level;

import dev.kiln.pack.internal.cursor.Struct;
import dev.kiln.pack.internal.layout.Lattice;
import dev.kiln.pack.internal.layout.LayerLayout;
import dev.kiln.pack.internal.layout.LevelLayout;
import java.util.List;

/**
 * A layer of tiles. As a {@link Grid}, it holds each cell's topmost tile, by the number that {@link Level#tile(int)}
 * takes. To draw it with a renderer of your own, use a {@link TileCursor}.
 */
public final class TileLayer extends Layer implements Grid {
    /** How cells are arranged. Only in an orthogonal layer are they rectangles side by side. */
    public enum Orientation {
        /** Rectangles in rows and columns. */
        ORTHOGONAL,
        /** Diamonds, with columns and rows along the diagonals. */
        ISOMETRIC,
        /** Diamonds, with every other row or column shifted. */
        STAGGERED,
        /** Hexagons. */
        HEXAGONAL
    }

    private static final int MOST = LevelLayout.MAX_PIXELS;

    final Lattice lattice;
    final CellRuns runs;
    private final Orientation orientation;
    private final int firstColumn;
    private final int firstRow;
    private final int columns;
    private final int rows;
    private final int cellWidth;
    private final int cellHeight;

    TileLayer(Level level, Struct record, int index) {
        super(level, record, index);
        orientation = record.choice(LayerLayout.ORIENTATION, Orientation.values());
        firstColumn = record.i32(LayerLayout.FIRST_COLUMN, "a layer's first column", -MOST, MOST);
        firstRow = record.i32(LayerLayout.FIRST_ROW, "a layer's first row", -MOST, MOST);
        columns = record.i32(LayerLayout.COLUMNS, "a layer's width", 0, 2 * MOST);
        rows = record.i32(LayerLayout.ROWS, "a layer's height", 0, 2 * MOST);
        cellWidth = record.i32(LayerLayout.CELL_WIDTH, "a cell's width", 1, MOST);
        cellHeight = record.i32(LayerLayout.CELL_HEIGHT, "a cell's height", 1, MOST);
        lattice = new Lattice(
                record.choice(LayerLayout.NUMBERING, Lattice.Numbering.values()),
                record.f32(LayerLayout.EVEN_X),
                record.f32(LayerLayout.ODD_X),
                record.f32(LayerLayout.PLACE_STEP),
                record.f32(LayerLayout.LINE_STEP));
        runs = new CellRuns(record);
    }

    /** How the cells are arranged. */
    public Orientation orientation() {
        return orientation;
    }

    /**
     * The collision shapes of all its tiles where they lie in the level, as convex pieces that are joined where they can be.
     *
     * @throws IllegalStateException if the pack is of Kiln 0.1.0 and has tiles with shapes
     */
    public List<CollisionShape> collision() {
        if (LayerLayout.size(record.entry().kindVersion()) > LayerLayout.COLLISION) {
            return CollisionShape.list(level, record, LayerLayout.COLLISION);
        }
        if (level.tiles().stream().anyMatch(tile -> !tile.shapes().isEmpty())) {
            throw new IllegalStateException(this + " was baked without its collision; bake it again");
        }
        return List.of();
    }

    /** The left edge, in the level, of the box around a cell. */
    public float cellX(int column, int row) {
        return offsetX() + lattice.x(lattice.line(column, row), lattice.place(column, row));
    }

    /** The top edge, in the level, of the box around a cell. */
    public float cellY(int column, int row) {
        return offsetY() + lattice.y(lattice.line(column, row));
    }

    @Override
    public int value(int column, int row) {
        if (column < firstColumn || column >= firstColumn + columns || row < firstRow || row >= firstRow + rows) {
            return 0;
        }
        int line = lattice.line(column, row);
        int place = lattice.place(column, row);
        for (int plane = runs.planes() - 1; plane >= 0; plane--) {
            int tile = runs.cellAt(plane, line, place) & LayerLayout.CELL_TILE;
            if (tile != 0) {
                return level.checkedTile(tile);
            }
        }
        return 0;
    }

    @Override
    public int firstColumn() {
        return firstColumn;
    }

    @Override
    public int firstRow() {
        return firstRow;
    }

    @Override
    public int columns() {
        return columns;
    }

    @Override
    public int rows() {
        return rows;
    }

    @Override
    public int cellWidth() {
        return cellWidth;
    }

    @Override
    public int cellHeight() {
        return cellHeight;
    }
}
