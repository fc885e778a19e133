package dev.kiln.pack.level;

import static dev.kiln.pack.internal.layout.LayerLayout.*;

import dev.kiln.pack.internal.cursor.Struct;
import dev.kiln.pack.internal.cursor.Table;
import dev.kiln.pack.internal.layout.Lattice;
import dev.kiln.pack.internal.layout.TileLayout;

/**
 * Walks the tiles of a layer that show in a rectangle, from back to front. It costs what it visits, whatever the
 * layer's size, and allocates nothing; keep one for each layer.
 *
 * <p>To draw the current tile, stretch its picture over {@link #x}, {@link #y}, {@link #width} and {@link #height},
 * mirror it as {@link #flipX} and {@link #flipY} say, then turn it about its centre by {@link #rotationDegrees}.
 *
 * <p>Positions leave out the layer's offset. Put that in your transform, and neighbours share their edges exactly.
 */
public final class TileCursor {
    private final TileLayer layer;
    private final CellRuns runs;
    private final Lattice lattice;
    private final Table tiles;
    private final boolean hexagonal;

    private int firstLine;
    private int lastLine;
    private int firstPlace;
    private int lastPlace;
    private int run;
    private int place;
    private int runEnd;
    private int cell;

    /** A cursor over the whole of {@code layer}, before its first tile. */
    public TileCursor(TileLayer layer) {
        this.layer = layer;
        runs = layer.runs;
        lattice = layer.lattice;
        tiles = layer.level.tileTable();
        hexagonal = layer.orientation() == TileLayer.Orientation.HEXAGONAL;
        restart(-CellRuns.MAX_COORDINATE, CellRuns.MAX_COORDINATE, -CellRuns.MAX_COORDINATE, CellRuns.MAX_COORDINATE);
    }

    /** Starts again, with the tiles that may reach into a rectangle. A few more may come with them. */
    public TileCursor within(float left, float top, float right, float bottom) {
        Struct record = layer.record;
        float from = left - record.f32(REACH_RIGHT) - Math.max(lattice.evenX(), lattice.oddX());
        float to = right + record.f32(REACH_LEFT) - Math.min(lattice.evenX(), lattice.oddX());
        float above = top - record.f32(REACH_DOWN);
        float below = bottom + record.f32(REACH_UP);
        restart(
                first(above, below, lattice.lineStep()),
                last(above, below, lattice.lineStep()),
                first(from, to, lattice.placeStep()),
                last(from, to, lattice.placeStep()));
        return this;
    }

    private static int first(float from, float to, float step) {
        return clamped(Math.ceil((step < 0 ? to : from) / (double) step));
    }

    private static int last(float from, float to, float step) {
        return clamped(Math.floor((step < 0 ? from : to) / (double) step));
    }

    private static int clamped(double index) {
        return (int) Math.max(-CellRuns.MAX_COORDINATE, Math.min(CellRuns.MAX_COORDINATE, index));
    }

    private void restart(int firstLine, int lastLine, int firstPlace, int lastPlace) {
        this.firstLine = firstLine;
        this.lastLine = lastLine;
        this.firstPlace = firstPlace;
        this.lastPlace = lastPlace;
        run = -1;
        place = 0;
        runEnd = 0;
    }

    /** Moves to the next tile, and says whether there is one. */
    public boolean next() {
        while (++place < runEnd || nextRun()) {
            cell = runs.cell(run, place);
            if ((cell & CELL_TILE) != 0) {
                layer.level.checkedTile(cell & CELL_TILE);
                return true;
            }
        }
        return false;
    }

    private boolean nextRun() {
        int next = run + 1;
        while (next < runs.count()) {
            int plane = runs.plane(next);
            int line = runs.line(next);
            int start = runs.place(next);
            int end = start + runs.length(next);
            if (line > lastLine) {
                next = runs.seek(next + 1, plane + 1, firstLine, firstPlace);
            } else if (line < firstLine || end <= firstPlace) {
                next = runs.seek(next + 1, plane, Math.max(line, firstLine), firstPlace);
            } else if (Math.max(start, firstPlace) > lastPlace) {
                next = runs.seek(next + 1, plane, line + 1, firstPlace);
            } else {
                run = next;
                place = Math.max(start, firstPlace);
                runEnd = Math.min(end, lastPlace + 1);
                return true;
            }
        }
        run = runs.count() - 1;
        place = 0;
        runEnd = 0;
        return false;
    }

    /** The tile's number, for {@link Level#tile(int)}. */
    public int tile() {
        return cell & CELL_TILE;
    }

    /** The column of the tile's cell. */
    public int column() {
        return lattice.column(runs.line(run), place);
    }

    /** The row of the tile's cell. */
    public int row() {
        return lattice.row(runs.line(run), place);
    }

    /** The left edge, before the tile is turned. */
    public float x() {
        float shift = runs.f32(run, RUN_SHIFT_X) + tiles.f32(tile() - 1, TileLayout.OFFSET_X);
        return lattice.x(runs.line(run), place) + shift + turnShift();
    }

    /** The top edge, before the tile is turned. */
    public float y() {
        float shift = runs.f32(run, RUN_SHIFT_Y) + tiles.f32(tile() - 1, TileLayout.OFFSET_Y);
        return lattice.y(runs.line(run)) + layer.cellHeight() - height() + shift + turnShift();
    }

    /** The width, before the tile is turned. */
    public float width() {
        return tiles.f32(tile() - 1, TileLayout.DRAWN_WIDTH);
    }

    /** The height, before the tile is turned. */
    public float height() {
        return tiles.f32(tile() - 1, TileLayout.DRAWN_HEIGHT);
    }

    /** Whether left and right are swapped. */
    public boolean flipX() {
        return has(onItsSide() ? CELL_FLIP_Y : CELL_FLIP_X);
    }

    /** Whether top and bottom are swapped. */
    public boolean flipY() {
        return onItsSide() ? !has(CELL_FLIP_X) : has(CELL_FLIP_Y);
    }

    /** Degrees clockwise: 0 or 90, and in a hexagonal layer 0, 60, 120 or 180. */
    public int rotationDegrees() {
        if (hexagonal) {
            return (has(CELL_DIAGONAL) ? 60 : 0) + (has(CELL_TURN) ? 120 : 0);
        }
        return onItsSide() ? 90 : 0;
    }

    /** The tile's own opacity, by which the layer's is multiplied. */
    public float opacity() {
        return runs.f32(run, RUN_OPACITY);
    }

    /** Keeps the bottom left corner of an oblong tile in place when it lies on its side. */
    private float turnShift() {
        return onItsSide() ? (height() - width()) / 2 : 0;
    }

    private boolean onItsSide() {
        return !hexagonal && has(CELL_DIAGONAL);
    }

    private boolean has(int bit) {
        return (cell & bit) != 0;
    }
}
