package dev.kiln.pipeline.kinds.level.ldtk;

import static dev.kiln.pack.internal.layout.LevelLayout.MAX_PIXELS;

import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.kinds.document.DocumentNode;
import dev.kiln.pipeline.kinds.level.draft.AssetDraft;
import dev.kiln.pipeline.kinds.level.draft.Box;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A project's tilesets, layers, entities and enums. */
final class Definitions {
    private final DocumentNode nothing;
    private final Map<Long, LdtkTileset> tilesets = new HashMap<>();
    private final Map<String, DocumentNode> layers = new HashMap<>();
    private final Map<String, DocumentNode> entities = new HashMap<>();

    Definitions(DocumentNode defs, AssetDraft asset) {
        nothing = DocumentNode.object(defs.where(), Map.of());
        for (DocumentNode tileset : defs.get("tilesets").items()) {
            tilesets.put(tileset.get("uid").whole(), new LdtkTileset(tileset, asset));
        }
        defs.get("layers")
                .items()
                .forEach(layer -> layers.put(layer.get("identifier").text(), layer));
        defs.get("entities")
                .items()
                .forEach(entity -> entities.put(entity.get("identifier").text(), entity));
        entities.keySet().forEach(asset.symbols()::addKind);
        for (String list : List.of("enums", "externalEnums")) {
            for (DocumentNode type : defs.get(list).items()) {
                for (DocumentNode value : type.get("values").items()) {
                    asset.symbols()
                            .addConstant(
                                    type.get("identifier").text(),
                                    value.get("id").text());
                }
            }
        }
    }

    /** The definition of a layer, or an empty one. */
    DocumentNode layer(String identifier) {
        return layers.getOrDefault(identifier, nothing);
    }

    /** The definition of an entity, or an empty one. */
    DocumentNode entity(String identifier) {
        return entities.getOrDefault(identifier, nothing);
    }

    LdtkTileset tileset(DocumentNode uid) {
        LdtkTileset tileset = tilesets.get(uid.whole());
        if (tileset == null) {
            throw new BakeException(
                    uid.where(), "no tileset has the uid " + uid.whole(), "open the project in LDtk and save it again");
        }
        return tileset;
    }

    /** The number of the tile that is a rectangle of a tileset; 0 if there is none. */
    int tile(DocumentNode rectangle) {
        if (!rectangle.has("tilesetUid")
                || !tilesets.containsKey(rectangle.get("tilesetUid").whole())) {
            return 0;
        }
        // Before LDtk 1.0, the four numbers were a list.
        DocumentNode older = rectangle.get("srcRect");
        Box area = new Box(
                rectangle.get("x").or(older.get(0)).integer(-MAX_PIXELS, MAX_PIXELS),
                rectangle.get("y").or(older.get(1)).integer(-MAX_PIXELS, MAX_PIXELS),
                rectangle.get("w").or(older.get(2)).integer(0, MAX_PIXELS),
                rectangle.get("h").or(older.get(3)).integer(0, MAX_PIXELS));
        return tileset(rectangle.get("tilesetUid")).number(area, rectangle.where());
    }
}
