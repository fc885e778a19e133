package dev.kiln.pipeline.kinds.level.draft;

import static dev.kiln.pack.internal.layout.LayerLayout.*;

import dev.kiln.pack.internal.layout.Lattice;
import dev.kiln.pack.level.TileLayer.Orientation;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Collects the tiles of a layer, in any order, and lays them out as runs in the order of drawing. */
public final class TileRuns {
    /** A gap of up to this many cells takes less room than a new run. */
    private static final int LONGEST_GAP = RUN_SIZE / CELL_SIZE;

    /** A tile's offset from its cell, and its opacity. */
    public record Adjustment(float x, float y, float opacity) {
        /** No offset and full opacity, as most tiles have. */
        public static final Adjustment NONE = new Adjustment(0, 0, 1);
    }

    private final AssetDraft asset;
    private final LayerDraft.Geometry geometry;
    private final List<SortedMap<Integer, Line>> planes = new ArrayList<>();
    private @Nullable Line current;
    private float left;
    private float up;
    private float right;
    private float down;

    public TileRuns(AssetDraft asset, LayerDraft.Geometry geometry) {
        this.asset = asset;
        this.geometry = geometry;
    }

    /** Puts a tile's number, under its flip bits, in the lowest plane. */
    public void put(int column, int row, int cell) {
        put(0, column, row, cell, Adjustment.NONE);
    }

    /** Puts a tile in an existing plane, or in a new one above the highest. Each position in a plane holds one tile. */
    public void put(int plane, int column, int row, int cell, Adjustment adjustment) {
        Lattice lattice = geometry.lattice();
        if (plane == planes.size()) {
            planes.add(new TreeMap<>());
        }
        int number = lattice.line(column, row);
        if (current == null || current.plane != plane || current.number != number) {
            current = planes.get(plane).computeIfAbsent(number, unseen -> new Line(plane, number));
        }
        current.add(lattice.place(column, row), cell, adjustment);
        widenReach(cell, adjustment);
    }

    private void widenReach(int cell, Adjustment adjustment) {
        TileDraft tile = asset.tile(cell & CELL_TILE);
        float width = tile.size().x();
        float height = tile.size().y();
        float x = tile.offset().x() + adjustment.x();
        float bottom = geometry.cellHeight() + tile.offset().y() + adjustment.y();
        boolean turned = (cell & (CELL_DIAGONAL | CELL_TURN)) != 0;
        boolean hexagonal = geometry.orientation() == Orientation.HEXAGONAL;
        float slack = !turned ? 0 : hexagonal ? Math.max(width, height) / 2 : Math.abs(width - height);
        left = Math.max(left, slack - x);
        up = Math.max(up, slack + height - bottom);
        right = Math.max(right, slack + x + width);
        down = Math.max(down, slack + bottom);
    }

    /** @param extent the columns and rows that the layer is said to have */
    public LayerDraft.Tiles finish(Box extent) {
        GrowingBuffer runs = new GrowingBuffer();
        GrowingBuffer cells = new GrowingBuffer();
        for (SortedMap<Integer, Line> plane : planes) {
            // Each line is dropped once it is written, so that a large layer is not in memory twice.
            while (!plane.isEmpty()) {
                Objects.requireNonNull(plane.remove(plane.firstKey())).write(runs, cells);
            }
        }
        return new LayerDraft.Tiles(
                geometry, extent, runs.bytes.flip(), cells.bytes.flip(), new LayerDraft.Reach(left, up, right, down));
    }

    /** The tiles of one line of one plane, as they came. */
    private static final class Line {
        private final int plane;
        private final int number;
        private final Map<Integer, Adjustment> adjustments = new HashMap<>();

        /** Each element has a tile's place in its high half and its cell in the low half. */
        private long[] tiles = new long[2];

        private int count;

        Line(int plane, int number) {
            this.plane = plane;
            this.number = number;
        }

        void add(int place, int cell, Adjustment adjustment) {
            if (count == tiles.length) {
                tiles = Arrays.copyOf(tiles, count + count / 2);
            }
            tiles[count++] = (long) place << Integer.SIZE | Integer.toUnsignedLong(cell);
            if (!adjustment.equals(Adjustment.NONE)) {
                adjustments.put(place, adjustment);
            }
        }

        void write(GrowingBuffer runs, GrowingBuffer out) {
            Arrays.sort(tiles, 0, count);
            Adjustment shared = null;
            int run = 0;
            int start = 0;
            int end = 0;
            for (int i = 0; i < count; i++) {
                int place = place(i);
                if (i + 1 < count && place(i + 1) == place) {
                    continue;
                }
                Adjustment adjustment =
                        adjustments.isEmpty() ? Adjustment.NONE : adjustments.getOrDefault(place, Adjustment.NONE);
                if (!adjustment.equals(shared) || place - end > LONGEST_GAP) {
                    run = startRun(runs, place, out.bytes.position() / CELL_SIZE, adjustment);
                    shared = adjustment;
                    start = place;
                    end = place;
                }
                int gap = out.claim((place + 1 - end) * CELL_SIZE);
                out.bytes.putInt(gap + (place - end) * CELL_SIZE, (int) tiles[i]);
                end = place + 1;
                runs.bytes.putInt(run + RUN_COUNT, end - start);
            }
        }

        private int startRun(GrowingBuffer runs, int place, int firstCell, Adjustment adjustment) {
            int run = runs.claim(RUN_SIZE);
            runs.bytes
                    .putInt(run + RUN_PLANE, plane)
                    .putInt(run + RUN_LINE, number)
                    .putInt(run + RUN_PLACE, place)
                    .putInt(run + RUN_FIRST, firstCell)
                    .putFloat(run + RUN_SHIFT_X, adjustment.x())
                    .putFloat(run + RUN_SHIFT_Y, adjustment.y())
                    .putFloat(run + RUN_OPACITY, adjustment.opacity());
            return run;
        }

        private int place(int i) {
            return (int) (tiles[i] >> Integer.SIZE);
        }
    }

    /** Little-endian bytes that grow at the end. */
    private static final class GrowingBuffer {
        private ByteBuffer bytes = ByteBuffer.allocate(0);

        /** Adds zeros, and returns where they start. */
        int claim(int size) {
            int start = bytes.position();
            if (bytes.remaining() < size) {
                byte[] grown = Arrays.copyOf(bytes.array(), start + size + start / 2);
                bytes = ByteBuffer.wrap(grown).order(ByteOrder.LITTLE_ENDIAN);
            }
            bytes.position(start + size);
            return start;
        }
    }
}
