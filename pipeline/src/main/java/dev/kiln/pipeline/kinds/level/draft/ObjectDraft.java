package dev.kiln.pipeline.kinds.level.draft;

import dev.kiln.pack.level.LevelObject.Shape;
import dev.kiln.pack.level.TileQuad;
import java.util.List;
import java.util.Map;

/** A {@link dev.kiln.pack.level.LevelObject} as it was read, before it is written. */
public record ObjectDraft(
        String id,
        String name,
        String kind,
        List<String> tags,
        Outline outline,
        Look look,
        Map<String, ValueDraft> properties) {
    /** Where an object is, and its form. */
    public record Outline(Shape shape, Point position, Point size, Point pivot, float rotation, List<Point> points) {
        /** An upright rectangle. */
        public static Outline box(Point position, Point size, Point pivot) {
            return new Outline(Shape.RECTANGLE, position, size, pivot, 0, List.of());
        }
    }

    /**
     * @param tile a tile's number, or 0, under the flip bits of a cell
     * @param quads empty if the tile is stretched over the box
     */
    public record Look(boolean visible, float opacity, int tile, List<TileQuad> quads, String text) {
        /** Shown as it is. */
        public static Look plain(int tile) {
            return new Look(true, 1, tile, List.of(), "");
        }
    }
}
