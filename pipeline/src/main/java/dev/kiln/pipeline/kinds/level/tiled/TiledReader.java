package dev.kiln.pipeline.kinds.level.tiled;

import dev.kiln.pipeline.baker.Settings;
import dev.kiln.pipeline.kinds.document.DocumentNode;
import dev.kiln.pipeline.kinds.level.draft.AssetDraft;
import dev.kiln.pipeline.kinds.level.draft.LevelDraft;
import java.util.List;

/** Reads a map or a world. */
public final class TiledReader {
    private TiledReader() {}

    /** The levels of the asset's source. */
    public static List<LevelDraft> read(AssetDraft asset, Settings settings) {
        DocumentNode root = Tmx.open(asset.source());
        TiledResources resources = new TiledResources(asset, settings);
        boolean isWorld = root.has("maps")
                || root.has("patterns")
                || root.get("type").text("").equals("world");
        return isWorld ? WorldReader.read(root, resources) : List.of(MapReader.read(root, resources));
    }
}
