package dev.kiln.pipeline.kinds.level.ldtk;

import static dev.kiln.pack.internal.layout.LevelLayout.MAX_PIXELS;

import dev.kiln.pack.internal.layout.LayerLayout;
import dev.kiln.pack.level.TileQuad;
import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.kinds.document.DocumentNode;
import dev.kiln.pipeline.kinds.document.Documents;
import dev.kiln.pipeline.kinds.level.draft.AssetDraft;
import dev.kiln.pipeline.kinds.level.draft.Box;
import dev.kiln.pipeline.kinds.level.draft.LayerDraft;
import dev.kiln.pipeline.kinds.level.draft.LayerDraft.Look;
import dev.kiln.pipeline.kinds.level.draft.ObjectDraft;
import dev.kiln.pipeline.kinds.level.draft.Point;
import dev.kiln.pipeline.kinds.level.draft.TileRuns;
import dev.kiln.pipeline.kinds.level.draft.ValueDraft;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads one layer of one level. */
final class LayerReader {
    /** The largest grid in the form that LDtk had before 0.8, where a short file can state any size. */
    private static final int MAX_LISTED_CELLS = 1 << 22;

    private final DocumentNode layer;
    private final AssetDraft asset;
    private final Definitions definitions;
    private final String name;
    private final DocumentNode definition;
    private final int cell;
    private final Box extent;
    private final Look look;

    LayerReader(DocumentNode layer, AssetDraft asset, Definitions definitions) {
        this.layer = layer;
        this.asset = asset;
        this.definitions = definitions;
        name = layer.get("__identifier").text();
        definition = definitions.layer(name);
        cell = layer.get("__gridSize").integer(1, AssetDraft.MAX_TILE);
        extent = new Box(
                0,
                0,
                layer.get("__cWid").integer(0, MAX_PIXELS),
                layer.get("__cHei").integer(0, MAX_PIXELS));
        Point offset = Point.of(
                layer.get("__pxTotalOffsetX").or(layer.get("pxOffsetX")),
                layer.get("__pxTotalOffsetY").or(layer.get("pxOffsetY")));
        // LDtk's factor is how much of the camera's movement the layer follows.
        Point follows = Point.of(definition.get("parallaxFactorX"), definition.get("parallaxFactorY"));
        // LDtk scales by the horizontal factor alone.
        if (follows.x() != 0 && definition.get("parallaxScaling").flag(false)) {
            throw new BakeException(
                    definition.where(),
                    "the layer " + Documents.quote(name) + " is scaled with its parallax, and Kiln only scrolls layers",
                    "turn off the parallax scaling in the layer's settings");
        }
        look = new Look(
                layer.get("visible").flag(true),
                layer.get("__opacity").number(1, 0, 1),
                Look.PLAIN.tint(),
                offset,
                new Point(1 - follows.x(), 1 - follows.y()));
    }

    /** One layer, or two for an integer grid that has tiles. */
    List<LayerDraft> read() {
        asset.objects().spend(1, layer.where());
        return switch (layer.get("__type").text()) {
            case "Entities" -> List.of(new LayerDraft(name, look, entities()));
            case "Tiles", "AutoLayer" -> List.of(new LayerDraft(name, look, tiles()));
            case "IntGrid" ->
                tilesetUid().exists()
                        ? List.of(new LayerDraft(name, look, grid()), new LayerDraft(name, look, tiles()))
                        : List.of(new LayerDraft(name, look, grid()));
            default -> throw layer.get("__type").wrong("IntGrid, Entities, Tiles or AutoLayer");
        };
    }

    private DocumentNode tilesetUid() {
        return layer.get("__tilesetDefUid")
                .or(layer.get("overrideTilesetUid"))
                .or(definition.get("tilesetDefUid"))
                .or(definition.get("autoTilesetDefUid"));
    }

    private LayerDraft.Grid grid() {
        asset.cells().spend((long) extent.width() * extent.height(), layer.where());
        int count = extent.width() * extent.height();
        DocumentNode given = layer.get("intGridCsv");
        if (!given.exists() && count > MAX_LISTED_CELLS) {
            throw given.wrong("there in a grid of more than " + MAX_LISTED_CELLS + " cells");
        }
        long[] numbers = given.wholes();
        if (given.exists() && numbers.length != count) {
            throw new BakeException(
                    layer.where(),
                    "the layer's size calls for " + count + " cells, and its grid has " + numbers.length,
                    "open the project in LDtk and save it again");
        }
        int[] values = new int[count];
        for (int i = 0; i < numbers.length; i++) {
            values[i] = numbers[i] == (int) numbers[i]
                    ? (int) numbers[i]
                    : given.get(i).integer(0, Integer.MAX_VALUE);
        }
        // Before LDtk 0.8, a grid listed the cells that had values, and those counted from 0.
        for (DocumentNode older :
                given.exists() ? List.<DocumentNode>of() : layer.get("intGrid").items()) {
            values[older.get("coordId").integer(0, count - 1)] = older.get("v").integer(-1, MAX_PIXELS) + 1;
        }
        return new LayerDraft.Grid(extent.width(), extent.height(), cell, cell, values, legend());
    }

    private Map<String, ValueDraft> legend() {
        Map<String, ValueDraft> legend = new LinkedHashMap<>();
        List<DocumentNode> values = definition.get("intGridValues").items();
        asset.values().spend(values.size(), layer.where());
        for (int i = 0; i < values.size(); i++) {
            DocumentNode value = values.get(i);
            if (value.has("identifier")) {
                legend.put(
                        value.get("identifier").text(),
                        ValueDraft.whole(value.get("value").integer(i + 1, 0, Integer.MAX_VALUE)));
            }
        }
        return legend;
    }

    private LayerDraft.Tiles tiles() {
        TileRuns runs = new TileRuns(asset, LayerDraft.Geometry.orthogonal(cell, cell));
        List<DocumentNode> painted = layer.get("gridTiles").items();
        List<DocumentNode> ruled = layer.get("autoLayerTiles").items();
        if (painted.isEmpty() && ruled.isEmpty() || !tilesetUid().exists()) {
            return runs.finish(extent);
        }
        asset.cells().spend(painted.size() + ruled.size(), layer.where());
        LdtkTileset tileset = definitions.tileset(tilesetUid());
        PlaneSorter stacker = new PlaneSorter(cell, tileset.size);
        // A painted tile that is not the size of the cell is lined up with it at the layer's pivot.
        int shiftX = (int) (definition.get("tilePivotX").number(0, 0, 1) * (cell - tileset.size));
        int shiftY = (int) (definition.get("tilePivotY").number(0, 0, 1) * (cell - tileset.size));
        for (DocumentNode tile : painted) {
            put(runs, stacker, tileset, tile, shiftX, shiftY);
        }
        for (DocumentNode tile : ruled) {
            put(runs, stacker, tileset, tile, 0, 0);
        }
        if (!tileset.hasImage()) {
            asset.context()
                    .warn(
                            layer.where(),
                            "tiles of the layer " + Documents.quote(name)
                                    + " will not be drawn, as their tileset has no image file",
                            "give the tileset one");
        }
        return runs.finish(extent);
    }

    private void put(
            TileRuns runs, PlaneSorter stacker, LdtkTileset tileset, DocumentNode tile, int shiftX, int shiftY) {
        int size = tileset.size;
        int number = tileset.number(new Box(pixels(tile, "src", 0), pixels(tile, "src", 1), size, size), tile.where());
        int column = Math.floorDiv(pixels(tile, "px", 0) + cell / 2, cell);
        int row = Math.floorDiv(pixels(tile, "px", 1) + cell / 2, cell);
        int x = pixels(tile, "px", 0) + shiftX;
        int y = pixels(tile, "px", 1) + shiftY;
        int flips = tile.get("f").integer(0, 0, 3);
        boolean flipX = (flips & 1) != 0;
        boolean flipY = (flips & 2) != 0;
        // A tile at the image's edge may be cut short, and baked tiles stand on the bottom of their cells.
        Box source = asset.tile(number).source();
        int left = flipX ? x + size - source.width() : x;
        int bottom = flipY ? y + size : y + source.height();
        runs.put(
                stacker.plane(column, row, x, y, size),
                column,
                row,
                number | (flipX ? LayerLayout.CELL_FLIP_X : 0) | (flipY ? LayerLayout.CELL_FLIP_Y : 0),
                new TileRuns.Adjustment(
                        left - column * cell,
                        bottom - (row + 1) * cell,
                        tile.get("a").number(1, 0, 1)));
    }

    private static int pixels(DocumentNode tile, String pair, int index) {
        return tile.get(pair).get(index).integer(-MAX_PIXELS, MAX_PIXELS);
    }

    private LayerDraft.Objects entities() {
        FieldReader fields = new FieldReader(asset, definitions);
        List<ObjectDraft> objects = new ArrayList<>();
        for (DocumentNode entity : layer.get("entityInstances").items()) {
            asset.objects().spend(1, entity.where());
            String kind = entity.get("__identifier").text();
            DocumentNode type = definitions.entity(kind);
            DocumentNode pivot = entity.get("__pivot");
            List<DocumentNode> tags = entity.get("__tags").or(type.get("tags")).items();
            asset.values().spend(tags.size(), entity.where());
            ObjectDraft.Outline outline = ObjectDraft.Outline.box(
                    Point.of(entity.get("px").get(0), entity.get("px").get(1)).plus(look.offset()),
                    Point.of(
                            entity.get("width").or(type.get("width")),
                            entity.get("height").or(type.get("height"))),
                    Point.of(pivot.get(0).or(type.get("pivotX")), pivot.get(1).or(type.get("pivotY"))));
            objects.add(new ObjectDraft(
                    entity.get("iid").text(""),
                    "",
                    kind,
                    tags.stream().map(DocumentNode::text).toList(),
                    outline,
                    look(entity, type, outline),
                    fields.read(entity)));
        }
        return new LayerDraft.Objects(objects);
    }

    private ObjectDraft.Look look(DocumentNode entity, DocumentNode type, ObjectDraft.Outline outline) {
        int tile = definitions.tile(entity.get("__tile"));
        if (tile == 0) {
            return ObjectDraft.Look.plain(0);
        }
        List<TileQuad> quads = new TileFitter(asset.values(), entity.where())
                .quads(type, asset.tile(tile).size(), outline);
        return new ObjectDraft.Look(true, type.get("tileOpacity").number(1, 0, 1), tile, quads, "");
    }
}
