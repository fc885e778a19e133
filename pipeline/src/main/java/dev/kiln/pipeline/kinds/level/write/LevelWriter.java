package dev.kiln.pipeline.kinds.level.write;

import dev.kiln.pack.internal.layout.CollisionLayout;
import dev.kiln.pack.internal.layout.LayerLayout;
import dev.kiln.pack.internal.layout.LevelLayout;
import dev.kiln.pack.internal.layout.ObjectLayout;
import dev.kiln.pack.internal.layout.Span;
import dev.kiln.pack.internal.layout.TileLayout;
import dev.kiln.pack.internal.layout.ValueLayout;
import dev.kiln.pack.level.TileQuad;
import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.kinds.document.Documents;
import dev.kiln.pipeline.kinds.level.draft.AssetDraft;
import dev.kiln.pipeline.kinds.level.draft.LevelDraft;
import dev.kiln.pipeline.kinds.level.draft.ObjectDraft;
import dev.kiln.pipeline.kinds.level.draft.Point;
import dev.kiln.pipeline.kinds.level.draft.TileDraft;
import dev.kiln.pipeline.kinds.level.draft.ValueDraft;
import dev.kiln.pipeline.kinds.payload.PayloadWriter;
import dev.kiln.pipeline.kinds.payload.PayloadWriter.Row;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Writes the payload of a level asset, and links the references between its objects. */
public final class LevelWriter {
    private record Target(int level, int object) {}

    private final ValueWriter values;
    private final CollisionBuilder collision;
    private final List<Map<String, Target>> byLevel = new ArrayList<>();
    private final Map<String, Target> anywhere = new HashMap<>();
    private Map<String, Target> nearby = Map.of();
    private int levelsWritten;

    private LevelWriter(AssetDraft asset, List<LevelDraft> levels) {
        values = new ValueWriter(asset.source().whole(), this::link);
        collision = new CollisionBuilder(asset);
        for (LevelDraft level : levels) {
            Map<String, Target> targets = new HashMap<>();
            List<ObjectDraft> objects = level.objects();
            for (int i = 0; i < objects.size(); i++) {
                targets.putIfAbsent(objects.get(i).id(), new Target(byLevel.size(), i));
            }
            targets.forEach(anywhere::putIfAbsent);
            byLevel.add(targets);
        }
    }

    /** The payload of levels that were read into {@code asset}. */
    public static ByteBuffer write(AssetDraft asset, List<LevelDraft> levels) {
        if (levels.isEmpty()) {
            throw new BakeException("the file has no levels", "add one, or list the file under 'exclude'");
        }
        LevelWriter writer = new LevelWriter(asset, levels);
        PayloadWriter payload = new PayloadWriter(LevelLayout.ROOT_SIZE);
        payload.root()
                .table(LevelLayout.TILESETS, TileLayout.TILESET_SIZE, asset.tilesets(), writer::tileset)
                .table(LevelLayout.TILES, TileLayout.SIZE, asset.tiles(), writer::tile)
                .table(LevelLayout.LEVELS, LevelLayout.SIZE, levels, writer::level);
        return payload.finish();
    }

    private void level(Row row, LevelDraft level) {
        nearby = byLevel.get(levelsWritten++);
        LevelDraft.Placement place = level.placement();
        row.string(LevelLayout.NAME, level.name())
                .string(LevelLayout.ID, level.id())
                .string(LevelLayout.KIND, level.kind())
                .string(LevelLayout.WORLD, place.world())
                .i32(LevelLayout.LEFT, level.bounds().x())
                .i32(LevelLayout.TOP, level.bounds().y())
                .i32(LevelLayout.WIDTH, level.bounds().width())
                .i32(LevelLayout.HEIGHT, level.bounds().height())
                .i32(LevelLayout.WORLD_X, place.x())
                .i32(LevelLayout.WORLD_Y, place.y())
                .i32(LevelLayout.WORLD_DEPTH, place.depth())
                .i32(LevelLayout.BACKGROUND, level.background())
                .f32(LevelLayout.PARALLAX_X, level.parallaxOrigin().x())
                .f32(LevelLayout.PARALLAX_Y, level.parallaxOrigin().y())
                .table(LevelLayout.NEIGHBORS, LevelLayout.NEIGHBOR_SIZE, place.neighbors(), LevelWriter::neighbor)
                .table(
                        LevelLayout.LAYERS,
                        LayerLayout.SIZE,
                        level.layers(),
                        new LevelLayerWriter(values, collision)::write)
                .table(LevelLayout.OBJECTS, ObjectLayout.SIZE, level.objects(), this::levelObject);
        values.write(row, LevelLayout.PROPERTIES, level.properties());
    }

    private static void neighbor(Row row, LevelDraft.Neighbor neighbor) {
        row.i32(LevelLayout.NEIGHBOR_LEVEL, neighbor.level()).choice(LevelLayout.NEIGHBOR_SIDE, neighbor.side());
    }

    private void levelObject(Row row, ObjectDraft object) {
        object(row, object);
        row.table(ObjectLayout.COLLISION, CollisionLayout.SIZE, collision.of(object), CollisionBuilder::write);
    }

    private void object(Row row, ObjectDraft object) {
        ObjectDraft.Outline outline = object.outline();
        ObjectDraft.Look look = object.look();
        row.string(ObjectLayout.ID, object.id())
                .string(ObjectLayout.NAME, object.name())
                .string(ObjectLayout.KIND, object.kind())
                .string(ObjectLayout.TEXT, look.text())
                .choice(ObjectLayout.SHAPE, outline.shape())
                .f32(ObjectLayout.X, outline.position().x())
                .f32(ObjectLayout.Y, outline.position().y())
                .f32(ObjectLayout.WIDTH, outline.size().x())
                .f32(ObjectLayout.HEIGHT, outline.size().y())
                .f32(ObjectLayout.PIVOT_X, outline.pivot().x())
                .f32(ObjectLayout.PIVOT_Y, outline.pivot().y())
                .f32(ObjectLayout.ROTATION, outline.rotation())
                .f32(ObjectLayout.OPACITY, look.opacity())
                .i32(ObjectLayout.TILE, look.tile() & LayerLayout.CELL_TILE)
                .flag(ObjectLayout.FLIP_X, (look.tile() & LayerLayout.CELL_FLIP_X) != 0)
                .flag(ObjectLayout.FLIP_Y, (look.tile() & LayerLayout.CELL_FLIP_Y) != 0)
                .flag(ObjectLayout.VISIBLE, look.visible())
                .table(ObjectLayout.QUADS, ObjectLayout.QUAD_SIZE, look.quads(), LevelWriter::quad)
                .table(ObjectLayout.TAGS, Span.SIZE, object.tags(), LevelWriter::tag)
                .table(ObjectLayout.POINTS, ObjectLayout.POINT_SIZE, outline.points(), LevelWriter::point);
        values.write(row, ObjectLayout.PROPERTIES, object.properties());
    }

    private static void quad(Row row, TileQuad quad) {
        row.f32(ObjectLayout.QUAD_SOURCE_X, quad.sourceX())
                .f32(ObjectLayout.QUAD_SOURCE_Y, quad.sourceY())
                .f32(ObjectLayout.QUAD_SOURCE_WIDTH, quad.sourceWidth())
                .f32(ObjectLayout.QUAD_SOURCE_HEIGHT, quad.sourceHeight())
                .f32(ObjectLayout.QUAD_X, quad.x())
                .f32(ObjectLayout.QUAD_Y, quad.y())
                .f32(ObjectLayout.QUAD_WIDTH, quad.width())
                .f32(ObjectLayout.QUAD_HEIGHT, quad.height());
    }

    private static void point(Row row, Point point) {
        row.f32(ObjectLayout.POINT_X, point.x()).f32(ObjectLayout.POINT_Y, point.y());
    }

    private static void tag(Row row, String tag) {
        row.string(0, tag);
    }

    private void tileset(Row row, TileDraft.Tileset tileset) {
        row.string(TileLayout.TILESET_NAME, tileset.name()).string(TileLayout.TILESET_KIND, tileset.kind());
        values.write(row, TileLayout.TILESET_PROPERTIES, tileset.properties());
    }

    private void tile(Row row, TileDraft tile) {
        TileDraft.Notes notes = tile.notes();
        int[] end = {0};
        row.i32(TileLayout.TILESET, tile.tileset())
                .i32(TileLayout.ID, tile.id())
                .string(TileLayout.IMAGE, tile.image())
                .i32(TileLayout.SOURCE_X, tile.source().x())
                .i32(TileLayout.SOURCE_Y, tile.source().y())
                .i32(TileLayout.SOURCE_WIDTH, tile.source().width())
                .i32(TileLayout.SOURCE_HEIGHT, tile.source().height())
                .f32(TileLayout.OFFSET_X, tile.offset().x())
                .f32(TileLayout.OFFSET_Y, tile.offset().y())
                .f32(TileLayout.DRAWN_WIDTH, tile.size().x())
                .f32(TileLayout.DRAWN_HEIGHT, tile.size().y())
                .string(TileLayout.KIND, notes.kind())
                .string(TileLayout.DATA, notes.data())
                .table(TileLayout.TAGS, Span.SIZE, notes.tags(), LevelWriter::tag)
                .table(TileLayout.SHAPES, ObjectLayout.SIZE, notes.shapes(), this::object)
                .table(TileLayout.FRAMES, TileLayout.FRAME_SIZE, notes.frames(), (at, frame) -> {
                    end[0] += frame.milliseconds();
                    at.i32(TileLayout.FRAME_TILE, frame.tile()).i32(TileLayout.FRAME_END, end[0]);
                });
        values.write(row, TileLayout.PROPERTIES, notes.properties());
    }

    private void link(Row row, ValueDraft.Reference reference) {
        Target target = (reference.anyLevel() ? anywhere : nearby).get(reference.id());
        if (target == null) {
            throw new BakeException(
                    reference.where(),
                    "this refers to the object " + Documents.quote(reference.id()) + ", which does not exist",
                    "point it at another object, or clear it");
        }
        row.i32(ValueLayout.TARGET_LEVEL, target.level()).i32(ValueLayout.TARGET_OBJECT, target.object());
    }
}
