package dev.kiln.pipeline.kinds.level.tiled;

import static dev.kiln.pack.internal.layout.LevelLayout.MAX_PIXELS;

import dev.kiln.pack.internal.layout.Lattice;
import dev.kiln.pack.internal.layout.Lattice.Numbering;
import dev.kiln.pack.level.TileLayer.Orientation;
import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.kinds.document.DocumentNode;
import dev.kiln.pipeline.kinds.level.draft.AssetDraft;
import dev.kiln.pipeline.kinds.level.draft.Box;
import dev.kiln.pipeline.kinds.level.draft.LayerDraft.Geometry;
import dev.kiln.pipeline.kinds.level.draft.Point;

/** Converts a map's cells and objects to pixel positions, as Tiled draws them. */
final class Projection {
    private final DocumentNode map;
    private final Geometry geometry;

    Projection(DocumentNode map) {
        this.map = map;
        int width = map.get("tilewidth").integer(1, AssetDraft.MAX_TILE);
        int height = map.get("tileheight").integer(1, AssetDraft.MAX_TILE);
        geometry = switch (map.get("orientation").text("orthogonal")) {
            case "orthogonal" -> orthogonal(width, height);
            case "isometric" -> isometric(width, height);
            case "staggered" -> staggered(Orientation.STAGGERED, width, height, 0);
            case "hexagonal" ->
                staggered(
                        Orientation.HEXAGONAL,
                        width,
                        height,
                        map.get("hexsidelength").integer(0, 0, AssetDraft.MAX_TILE));
            default -> throw map.get("orientation").wrong("orthogonal, isometric, staggered or hexagonal");
        };
    }

    Geometry geometry() {
        return geometry;
    }

    boolean isIsometric() {
        return geometry.orientation() == Orientation.ISOMETRIC;
    }

    private Geometry orthogonal(int width, int height) {
        String order = map.get("renderorder").text("right-down");
        int placeStep = order.startsWith("left") ? -width : width;
        int lineStep = order.endsWith("up") ? -height : height;
        return new Geometry(
                Orientation.ORTHOGONAL, width, height, new Lattice(Numbering.ROWS, 0, 0, placeStep, lineStep));
    }

    /** The first cell's top corner lies as far to the right as the last row reaches to the left. */
    private Geometry isometric(int width, int height) {
        float top = (float) ((long) map.get("height").integer(0, 0, MAX_PIXELS) * width / 2);
        Lattice lattice = new Lattice(Numbering.DIAGONALS, top - width / 2f, top, width, height / 2f);
        return new Geometry(Orientation.ISOMETRIC, width, height, lattice);
    }

    /**
     * Treats a staggered diamond as a hexagon with two sides of zero length. As in Tiled since 1.10.1, a cell is its
     * side plus two tips of equal, whole length, so it may be a pixel smaller than the map states.
     */
    private Geometry staggered(Orientation orientation, int givenWidth, int givenHeight, int side) {
        boolean even = map.get("staggerindex").text("odd").equals("even");
        boolean columns = map.get("staggeraxis").text("y").equals("x");
        int sideX = columns ? side : 0;
        int sideY = columns ? 0 : side;
        int tipX = (givenWidth - sideX) / 2;
        int tipY = (givenHeight - sideY) / 2;
        int across = Math.max(1, tipX + sideX);
        int down = Math.max(1, tipY + sideY);
        Numbering numbering = !columns ? Numbering.ROWS : even ? Numbering.EVEN_COLUMNS_LOW : Numbering.ODD_COLUMNS_LOW;
        Lattice lattice = new Lattice(numbering, even ? across : 0, even ? 0 : across, 2 * across, down);
        return new Geometry(orientation, across + tipX, down + tipY, lattice);
    }

    /** The pixels that a block of cells covers. The outermost cells are among the two at each end of each edge. */
    Box bounds(Box cells) {
        Lattice lattice = geometry.lattice();
        Box bounds = Box.EMPTY;
        if (cells.isEmpty()) {
            return bounds;
        }
        for (int column : ends(cells.x(), cells.right() - 1)) {
            for (int row : ends(cells.y(), cells.bottom() - 1)) {
                int line = lattice.line(column, row);
                float x = lattice.x(line, lattice.place(column, row));
                float y = lattice.y(line);
                if (Math.max(Math.abs(x), Math.abs(y)) > MAX_PIXELS - AssetDraft.MAX_TILE) {
                    throw new BakeException(
                            map.where(), "the map reaches " + MAX_PIXELS + " pixels from its origin", "split it");
                }
                bounds = bounds.union(new Box((int) x, (int) y, geometry.cellWidth(), geometry.cellHeight()));
            }
        }
        return bounds;
    }

    private static int[] ends(int first, int last) {
        return new int[] {first, Math.min(first + 1, last), Math.max(last - 1, first), last};
    }

    /** The position of an object in pixels. */
    Point position(Point given) {
        return isIsometric() ? distance(given).plus(new Point(geometry.lattice().oddX(), 0)) : given;
    }

    /**
     * Converts a distance in object units to pixels. In an isometric map, both edges of a cell measure the cell's
     * height.
     */
    Point distance(Point given) {
        if (!isIsometric()) {
            return given;
        }
        float stretch = geometry.cellWidth() / (2f * geometry.cellHeight());
        return new Point((given.x() - given.y()) * stretch, (given.x() + given.y()) / 2);
    }
}
