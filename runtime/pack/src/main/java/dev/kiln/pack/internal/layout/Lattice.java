package dev.kiln.pack.internal.layout;

/**
 * Where the cells of a tile layer lie. In every orientation they form horizontal <em>lines</em> on the screen, with
 * evenly spaced <em>places</em> along each, and odd lines may be shifted against even ones. Lines and places count in
 * the order of drawing, so a step is negative where an editor draws leftward or upward.
 *
 * @param evenX the left edge of place 0 on even lines
 * @param oddX the same on odd lines
 */
public record Lattice(Numbering numbering, float evenX, float oddX, float placeStep, float lineStep) {
    /** How an editor's columns and rows run through the lines. */
    public enum Numbering {
        /** Each row is a line. */
        ROWS,
        /** Columns run down to the right, and rows down to the left. */
        DIAGONALS,
        /** Each row is two lines, with the odd columns on the lower one. */
        ODD_COLUMNS_LOW,
        /** Each row is two lines, with the even columns on the lower one. */
        EVEN_COLUMNS_LOW
    }

    public int line(int column, int row) {
        return switch (numbering) {
            case ROWS -> lineStep < 0 ? -row : row;
            case DIAGONALS -> column + row;
            case ODD_COLUMNS_LOW -> 2 * row + (column & 1);
            case EVEN_COLUMNS_LOW -> 2 * row + (~column & 1);
        };
    }

    public int place(int column, int row) {
        return switch (numbering) {
            case ROWS -> placeStep < 0 ? -column : column;
            case DIAGONALS -> (column - row) >> 1;
            case ODD_COLUMNS_LOW, EVEN_COLUMNS_LOW -> column >> 1;
        };
    }

    public int column(int line, int place) {
        return switch (numbering) {
            case ROWS -> placeStep < 0 ? -place : place;
            case DIAGONALS -> place + ((line + 1) >> 1);
            case ODD_COLUMNS_LOW -> 2 * place + (line & 1);
            case EVEN_COLUMNS_LOW -> 2 * place + (~line & 1);
        };
    }

    public int row(int line, int place) {
        return switch (numbering) {
            case ROWS -> lineStep < 0 ? -line : line;
            case DIAGONALS -> (line >> 1) - place;
            case ODD_COLUMNS_LOW, EVEN_COLUMNS_LOW -> line >> 1;
        };
    }

    /** The left edge of a cell's bounding box. */
    public float x(int line, int place) {
        return ((line & 1) == 0 ? evenX : oddX) + place * placeStep;
    }

    /** The top edge of a line's cells. */
    public float y(int line) {
        return line * lineStep;
    }
}
