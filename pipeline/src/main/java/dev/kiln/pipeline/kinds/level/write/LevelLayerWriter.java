package dev.kiln.pipeline.kinds.level.write;

import static dev.kiln.pack.internal.layout.LayerLayout.*;

import dev.kiln.pack.internal.layout.CollisionLayout;
import dev.kiln.pack.internal.layout.Lattice;
import dev.kiln.pipeline.kinds.level.draft.LayerDraft;
import dev.kiln.pipeline.kinds.payload.PayloadWriter.Row;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Writes the layers of one level, in order. */
final class LevelLayerWriter {
    private final ValueWriter values;
    private final CollisionBuilder collision;
    private int objectsSoFar;

    LevelLayerWriter(ValueWriter values, CollisionBuilder collision) {
        this.collision = collision;
        this.values = values;
    }

    void write(Row row, LayerDraft layer) {
        LayerDraft.Look look = layer.look();
        row.string(NAME, layer.name())
                .string(KIND, layer.kind())
                .i32(GROUP, layer.group())
                .flag(VISIBLE, look.visible())
                .f32(OPACITY, look.opacity())
                .i32(TINT, look.tint())
                .f32(OFFSET_X, look.offset().x())
                .f32(OFFSET_Y, look.offset().y())
                .f32(PARALLAX_X, look.parallax().x())
                .f32(PARALLAX_Y, look.parallax().y());
        values.write(row, PROPERTIES, layer.properties());
        if (layer.content() instanceof LayerDraft.Tiles tiles) {
            row.table(COLLISION, CollisionLayout.SIZE, collision.of(tiles, look.offset()), CollisionBuilder::write);
            tiles(row, tiles);
        } else if (layer.content() instanceof LayerDraft.Grid grid) {
            grid(row, grid);
        } else if (layer.content() instanceof LayerDraft.Image image) {
            image(row, image);
        } else if (layer.content() instanceof LayerDraft.Objects objects) {
            int count = objects.objects().size();
            row.u8(TYPE, TYPE_OBJECTS).i32(FIRST_OBJECT, objectsSoFar).i32(OBJECT_COUNT, count);
            objectsSoFar += count;
        } else {
            row.u8(TYPE, TYPE_GROUP);
        }
    }

    private static void tiles(Row row, LayerDraft.Tiles tiles) {
        Lattice lattice = tiles.geometry().lattice();
        row.u8(TYPE, TYPE_TILES)
                .choice(ORIENTATION, tiles.geometry().orientation())
                .choice(NUMBERING, lattice.numbering())
                .i32(FIRST_COLUMN, tiles.extent().x())
                .i32(FIRST_ROW, tiles.extent().y())
                .i32(COLUMNS, tiles.extent().width())
                .i32(ROWS, tiles.extent().height())
                .i32(CELL_WIDTH, tiles.geometry().cellWidth())
                .i32(CELL_HEIGHT, tiles.geometry().cellHeight())
                .f32(EVEN_X, lattice.evenX())
                .f32(ODD_X, lattice.oddX())
                .f32(PLACE_STEP, lattice.placeStep())
                .f32(LINE_STEP, lattice.lineStep())
                .f32(REACH_LEFT, tiles.reach().left())
                .f32(REACH_UP, tiles.reach().up())
                .f32(REACH_RIGHT, tiles.reach().right())
                .f32(REACH_DOWN, tiles.reach().down())
                .table(RUNS, RUN_SIZE, tiles.runs())
                .table(CELLS, CELL_SIZE, tiles.cells());
    }

    private void grid(Row row, LayerDraft.Grid grid) {
        ByteBuffer cells = ByteBuffer.allocate(grid.values().length * CELL_SIZE).order(ByteOrder.LITTLE_ENDIAN);
        cells.asIntBuffer().put(grid.values());
        row.u8(TYPE, TYPE_GRID)
                .i32(COLUMNS, grid.columns())
                .i32(ROWS, grid.rows())
                .i32(CELL_WIDTH, grid.cellWidth())
                .i32(CELL_HEIGHT, grid.cellHeight())
                .table(CELLS, CELL_SIZE, cells);
        values.write(row, LEGEND, grid.legend());
    }

    private static void image(Row row, LayerDraft.Image image) {
        row.u8(TYPE, TYPE_IMAGE)
                .string(IMAGE, image.image())
                .f32(SOURCE_X, image.corner().x())
                .f32(SOURCE_Y, image.corner().y())
                .f32(SOURCE_WIDTH, image.part().x())
                .f32(SOURCE_HEIGHT, image.part().y())
                .f32(IMAGE_WIDTH, image.size().x())
                .f32(IMAGE_HEIGHT, image.size().y())
                .flag(REPEAT_X, image.repeatX())
                .flag(REPEAT_Y, image.repeatY())
                .flag(CLIPPED, image.clipped());
    }
}
