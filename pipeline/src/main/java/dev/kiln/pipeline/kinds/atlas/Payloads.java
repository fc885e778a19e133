package dev.kiln.pipeline.kinds.atlas;

import static dev.kiln.pack.internal.layout.SpriteLayout.*;

import dev.kiln.pack.texture.ImportedRegion;
import dev.kiln.pack.texture.NinePatch.Insets;
import dev.kiln.pipeline.kinds.atlas.AtlasPage.Spot;
import dev.kiln.pipeline.kinds.image.Area;
import dev.kiln.pipeline.kinds.image.Artwork.Direction;
import dev.kiln.pipeline.kinds.payload.PayloadWriter;
import dev.kiln.pipeline.kinds.payload.PayloadWriter.Row;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Writes the payloads of sprites, animations and atlases. */
final class Payloads {
    /** A frame and where its cell went. */
    record Placed(Cutout frame, Spot spot) {}

    private Payloads() {}

    static ByteBuffer sprite(SpritePlan sprite, List<Placed> frames) {
        PayloadWriter payload = new PayloadWriter(SPRITE_SIZE);
        Row root = frames(payload.root(), frames)
                .i32(SPRITE_ORIGINAL_WIDTH, sprite.original().width())
                .i32(SPRITE_ORIGINAL_HEIGHT, sprite.original().height())
                .table(SPRITE_SLICES, SLICE_SIZE, sprite.slices(), (row, slice) -> row.string(SLICE_NAME, slice.name())
                        .i32(SLICE_FRAME, slice.firstFrame())
                        .i32(SLICE_X, slice.x())
                        .i32(SLICE_Y, slice.y())
                        .i32(SLICE_WIDTH, slice.width())
                        .i32(SLICE_HEIGHT, slice.height())
                        .i32(SLICE_PIVOT_X, slice.pivotX())
                        .i32(SLICE_PIVOT_Y, slice.pivotY()));
        if (sprite.ninePatch().isPresent()) {
            root.table(SPRITE_NINE_PATCH, PATCH_SIZE, List.of(sprite.ninePatch().get()), (row, patch) -> {
                insets(row, PATCH_BORDERS, patch.borders());
                insets(row, PATCH_PADDING, patch.padding());
            });
        }
        return payload.finish();
    }

    static ByteBuffer animation(List<Placed> frames, Direction direction, int repeat) {
        List<Placed> cycle = new ArrayList<>(frames);
        if (direction == Direction.REVERSE || direction == Direction.PING_PONG_REVERSE) {
            Collections.reverse(cycle);
        }
        long steps = (long) repeat * frames.size();
        if ((direction == Direction.PING_PONG || direction == Direction.PING_PONG_REVERSE) && frames.size() > 1) {
            for (int i = frames.size() - 2; i > 0; i--) {
                cycle.add(cycle.get(i));
            }
            steps -= Math.max(0, repeat - 1); // Where a ping-pong turns, one frame is shared by both passes.
        }
        long length = 0;
        for (int i = 0; i < cycle.size(); i++) {
            long showings = steps / cycle.size() + (i < steps % cycle.size() ? 1 : 0);
            length += showings * cycle.get(i).frame().milliseconds();
        }
        PayloadWriter payload = new PayloadWriter(ANIMATION_SIZE);
        frames(payload.root(), cycle).i64(ANIMATION_LENGTH, length);
        return payload.finish();
    }

    static ByteBuffer atlas(List<AtlasPage> pages, List<String> sprites, List<ImportedRegion> regions) {
        Map<String, Integer> rows = new HashMap<>();
        sprites.forEach(name -> rows.put(name, rows.size()));
        PayloadWriter payload = new PayloadWriter(ATLAS_SIZE);
        pages(payload.root(), pages)
                .table(ATLAS_SPRITES, NAME_SIZE, sprites, (row, name) -> row.string(NAME_TEXT, name))
                .table(ATLAS_REGIONS, REGION_SIZE, regions, (row, region) -> region(row, region)
                        .i32(
                                REGION_SPRITE,
                                Objects.requireNonNull(rows.get(region.sprite().name()))));
        return payload.finish();
    }

    private static Row region(Row row, ImportedRegion region) {
        return row.string(REGION_NAME, region.name())
                .i32(REGION_INDEX, region.index())
                .flag(REGION_REPEATS_X, region.repeatsX())
                .flag(REGION_REPEATS_Y, region.repeatsY())
                .table(REGION_FIELDS, FIELD_SIZE, region.fields(), Payloads::field);
    }

    private static void field(Row row, ImportedRegion.Field field) {
        row.string(FIELD_NAME, field.name())
                .table(FIELD_VALUES, VALUE_SIZE, field.values(), (cell, value) -> cell.i32(VALUE_NUMBER, value));
    }

    private static Row pages(Row root, List<AtlasPage> pages) {
        return root.table(PAGES, NAME_SIZE, pages, (row, page) -> row.string(NAME_TEXT, page.name()));
    }

    private static Row frames(Row root, List<Placed> frames) {
        List<AtlasPage> pages = new ArrayList<>();
        for (Placed placed : frames) {
            if (!pages.contains(placed.spot().page())) {
                pages.add(placed.spot().page());
            }
        }
        return pages(root, pages).table(FRAMES, FRAME_SIZE, frames, (row, placed) -> {
            frame(row.u16(FRAME_PAGE, pages.indexOf(placed.spot().page())), placed.frame(), placed.spot());
        });
    }

    private static void frame(Row row, Cutout frame, Spot spot) {
        Area trimmed = frame.trimmed();
        int below = spot.cell().height() - frame.insetY() - trimmed.height();
        row.u16(FRAME_INDEX, frame.index())
                .u16(FRAME_PAGE_WIDTH, spot.page().size().width())
                .u16(FRAME_PAGE_HEIGHT, spot.page().size().height())
                .u16(FRAME_X, spot.x() + (spot.rotated() ? below : frame.insetX()))
                .u16(FRAME_Y, spot.y() + (spot.rotated() ? frame.insetX() : frame.insetY()))
                .u16(FRAME_TRIMMED_WIDTH, trimmed.width())
                .u16(FRAME_TRIMMED_HEIGHT, trimmed.height())
                .u16(FRAME_TRIM_LEFT, trimmed.x())
                .u16(FRAME_TRIM_TOP, trimmed.y())
                .u16(FRAME_WIDTH, frame.size().width())
                .u16(FRAME_HEIGHT, frame.size().height())
                .f32(FRAME_PIVOT_X, frame.pivotX())
                .f32(FRAME_PIVOT_Y, frame.pivotY())
                .u16(FRAME_DURATION, frame.milliseconds())
                .u16(FRAME_FRINGE, frame.fringe())
                .flag(FRAME_ROTATED, spot.rotated());
    }

    private static void insets(Row row, int field, Insets insets) {
        row.u16(field + INSET_LEFT, insets.left())
                .u16(field + INSET_TOP, insets.top())
                .u16(field + INSET_RIGHT, insets.right())
                .u16(field + INSET_BOTTOM, insets.bottom());
    }
}
