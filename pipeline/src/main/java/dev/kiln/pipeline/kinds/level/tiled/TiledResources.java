package dev.kiln.pipeline.kinds.level.tiled;

import dev.kiln.pipeline.baker.Location;
import dev.kiln.pipeline.baker.Settings;
import dev.kiln.pipeline.baker.SourceFile;
import dev.kiln.pipeline.kinds.document.DocumentNode;
import dev.kiln.pipeline.kinds.level.draft.AssetDraft;
import dev.kiln.pipeline.kinds.level.draft.Point;
import java.util.HashMap;
import java.util.Map;

/** What the maps of one asset have in common: tilesets and templates, each read once, and the project's classes. */
final class TiledResources {
    /** A cache key. A tileset that is drawn at the grid's size must be read again for each cell size. */
    private record Use(String file, Point cell) {}

    /** Stands for the set inside the editor that automapping rules use. */
    private static final Map<String, Object> BUILT_IN =
            Map.of("name", "automap", "builtin", true, "tilewidth", "32", "tileheight", "32");

    final AssetDraft asset;
    final TiledProperties properties;
    final TiledImages images;

    private final Map<String, DocumentNode> documents = new HashMap<>();
    private final Map<Use, TiledTileset> tilesets = new HashMap<>();

    TiledResources(AssetDraft asset, Settings settings) {
        this.asset = asset;
        properties = new TiledProperties(asset);
        images = new TiledImages(asset, settings);
    }

    /** @param what the file's role, such as "template" */
    DocumentNode open(String what, String path, Location where) {
        SourceFile file = asset.references().file(what, path, where);
        return documents.computeIfAbsent(file.name(), unseen -> Tmx.open(file));
    }

    /** @param entry a tileset, or the {@code source} of one */
    TiledTileset tileset(DocumentNode entry, Point cell) {
        if (!entry.has("source")) {
            return new TiledTileset(entry, cell, asset, properties, images);
        }
        String path = entry.get("source").text();
        if (path.startsWith(":/") || path.startsWith("qrc:")) {
            return new TiledTileset(DocumentNode.object(entry.where(), BUILT_IN), cell, asset, properties, images);
        }
        DocumentNode tileset = open("tileset", path, entry.where());
        return tilesets.computeIfAbsent(
                new Use(tileset.file().name(), cell),
                unseen -> new TiledTileset(tileset, cell, asset, properties, images));
    }
}
