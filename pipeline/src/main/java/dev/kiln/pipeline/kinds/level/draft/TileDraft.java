package dev.kiln.pipeline.kinds.level.draft;

import dev.kiln.pack.level.Tile;
import java.util.List;
import java.util.Map;

/**
 * A {@link Tile} as it was read, before it is written.
 *
 * @param tileset a position among the asset's tilesets
 * @param size as it is drawn in a layer
 */
public record TileDraft(int tileset, int id, String image, Box source, Point offset, Point size, Notes notes) {
    /** A tile that is drawn in its cell at its own size. */
    public TileDraft(int tileset, int id, String image, Box source, Notes notes) {
        this(tileset, id, image, source, Point.ZERO, new Point(source.width(), source.height()), notes);
    }

    /** All that an editor says about a tile, beside its picture. */
    public record Notes(
            String kind,
            Map<String, ValueDraft> properties,
            List<Tile.Frame> frames,
            List<ObjectDraft> shapes,
            List<String> tags,
            String data) {
        /** The empty notes that most tiles have. */
        public static final Notes NONE = new Notes("", Map.of(), List.of(), List.of(), List.of(), "");
    }

    /** A {@link dev.kiln.pack.level.Tileset} as it was read, before it is written. */
    public record Tileset(String name, String kind, Map<String, ValueDraft> properties) {}

    /** This tile with other notes. */
    public TileDraft with(Notes other) {
        return new TileDraft(tileset, id, image, source, offset, size, other);
    }
}
