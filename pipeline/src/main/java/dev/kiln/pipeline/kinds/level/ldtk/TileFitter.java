package dev.kiln.pipeline.kinds.level.ldtk;

import dev.kiln.pack.level.TileQuad;
import dev.kiln.pipeline.baker.Location;
import dev.kiln.pipeline.kinds.document.DocumentNode;
import dev.kiln.pipeline.kinds.level.draft.AssetDraft;
import dev.kiln.pipeline.kinds.level.draft.ObjectDraft.Outline;
import dev.kiln.pipeline.kinds.level.draft.Point;
import dev.kiln.pipeline.kinds.level.draft.Quota;
import java.util.ArrayList;
import java.util.List;

/** Lays an entity's tile over its box as its render mode says. Each mode treats the two axes apart. */
final class TileFitter {
    private static final int TOP = 0;
    private static final int RIGHT = 1;
    private static final int BOTTOM = 2;
    private static final int LEFT = 3;

    /** Along one axis: the lengths of the tile and of the box, and the pivot as a fraction of either. */
    private record Axis(float tile, float box, float pivot) {}

    /** A stretch of the tile, and where it goes, measured from the pivot. */
    private record Span(float source, float sourceLength, float start, float length) {}

    private final Quota values;
    private final Location where;

    TileFitter(Quota values, Location where) {
        this.values = values;
        this.where = where;
    }

    /** Empty where the tile is simply stretched over the box. */
    List<TileQuad> quads(DocumentNode definition, Point tile, Outline outline) {
        Axis x = new Axis(tile.x(), outline.size().x(), outline.pivot().x());
        Axis y = new Axis(tile.y(), outline.size().y(), outline.pivot().y());
        if (tile.equals(outline.size()) || x.box <= 0 || y.box <= 0) {
            return List.of();
        }
        float fit = Math.min(x.box / x.tile, y.box / y.tile);
        float cover = Math.max(x.box / x.tile, y.box / y.tile);
        DocumentNode mode = definition.get("tileRenderMode");
        DocumentNode borders = definition.get("nineSliceBorders");
        return switch (mode.text("Stretch")) {
            case "Stretch" -> List.of();
            case "FitInside" -> cross(scaled(x, fit, false), scaled(y, fit, false));
            case "Cover" -> cross(scaled(x, cover, true), scaled(y, cover, true));
            case "FullSizeCropped", "Crop" -> cross(scaled(x, 1, true), scaled(y, 1, true));
            case "FullSizeUncropped" -> cross(scaled(x, 1, false), scaled(y, 1, false));
            case "Repeat" -> cross(repeated(x, 0, 0), repeated(y, 0, 0));
            case "NineSlice" ->
                cross(
                        repeated(x, border(borders, LEFT), border(borders, RIGHT)),
                        repeated(y, border(borders, TOP), border(borders, BOTTOM)));
            default -> throw mode.wrong("one of LDtk's tile render modes");
        };
    }

    private static int border(DocumentNode borders, int side) {
        return borders.get(side).integer(0, 0, AssetDraft.MAX_TILE);
    }

    /** The tile's pivot lies on the box's. */
    private static List<Span> scaled(Axis axis, float scale, boolean cropped) {
        float shown = cropped ? Math.min(axis.tile, axis.box / scale) : axis.tile;
        return List.of(new Span((axis.tile - shown) * axis.pivot, shown, -axis.pivot * shown * scale, shown * scale));
    }

    /** The middle is repeated between the two borders, and its last copy is cut short. */
    private List<Span> repeated(Axis axis, int before, int after) {
        float start = -axis.pivot * axis.box;
        float middle = axis.tile - before - after;
        float room = axis.box - before - after;
        int copies = middle < 1 || room < 0 ? 0 : (int) Math.ceil(room / middle);
        values.spend(copies, where);
        List<Span> spans = new ArrayList<>();
        spans.add(new Span(0, before, start, before));
        for (int i = 0; i < copies; i++) {
            float length = Math.min(middle, room - i * middle);
            spans.add(new Span(before, length, start + before + i * middle, length));
        }
        spans.add(new Span(axis.tile - after, after, start + axis.box - after, after));
        spans.removeIf(span -> span.length <= 0);
        return spans;
    }

    private List<TileQuad> cross(List<Span> columns, List<Span> rows) {
        values.spend((long) columns.size() * rows.size(), where);
        List<TileQuad> quads = new ArrayList<>();
        for (Span y : rows) {
            for (Span x : columns) {
                quads.add(new TileQuad(
                        x.source, y.source, x.sourceLength, y.sourceLength, x.start, y.start, x.length, y.length));
            }
        }
        return quads;
    }
}
