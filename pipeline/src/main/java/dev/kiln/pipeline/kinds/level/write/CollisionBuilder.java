package dev.kiln.pipeline.kinds.level.write;

import static dev.kiln.pack.internal.layout.LayerLayout.*;

import dev.kiln.pack.internal.layout.CollisionLayout;
import dev.kiln.pack.internal.layout.Lattice;
import dev.kiln.pack.internal.layout.ObjectLayout;
import dev.kiln.pack.internal.polygon.ConvexMerger;
import dev.kiln.pack.internal.polygon.Polygons;
import dev.kiln.pack.level.LevelObject.Shape;
import dev.kiln.pack.level.TileLayer.Orientation;
import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.kinds.document.Documents;
import dev.kiln.pipeline.kinds.level.draft.AssetDraft;
import dev.kiln.pipeline.kinds.level.draft.Box;
import dev.kiln.pipeline.kinds.level.draft.LayerDraft;
import dev.kiln.pipeline.kinds.level.draft.ObjectDraft;
import dev.kiln.pipeline.kinds.level.draft.ObjectDraft.Outline;
import dev.kiln.pipeline.kinds.level.draft.Point;
import dev.kiln.pipeline.kinds.level.draft.TileDraft;
import dev.kiln.pipeline.kinds.level.draft.ValueDraft;
import dev.kiln.pipeline.kinds.payload.PayloadWriter.Row;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Turns the outlines of objects and tiles into the convex pieces that a body is made of. */
final class CollisionBuilder {
    private static final int ELLIPSE_CORNERS = 16;
    /**
     * An ellipse whose short axis is at least this share of its long one was meant as a circle, and becomes one so that
     * it rolls.
     */
    private static final float ROUND = 0.95f;

    /** @param tile its number, or 0, and {@code source} which of its shapes */
    record Piece(float[] points, float radius, int tile, int source) {}

    /** Pieces of tiles are joined only if all of this is the same. */
    private record Material(
            String tileKind, Map<String, ValueDraft> ofTile, String shapeKind, Map<String, ValueDraft> ofShape) {
        boolean isPlain() {
            return tileKind.isEmpty() && shapeKind.isEmpty() && ofTile.isEmpty() && ofShape.isEmpty();
        }
    }

    private record Group(Piece sample, ConvexMerger merger) {}

    private final AssetDraft asset;
    private final Map<Integer, List<Piece>> byTile = new HashMap<>();

    CollisionBuilder(AssetDraft asset) {
        this.asset = asset;
    }

    static void write(Row row, Piece piece) {
        ByteBuffer points =
                ByteBuffer.allocate(Float.BYTES * piece.points.length).order(ByteOrder.LITTLE_ENDIAN);
        points.asFloatBuffer().put(piece.points);
        row.table(CollisionLayout.POINTS, ObjectLayout.POINT_SIZE, points)
                .f32(CollisionLayout.RADIUS, piece.radius)
                .i32(CollisionLayout.TILE, piece.tile)
                .i32(CollisionLayout.SOURCE, piece.source);
    }

    /**
     * Returns an object's pieces. An object with no class may be just a note, so its bad outline gives no pieces and no
     * error.
     */
    List<Piece> of(ObjectDraft object) {
        Outline outline = object.outline();
        int cell = object.look().tile();
        if (outline.shape() == Shape.TILE && !object.kind().isEmpty()) {
            TileDraft tile = asset.tile(cell & CELL_TILE);
            float left =
                    (tile.offset().x() / tile.source().width() - outline.pivot().x())
                            * outline.size().x();
            float top = (tile.offset().y() / tile.source().height()
                            - outline.pivot().y())
                    * outline.size().y();
            return placed(
                    cell,
                    new Point(left, top),
                    outline.size(),
                    (cell & CELL_FLIP_X) != 0,
                    (cell & CELL_FLIP_Y) != 0,
                    0);
        }
        try {
            boolean needed = outline.shape() == Shape.CAPSULE
                    || isOval(outline)
                    || !outline.points().isEmpty();
            return needed ? split(outline, 0, 0) : List.of();
        } catch (IllegalArgumentException fault) {
            if (object.kind().isEmpty()) {
                return List.of();
            }
            throw refusal("object " + object.id() + " of class " + Documents.quote(object.kind()), outline, fault);
        }
    }

    /**
     * Returns the pieces of a layer's tiles, in level coordinates. Only plain tiles merge vertically, since a row may
     * be a ledge.
     */
    List<Piece> of(LayerDraft.Tiles tiles, Point offset) {
        List<Piece> pieces = new ArrayList<>();
        Map<Material, Group> groups = new LinkedHashMap<>();
        boolean anyShapes =
                asset.tiles().stream().anyMatch(tile -> !tile.notes().shapes().isEmpty());
        ByteBuffer runs = tiles.runs().duplicate().order(ByteOrder.LITTLE_ENDIAN);
        ByteBuffer cells = tiles.cells().duplicate().order(ByteOrder.LITTLE_ENDIAN);
        Lattice lattice = tiles.geometry().lattice();
        for (int run = 0; anyShapes && run < runs.limit(); run += RUN_SIZE) {
            int line = runs.getInt(run + RUN_LINE);
            for (int i = 0; i < runs.getInt(run + RUN_COUNT); i++) {
                int cell = cells.getInt((runs.getInt(run + RUN_FIRST) + i) * CELL_SIZE);
                if ((cell & CELL_TILE) == 0
                        || asset.tile(cell & CELL_TILE).notes().shapes().isEmpty()) {
                    continue;
                }
                var bottomLeft = new Point(
                        lattice.x(line, runs.getInt(run + RUN_PLACE) + i) + runs.getFloat(run + RUN_SHIFT_X),
                        lattice.y(line) + tiles.geometry().cellHeight() + runs.getFloat(run + RUN_SHIFT_Y));
                for (Piece piece :
                        inCell(cell, bottomLeft.plus(offset), tiles.geometry().orientation())) {
                    if (piece.points.length <= 4) {
                        asset.values().spend(2, asset.source().whole());
                        pieces.add(piece);
                    } else {
                        groups.computeIfAbsent(material(piece), it -> new Group(piece, new ConvexMerger(it.isPlain())))
                                .merger
                                .add(piece.points);
                    }
                }
            }
        }
        for (Group group : groups.values()) {
            group.merger.pieces().forEach(it -> pieces.add(new Piece(it, 0, group.sample.tile, group.sample.source)));
        }
        return pieces;
    }

    private Material material(Piece piece) {
        TileDraft.Notes notes = asset.tile(piece.tile).notes();
        ObjectDraft shape = notes.shapes().get(piece.source);
        return new Material(notes.kind(), notes.properties(), shape.kind(), shape.properties());
    }

    /** Places a tile as {@link dev.kiln.pack.level.TileCursor} does. */
    private List<Piece> inCell(int cell, Point bottomLeft, Orientation orientation) {
        TileDraft tile = asset.tile(cell & CELL_TILE);
        boolean flipX = (cell & CELL_FLIP_X) != 0;
        boolean flipY = (cell & CELL_FLIP_Y) != 0;
        boolean diagonal = (cell & CELL_DIAGONAL) != 0;
        Point corner =
                bottomLeft.plus(tile.offset()).plus(new Point(0, -tile.size().y()));
        if (orientation == Orientation.HEXAGONAL) {
            return placed(
                    cell, corner, tile.size(), flipX, flipY, (diagonal ? 60 : 0) + ((cell & CELL_TURN) != 0 ? 120 : 0));
        } else if (diagonal) {
            float shift = (tile.size().y() - tile.size().x()) / 2;
            return placed(cell, corner.plus(new Point(shift, shift)), tile.size(), flipY, !flipX, 90);
        }
        return placed(cell, corner, tile.size(), flipX, flipY, 0);
    }

    /** A tile's pieces, stretched over a box, mirrored, and then turned about the box's centre. */
    private List<Piece> placed(int cell, Point corner, Point size, boolean flipX, boolean flipY, float degrees) {
        Box source = asset.tile(cell & CELL_TILE).source();
        double scaleX = (double) size.x() / source.width() * (flipX ? -1 : 1);
        double scaleY = (double) size.y() / source.height() * (flipY ? -1 : 1);
        var middle = new Point(source.width() / 2f, source.height() / 2f);
        Point centre = corner.plus(new Point(size.x() / 2, size.y() / 2));
        float scale = (float) Math.min(Math.abs(scaleX), Math.abs(scaleY));
        return byTile.computeIfAbsent(cell & CELL_TILE, this::ofTile).stream()
                .map(it -> new Piece(
                        moved(it.points, middle, scaleX, scaleY, degrees, centre),
                        it.radius * scale,
                        it.tile,
                        it.source))
                .toList();
    }

    private List<Piece> ofTile(int number) {
        TileDraft tile = asset.tile(number);
        List<Piece> pieces = new ArrayList<>();
        for (int i = 0; i < tile.notes().shapes().size(); i++) {
            Outline outline = tile.notes().shapes().get(i).outline();
            try {
                for (Piece piece : split(outline, number, i)) {
                    float[] points = moved(piece.points, Point.ZERO, 1, 1, outline.rotation(), outline.position());
                    pieces.add(new Piece(points, piece.radius, number, i));
                }
            } catch (IllegalArgumentException fault) {
                String tileset =
                        Documents.quote(asset.tilesets().get(tile.tileset()).name());
                throw refusal("tile " + tile.id() + " in the tileset " + tileset, outline, fault);
            }
        }
        return pieces;
    }

    private BakeException refusal(String owner, Outline outline, IllegalArgumentException fault) {
        boolean line = outline.shape() == Shape.POLYLINE;
        return new BakeException(
                asset.source().whole(),
                "the " + (line ? "polyline" : "polygon") + " of " + owner + " " + fault.getMessage()
                        + ", so it cannot be a body",
                line ? "move its points apart, or delete it" : "move its points, or draw it as a polyline");
    }

    /**
     * Splits an outline into pieces, relative to its position and before rotation. Points, text and empty boxes give
     * none.
     */
    private static List<Piece> split(Outline outline, int tile, int source) {
        var points = new float[2 * outline.points().size()];
        for (int i = 0; i < points.length; i += 2) {
            points[i] = outline.points().get(i / 2).x();
            points[i + 1] = outline.points().get(i / 2).y();
        }
        float w = outline.size().x();
        float h = outline.size().y();
        float r = Math.min(w, h) / 2;
        boolean round = outline.shape() == Shape.CAPSULE || outline.shape() == Shape.ELLIPSE && !isOval(outline);
        if (round && r > 0) {
            return List.of(new Piece(Polygons.hull(new float[] {r, r, w - r, h - r}), r, tile, source));
        }
        List<float[]> pieces =
                switch (outline.shape()) {
                    case POLYGON -> Polygons.split(points);
                    case POLYLINE -> Polygons.segments(points, false);
                    case RECTANGLE ->
                        w > 0 || h > 0 ? List.of(Polygons.hull(new float[] {0, 0, w, 0, w, h, 0, h})) : List.of();
                    case ELLIPSE -> r > 0 ? List.of(ellipse(w, h)) : List.of();
                    default -> List.of();
                };
        return pieces.stream().map(piece -> new Piece(piece, 0, tile, source)).toList();
    }

    private static boolean isOval(Outline outline) {
        float w = outline.size().x();
        float h = outline.size().y();
        return outline.shape() == Shape.ELLIPSE && Math.min(w, h) < ROUND * Math.max(w, h);
    }

    private static float[] ellipse(float width, float height) {
        var points = new float[2 * ELLIPSE_CORNERS];
        for (int i = 0; i < ELLIPSE_CORNERS; i++) {
            points[2 * i] = (float) (1 + StrictMath.cos(2 * Math.PI * i / ELLIPSE_CORNERS)) * width / 2;
            points[2 * i + 1] = (float) (1 + StrictMath.sin(2 * Math.PI * i / ELLIPSE_CORNERS)) * height / 2;
        }
        return points;
    }

    /** Scales and turns points about {@code from}, and puts that at {@code to}. Quarter turns are exact. */
    private static float[] moved(float[] points, Point from, double scaleX, double scaleY, float degrees, Point to) {
        double cos = StrictMath.cos(Math.toRadians(degrees));
        double sin = StrictMath.sin(Math.toRadians(degrees));
        if (degrees % 90 == 0) {
            cos = Math.rint(cos);
            sin = Math.rint(sin);
        }
        var moved = new float[points.length];
        for (int i = 0; i < points.length; i += 2) {
            double x = ((double) points[i] - from.x()) * scaleX;
            double y = ((double) points[i + 1] - from.y()) * scaleY;
            moved[i] = (float) (to.x() + cos * x - sin * y);
            moved[i + 1] = (float) (to.y() + sin * x + cos * y);
        }
        return moved;
    }
}
