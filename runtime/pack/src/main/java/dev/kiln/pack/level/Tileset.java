package dev.kiln.pack.level;

import dev.kiln.pack.internal.cursor.Struct;
import dev.kiln.pack.internal.layout.TileLayout;

/** The set that a {@link Tile} comes from in the editor. */
public final class Tileset {
    private final Struct record;

    Tileset(Struct record) {
        this.record = record;
    }

    /** The name in the editor. */
    public String name() {
        return record.string(TileLayout.TILESET_NAME);
    }

    /** The tileset's class in Tiled, or else empty. */
    public String kind() {
        return record.string(TileLayout.TILESET_KIND);
    }

    /** The tileset's own properties. */
    public Properties properties() {
        return new Properties(record, TileLayout.TILESET_PROPERTIES);
    }

    @Override
    public String toString() {
        return "tileset '" + name() + "'";
    }
}
