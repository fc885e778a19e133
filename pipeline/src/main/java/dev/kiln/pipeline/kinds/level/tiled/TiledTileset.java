package dev.kiln.pipeline.kinds.level.tiled;

import static dev.kiln.pack.internal.layout.LevelLayout.MAX_PIXELS;

import dev.kiln.pack.level.Tile;
import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.baker.Location;
import dev.kiln.pipeline.kinds.document.DocumentNode;
import dev.kiln.pipeline.kinds.document.Documents;
import dev.kiln.pipeline.kinds.level.draft.AssetDraft;
import dev.kiln.pipeline.kinds.level.draft.Box;
import dev.kiln.pipeline.kinds.level.draft.ImageReference;
import dev.kiln.pipeline.kinds.level.draft.ObjectDraft;
import dev.kiln.pipeline.kinds.level.draft.Point;
import dev.kiln.pipeline.kinds.level.draft.TileDraft;
import dev.kiln.pipeline.kinds.level.draft.TileSheet;
import dev.kiln.pipeline.kinds.level.draft.ValueDraft;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/** One tileset: a sheet, or a collection of images. Tiles that the file says nothing about are added when first used. */
final class TiledTileset {
    private static final int LONGEST_ANIMATION = 1 << 30;

    private final AssetDraft asset;
    private final TiledProperties properties;
    private final DocumentNode tileset;
    private final Point cell;
    private final int index;
    private final Optional<TileSheet> sheet;
    private final Map<Integer, Integer> numbers = new HashMap<>();

    /** @param cell the size of the map's cells */
    TiledTileset(DocumentNode tileset, Point cell, AssetDraft asset, TiledProperties properties, TiledImages images) {
        this.asset = asset;
        this.properties = properties;
        this.tileset = tileset;
        this.cell = cell;
        index = asset.add(new TileDraft.Tileset(
                tileset.get("name").text(""), tileset.get("class").text(""), unlinked(properties.of(tileset))));
        sheet = images.of(tileset)
                .map(picture -> new TileSheet(
                        picture,
                        tileset.get("tilewidth").integer(1, AssetDraft.MAX_TILE),
                        tileset.get("tileheight").integer(1, AssetDraft.MAX_TILE),
                        tileset.get("margin").integer(0, 0, MAX_PIXELS),
                        tileset.get("spacing").integer(0, 0, MAX_PIXELS)));
        sheet.ifPresent(this::checkColumns);
        SortedMap<Integer, DocumentNode> described = byId(tileset.get("tiles"));
        described.forEach((id, tile) -> images.of(tile).ifPresent(picture -> add(id, picture, part(tile, picture))));
        // Before Tiled 1.2, JSON kept the properties of tiles apart from the tiles.
        Map<Integer, DocumentNode> apart = byId(tileset.get("tileproperties"));
        Map<Integer, DocumentNode> apartTypes = byId(tileset.get("tilepropertytypes"));
        DocumentNode nothing = DocumentNode.object(tileset.where(), Map.of());
        apart.keySet().forEach(id -> described.putIfAbsent(id, nothing));
        described.forEach((id, tile) -> {
            // Tiled keeps the data of tiles that are no longer there after the image was made smaller.
            if (has(id)) {
                Map<String, ValueDraft> own = apart.containsKey(id)
                        ? properties.read(apart.get(id), apartTypes.getOrDefault(id, nothing))
                        : properties.own(tile);
                asset.annotate(number(id, tile.where()), notes(tile, own));
            }
        });
    }

    /** Tiles are numbered along the rows, so an image that gains or loses a column gives the numbers to other tiles. */
    private void checkColumns(TileSheet now) {
        int saved = now.columnsIn(savedSize("width"));
        boolean isLongerStrip = now.rowsIn(savedSize("height")) == 1 && saved < now.columns();
        if (saved > 0 && saved != now.columns() && !isLongerStrip) {
            asset.context()
                    .warn(
                            tileset.where(),
                            "the tileset " + Documents.quote(tileset.get("name").text("")) + " was saved with " + saved
                                    + " columns and " + now.picture().name() + " now has " + now.columns()
                                    + ", so maps may show other tiles than were placed",
                            "open its maps in Tiled, let it adjust the tiles, and save them and the tileset");
        }
    }

    /** The image's width or height when the tileset was saved, if that is above zero. */
    private int savedSize(String side) {
        return tileset.get("imagetag").get(side).or(tileset.get("image" + side)).integer(0, -1, MAX_PIXELS);
    }

    private static SortedMap<Integer, DocumentNode> byId(DocumentNode tiles) {
        SortedMap<Integer, DocumentNode> all = new TreeMap<>();
        if (tiles.isObject()) {
            tiles.fields()
                    .forEach((id, tile) -> all.put(id(DocumentNode.object(tile.where(), Map.of("id", id))), tile));
        } else {
            tiles.items().forEach(tile -> all.put(id(tile), tile));
        }
        return all;
    }

    private static int id(DocumentNode tile) {
        return tile.get("id").integer(0, Integer.MAX_VALUE);
    }

    /** Where a tile object's position lies in its box. */
    Point pivot(boolean isometric) {
        String alignment = tileset.get("objectalignment").text("unspecified");
        if (alignment.equals("unspecified")) {
            return new Point(isometric ? 0.5f : 0, 1);
        }
        return new Point(
                alignment.endsWith("left") ? 0 : alignment.endsWith("right") ? 1 : 0.5f,
                alignment.startsWith("top") ? 0 : alignment.startsWith("bottom") ? 1 : 0.5f);
    }

    /** The number that the asset has for one of this set's tiles. */
    int number(int id, Location where) {
        Integer known = numbers.get(id);
        if (known != null) {
            return known;
        } else if (!has(id)) {
            String has = sheet.map(it -> ": " + it.picture().name() + " holds " + it.count())
                    .orElse("");
            throw new BakeException(
                    where,
                    "the tileset " + Documents.quote(tileset.get("name").text("")) + " has no tile " + id + has,
                    "put the tile back, or erase it where it is used");
        }
        return add(id, sheet.orElseThrow().picture(), sheet.orElseThrow().source(id));
    }

    private boolean has(int id) {
        return numbers.containsKey(id) || sheet.isPresent() && id < sheet.get().count();
    }

    private static Box part(DocumentNode tile, ImageReference picture) {
        int x = tile.get("x").integer(0, 0, picture.width() - 1);
        int y = tile.get("y").integer(0, 0, picture.height() - 1);
        int width = Math.min(picture.width() - x, tile.get("width").integer(picture.width(), 1, MAX_PIXELS));
        int height = Math.min(picture.height() - y, tile.get("height").integer(picture.height(), 1, MAX_PIXELS));
        return new Box(x, y, width, height);
    }

    private int add(int id, ImageReference picture, Box source) {
        Point size = new Point(source.width(), source.height());
        DocumentNode shift = tileset.get("tileoffset");
        Point offset = Point.of(shift.get("x"), shift.get("y"));
        if (tileset.get("tilerendersize").text("tile").equals("grid")) {
            Point scale = new Point(cell.x() / size.x(), cell.y() / size.y());
            if (tileset.get("fillmode").text("stretch").equals("preserve-aspect-fit")) {
                scale = new Point(Math.min(scale.x(), scale.y()), Math.min(scale.x(), scale.y()));
                size = size.times(scale);
            } else {
                size = cell;
            }
            offset = offset.times(scale).plus(new Point((cell.x() - size.x()) / 2, (size.y() - cell.y()) / 2));
        }
        TileDraft tile = new TileDraft(index, id, picture.name(), source, offset, size, TileDraft.Notes.NONE);
        int number = asset.add(tile, tileset.where());
        numbers.put(id, number);
        return number;
    }

    private TileDraft.Notes notes(DocumentNode tile, Map<String, ValueDraft> own) {
        String kind = kind(tile);
        asset.symbols().addKind(kind);
        List<ObjectDraft> shapes = new ArrayList<>();
        for (DocumentNode shape : tile.get("objectgroup").get("objects").items()) {
            asset.objects().spend(1, shape.where());
            shapes.add(new ObjectDraft(
                    shape.get("id").text(""),
                    shape.get("name").text(""),
                    kind(shape),
                    List.of(),
                    ObjectOutlines.of(shape::get),
                    ObjectDraft.Look.plain(0),
                    unlinked(
                            properties.merge(properties.defaults(kind(shape)), properties.own(shape), shape.where()))));
        }
        // Before Tiled 1.1, a tile's group of shapes could have properties. Tiled now shows them as the tile's.
        Map<String, ValueDraft> given = properties.merge(properties.own(tile.get("objectgroup")), own, tile.where());
        Map<String, ValueDraft> all = unlinked(properties.merge(properties.defaults(kind), given, tile.where()));
        return new TileDraft.Notes(kind, all, frames(tile.get("animation")), shapes, List.of(), "");
    }

    /** A tileset belongs to no map, so it has no objects to refer to; the ids stay as numbers. */
    private static Map<String, ValueDraft> unlinked(Map<String, ValueDraft> given) {
        Map<String, ValueDraft> all = new LinkedHashMap<>(given);
        all.replaceAll((name, value) -> unlinked(value));
        return all;
    }

    private static ValueDraft unlinked(ValueDraft value) {
        if (value instanceof ValueDraft.Fields record) {
            return new ValueDraft.Fields(record.typeName(), unlinked(record.fields()));
        } else if (value instanceof ValueDraft.Items list) {
            return new ValueDraft.Items(
                    list.items().stream().map(TiledTileset::unlinked).toList());
        }
        return value instanceof ValueDraft.Reference reference
                ? ValueDraft.whole(Long.parseLong(reference.id()))
                : value;
    }

    /**
     * Reads the class of a tile or an object. Tiled 1.9 calls the field {@code class}, and other versions {@code type}.
     */
    static String kind(DocumentNode tileOrObject) {
        String type = tileOrObject.get("type").text("");
        return type.isEmpty() ? tileOrObject.get("class").text("") : type;
    }

    private List<Tile.Frame> frames(DocumentNode animation) {
        List<Tile.Frame> frames = new ArrayList<>();
        int left = LONGEST_ANIMATION;
        for (DocumentNode frame : animation.items()) {
            asset.values().spend(1, frame.where());
            int millis = frame.get("duration").integer(0, 0, left);
            left -= millis;
            frames.add(
                    new Tile.Frame(number(frame.get("tileid").integer(0, Integer.MAX_VALUE), frame.where()), millis));
        }
        return frames;
    }
}
