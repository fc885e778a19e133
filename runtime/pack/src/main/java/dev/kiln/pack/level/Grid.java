package dev.kiln.pack.level;

/** A grid of numbers, where 0 means empty, for testing collisions against. Nothing here allocates. */
public sealed interface Grid permits GridLayer, TileLayer {
    /** The number in a cell; 0 outside the grid. */
    int value(int column, int row);

    /** The leftmost column. It is 0, except in an infinite map. */
    int firstColumn();

    /** The top row. It is 0, except in an infinite map. */
    int firstRow();

    /** The number of columns. */
    int columns();

    /** The number of rows. */
    int rows();

    /** The width of a cell in pixels. */
    int cellWidth();

    /** The height of a cell in pixels. */
    int cellHeight();

    /** Where column 0 begins in the level. */
    float offsetX();

    /** Where row 0 begins in the level. */
    float offsetY();
}
