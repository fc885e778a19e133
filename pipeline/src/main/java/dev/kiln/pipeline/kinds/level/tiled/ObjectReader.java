package dev.kiln.pipeline.kinds.level.tiled;

import static dev.kiln.pack.internal.layout.LayerLayout.CELL_TILE;

import dev.kiln.pack.level.LevelObject.Shape;
import dev.kiln.pipeline.baker.Location;
import dev.kiln.pipeline.kinds.document.DocumentNode;
import dev.kiln.pipeline.kinds.level.draft.AssetDraft;
import dev.kiln.pipeline.kinds.level.draft.ObjectDraft;
import dev.kiln.pipeline.kinds.level.draft.ObjectDraft.Outline;
import dev.kiln.pipeline.kinds.level.draft.Point;
import dev.kiln.pipeline.kinds.level.draft.TileDraft;
import dev.kiln.pipeline.kinds.level.draft.ValueDraft;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Reads the objects of one map. Each inherits missing fields from its template, its tile and its class. */
final class ObjectReader {
    private record Template(DocumentNode object, GlobalIds ids, Map<String, ValueDraft> properties) {}

    private final TiledResources resources;
    private final AssetDraft asset;
    private final Projection projection;
    private final Point cell;
    private final Template none;
    private final Map<String, Template> templates = new HashMap<>();

    ObjectReader(TiledResources resources, Projection projection, Point cell, GlobalIds ids) {
        this.resources = resources;
        this.asset = resources.asset;
        this.projection = projection;
        this.cell = cell;
        none = new Template(DocumentNode.object(asset.source().whole(), Map.of()), ids, Map.of());
    }

    /** A layer's objects, from back to front. */
    List<ObjectDraft> read(DocumentNode layer, Point offset) {
        List<ObjectDraft> objects = new ArrayList<>();
        for (DocumentNode object : layer.get("objects").items()) {
            asset.objects().spend(1, object.where());
            objects.add(object(object, template(object.get("template")), offset));
        }
        if (!layer.get("draworder").text("topdown").equals("index")) {
            objects.sort(
                    Comparator.comparing(object -> object.outline().position().y()));
        }
        return objects;
    }

    private Template template(DocumentNode path) {
        if (!path.exists()) {
            return none;
        }
        return templates.computeIfAbsent(path.text(), unseen -> {
            DocumentNode file = resources.open("template", path.text(), path.where());
            DocumentNode object = file.get("object");
            if (!object.isObject()) {
                throw object.wrong("in every template");
            }
            List<DocumentNode> tilesets = file.has("tileset") ? List.of(file.get("tileset")) : List.of();
            return new Template(object, new GlobalIds(tilesets, cell, resources), resources.properties.own(object));
        });
    }

    private ObjectDraft object(DocumentNode object, Template template, Point offset) {
        Location where = object.where();
        Function<String, DocumentNode> field =
                name -> object.get(name).or(template.object().get(name));
        Outline outline = ObjectOutlines.of(field);
        asset.values().spend(outline.points().size(), where);
        String kind = orElse(TiledTileset.kind(object), TiledTileset.kind(template.object()));
        Map<String, ValueDraft> inherited = Map.of();
        DocumentNode given = field.apply("gid");
        int id = given.exists() ? CellData.cell(given, given.whole()) : 0;
        int tile = 0;
        if ((id & CELL_TILE) != 0) {
            GlobalIds ids = object.has("gid") ? none.ids() : template.ids();
            tile = ids.cell(id, given.where());
            TileDraft picture = asset.tile(tile & CELL_TILE);
            outline = tileOutline(outline, picture, ids.tileset(id, where));
            kind = orElse(kind, picture.notes().kind());
            inherited = picture.notes().properties();
        }
        DocumentNode text = field.apply("text");
        if (text.exists()) {
            inherited = Map.of("textStyle", ObjectOutlines.textStyle(text));
        }
        Map<String, ValueDraft> properties = resources.properties.defaults(kind);
        for (Map<String, ValueDraft> over :
                List.of(inherited, template.properties(), resources.properties.own(object))) {
            properties = resources.properties.merge(properties, over, where);
        }
        asset.symbols().addKind(kind);
        ObjectDraft.Look look = new ObjectDraft.Look(
                field.apply("visible").flag(true),
                field.apply("opacity").number(1, 0, 1),
                tile,
                List.of(),
                text.get("text").text(""));
        return new ObjectDraft(
                object.get("id").text(""),
                field.apply("name").text(""),
                kind,
                List.of(),
                ObjectOutlines.placed(outline, projection, offset),
                look,
                properties);
    }

    private Outline tileOutline(Outline given, TileDraft tile, TiledTileset tileset) {
        Point size = new Point(
                given.size().x() == 0 ? tile.source().width() : given.size().x(),
                given.size().y() == 0 ? tile.source().height() : given.size().y());
        Point pivot = tileset.pivot(projection.isIsometric());
        return new Outline(Shape.TILE, given.position(), size, pivot, given.rotation(), List.of());
    }

    private static String orElse(String text, String other) {
        return text.isEmpty() ? other : text;
    }
}
