package dev.kiln.pipeline.kinds.level.tiled;

import static dev.kiln.pack.internal.layout.LayerLayout.CELL_TILE;
import static dev.kiln.pack.internal.layout.LevelLayout.MAX_PIXELS;

import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.baker.Location;
import dev.kiln.pipeline.kinds.document.DocumentNode;
import dev.kiln.pipeline.kinds.document.Documents;
import dev.kiln.pipeline.kinds.level.draft.AssetDraft;
import dev.kiln.pipeline.kinds.level.draft.Box;
import dev.kiln.pipeline.kinds.level.draft.ImageReference;
import dev.kiln.pipeline.kinds.level.draft.LayerDraft;
import dev.kiln.pipeline.kinds.level.draft.LayerDraft.Look;
import dev.kiln.pipeline.kinds.level.draft.LevelDraft;
import dev.kiln.pipeline.kinds.level.draft.Point;
import dev.kiln.pipeline.kinds.level.draft.TileRuns;
import java.util.ArrayList;
import java.util.List;

/** Reads one map. */
final class MapReader {
    /** An infinite map's bounds cover every block that has tiles, where a block has this many cells on a side. */
    private static final int BLOCK = 16;

    private static final int MAX_CELLS = MAX_PIXELS / 4;

    private final DocumentNode map;
    private final TiledResources resources;
    private final AssetDraft asset;
    private final Projection projection;
    private final GlobalIds ids;
    private final ObjectReader objects;
    private final boolean infinite;
    private final List<LayerDraft> layers = new ArrayList<>();
    private Box filled = Box.EMPTY;

    private MapReader(DocumentNode map, TiledResources resources) {
        this.map = map;
        this.resources = resources;
        asset = resources.asset;
        projection = new Projection(map);
        Point cell = Point.of(map.get("tilewidth"), map.get("tileheight"));
        ids = new GlobalIds(map.get("tilesets").items(), cell, resources);
        objects = new ObjectReader(resources, projection, cell, ids);
        infinite = map.get("infinite").flag(false);
    }

    static LevelDraft read(DocumentNode map, TiledResources resources) {
        return new MapReader(map, resources).level();
    }

    private LevelDraft level() {
        Box stated = infinite ? new Box(0, 0, 1, 1) : cells(map, 0, 0);
        layers(map, -1, Look.PLAIN);
        String name = map.file().name();
        return new LevelDraft(
                LevelDraft.stem(name),
                name,
                map.get("class").text(""),
                projection.bounds(infinite && !filled.isEmpty() ? filled : stated),
                map.get("backgroundcolor").color(0),
                Point.of(map.get("parallaxoriginx"), map.get("parallaxoriginy")),
                layers,
                resources.properties.of(map),
                LevelDraft.Placement.ALONE);
    }

    private void layers(DocumentNode parent, int group, Look outer) {
        for (DocumentNode layer : parent.get("layers").items()) {
            asset.objects().spend(1, layer.where());
            String type = layer.get("type").text();
            Look look = look(layer, type).inside(outer);
            LayerDraft.Content content =
                    switch (type) {
                        case "tilelayer" -> tiles(layer);
                        case "objectgroup" -> new LayerDraft.Objects(objects.read(layer, look.offset()));
                        case "imagelayer" -> image(layer);
                        case "group" -> new LayerDraft.Group();
                        default -> throw layer.get("type").wrong("tilelayer, objectgroup, imagelayer or group");
                    };
            layers.add(new LayerDraft(
                    layer.get("name").text(""),
                    layer.get("class").text(""),
                    group,
                    look,
                    resources.properties.of(layer),
                    content));
            if (content instanceof LayerDraft.Group) {
                layers(layer, layers.size() - 1, look);
            }
        }
    }

    private Look look(DocumentNode layer, String type) {
        String mode = layer.get("mode").text("normal");
        if (!mode.equals("normal")) {
            throw new BakeException(
                    layer.where(),
                    "the layer has the blend mode " + Documents.quote(mode) + ", and levels are drawn with none",
                    "set it to normal, and have the game set the canvas's blend around drawLayer");
        }
        // Before Tiled 0.15, an image layer kept its offset in x and y.
        Point older = type.equals("imagelayer") ? Point.of(layer.get("x"), layer.get("y")) : Point.ZERO;
        return new Look(
                layer.get("visible").flag(true),
                Math.min(1, layer.get("opacity").number(1, 0, MAX_PIXELS)),
                layer.get("tintcolor").color(Look.PLAIN.tint()),
                Point.of(layer.get("offsetx"), layer.get("offsety"), older),
                Point.of(layer.get("parallaxx"), layer.get("parallaxy"), Point.ONE));
    }

    private LayerDraft.Image image(DocumentNode layer) {
        ImageReference picture = resources.images.of(layer).orElse(new ImageReference("", 0, 0));
        Point size = new Point(picture.width(), picture.height());
        return new LayerDraft.Image(
                picture.name(),
                Point.ZERO,
                size,
                size,
                layer.get("repeatx").flag(false),
                layer.get("repeaty").flag(false),
                false);
    }

    private LayerDraft.Tiles tiles(DocumentNode layer) {
        TileRuns runs = new TileRuns(asset, projection.geometry());
        int x = coordinate(layer.get("x"));
        int y = coordinate(layer.get("y"));
        Box used = Box.EMPTY;
        Box stated = Box.EMPTY;
        for (DocumentNode part : layer.has("chunks") ? layer.get("chunks").items() : List.of(layer)) {
            boolean whole = !layer.has("chunks");
            Box area =
                    cells(part, whole ? x : x + coordinate(part.get("x")), whole ? y : y + coordinate(part.get("y")));
            used = used.union(fill(runs, layer, part.get("data"), area));
            stated = stated.union(area);
        }
        filled = filled.union(used);
        return runs.finish(infinite ? used : stated);
    }

    /** Returns the blocks that got tiles. */
    private Box fill(TileRuns runs, DocumentNode layer, DocumentNode data, Box area) {
        Location where = data.where();
        asset.cells().spend((long) area.width() * area.height(), where);
        int[] cells = CellData.read(layer, data, area.width() * area.height());
        Box used = Box.EMPTY;
        for (int i = 0; i < cells.length; i++) {
            if ((cells[i] & CELL_TILE) != 0) {
                int column = area.x() + i % area.width();
                int row = area.y() + i / area.width();
                runs.put(column, row, ids.cell(cells[i], where));
                used = used.union(new Box(column & -BLOCK, row & -BLOCK, BLOCK, BLOCK));
            }
        }
        return used;
    }

    private Box cells(DocumentNode owner, int x, int y) {
        int width = owner.get("width").or(map.get("width")).integer(0, MAX_CELLS);
        int height = owner.get("height").or(map.get("height")).integer(0, MAX_CELLS);
        return new Box(x, y, width, height);
    }

    private static int coordinate(DocumentNode cells) {
        return cells.integer(0, -MAX_CELLS, MAX_CELLS);
    }
}
