package dev.kiln.pipeline.kinds.level.tiled;

import static dev.kiln.pack.internal.layout.LayerLayout.CELL_TILE;

import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.baker.Location;
import dev.kiln.pipeline.kinds.document.DocumentNode;
import dev.kiln.pipeline.kinds.level.draft.Point;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/**
 * Resolves the global tile ids of one map or template. Their flip bits are in the same positions as in a baked cell.
 */
final class GlobalIds {
    private final NavigableMap<Integer, TiledTileset> byFirstId = new TreeMap<>();

    GlobalIds(List<DocumentNode> tilesets, Point cell, TiledResources resources) {
        for (DocumentNode entry : tilesets) {
            byFirstId.put(entry.get("firstgid").integer(1, 0, CELL_TILE), resources.tileset(entry, cell));
        }
    }

    /** The baked cell for an id that is not zero, with the same flips. */
    int cell(int id, Location where) {
        Map.Entry<Integer, TiledTileset> owner = owner(id, where);
        return id & ~CELL_TILE | owner.getValue().number((id & CELL_TILE) - owner.getKey(), where);
    }

    TiledTileset tileset(int id, Location where) {
        return owner(id, where).getValue();
    }

    private Map.Entry<Integer, TiledTileset> owner(int id, Location where) {
        Map.Entry<Integer, TiledTileset> owner = byFirstId.floorEntry(id & CELL_TILE);
        if (owner == null) {
            throw new BakeException(
                    where, "no tileset has the tile " + (id & CELL_TILE), "add its tileset, or erase the tile");
        }
        return owner;
    }
}
