package dev.kiln.pack.level;

import dev.kiln.pack.internal.cursor.Struct;
import dev.kiln.pack.internal.cursor.Table;
import dev.kiln.pack.internal.layout.LayerLayout;
import dev.kiln.pack.internal.layout.LevelLayout;

/** A number for each cell, which is never drawn: LDtk's integer grid, or the values of a {@code .tilemap}. */
public final class GridLayer extends Layer implements Grid {
    private final Table cells;
    private final int columns;
    private final int rows;
    private final int cellWidth;
    private final int cellHeight;

    GridLayer(Level level, Struct record, int index) {
        super(level, record, index);
        cells = record.table(LayerLayout.CELLS, LayerLayout.CELL_SIZE);
        columns = record.i32(LayerLayout.COLUMNS, "a grid's width", 0, LevelLayout.MAX_PIXELS);
        rows = record.i32(LayerLayout.ROWS, "a grid's height", 0, LevelLayout.MAX_PIXELS);
        cellWidth = record.i32(LayerLayout.CELL_WIDTH, "a cell's width", 1, LevelLayout.MAX_PIXELS);
        cellHeight = record.i32(LayerLayout.CELL_HEIGHT, "a cell's height", 1, LevelLayout.MAX_PIXELS);
        if ((long) columns * rows != cells.count()) {
            throw record.damaged("a grid of " + columns + " by " + rows + " has " + cells.count() + " cells");
        }
    }

    /** The values that have names, each as a whole number under its name. */
    public Properties legend() {
        return new Properties(record, LayerLayout.LEGEND);
    }

    @Override
    public int value(int column, int row) {
        boolean inside = column >= 0 && column < columns && row >= 0 && row < rows;
        return inside ? cells.i32(row * columns + column, 0) : 0;
    }

    @Override
    public int firstColumn() {
        return 0;
    }

    @Override
    public int firstRow() {
        return 0;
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
