package dev.kiln.pipeline.kinds.level.text;

import dev.kiln.pack.internal.layout.LevelLayout;
import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.baker.Location;
import dev.kiln.pipeline.baker.Setting;
import dev.kiln.pipeline.baker.Settings;
import dev.kiln.pipeline.baker.Values;
import dev.kiln.pipeline.kinds.document.Documents;
import dev.kiln.pipeline.kinds.level.draft.AssetDraft;
import dev.kiln.pipeline.kinds.level.draft.Box;
import dev.kiln.pipeline.kinds.level.draft.ImageReference;
import dev.kiln.pipeline.kinds.level.draft.LayerDraft;
import dev.kiln.pipeline.kinds.level.draft.LevelDraft;
import dev.kiln.pipeline.kinds.level.draft.ObjectDraft;
import dev.kiln.pipeline.kinds.level.draft.Point;
import dev.kiln.pipeline.kinds.level.draft.TileDraft;
import dev.kiln.pipeline.kinds.level.draft.TileRuns;
import dev.kiln.pipeline.kinds.level.draft.TileSheet;
import dev.kiln.pipeline.kinds.level.draft.ValueDraft;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads a {@code .tilemap} as a level with the layers {@code cells}, {@code tiles} and {@code objects}. */
public final class TilemapReader {
    private static final Setting<Map<String, LegendEntry>> LEGEND =
            new Setting<>("tilemap.legend", Map.of(), LegendEntry::legend);
    private static final Setting<Optional<String>> TILESET = Setting.optional("tilemap.tileset", Values::text);
    private static final Setting<Integer> MARGIN = Setting.integer("tilemap.margin", 0, 0, LevelLayout.MAX_PIXELS);
    private static final Setting<Integer> SPACING = Setting.integer("tilemap.spacing", 0, 0, LevelLayout.MAX_PIXELS);

    /** The settings that are read here. */
    public static final List<Setting<?>> SETTINGS = List.of(LEGEND, TILESET, MARGIN, SPACING);

    /** A character's meaning, and the number of its tile or 0. */
    private record Symbol(LegendEntry entry, int tile) {}

    private final AssetDraft asset;
    private final TilemapText text;
    private final Map<String, LegendEntry> legend;
    private final Optional<TileSheet> sheet;
    private final int tileset;

    private TilemapReader(AssetDraft asset, Settings settings) {
        this.asset = asset;
        text = new TilemapText(asset);
        legend = settings.get(LEGEND);
        sheet = settings.get(TILESET)
                .map(path -> new TileSheet(
                        asset.references().namedPicture(path, asset.source().whole()),
                        text.cellWidth,
                        text.cellHeight,
                        settings.get(MARGIN),
                        settings.get(SPACING)));
        tileset = asset.add(new TileDraft.Tileset("tiles", "", Map.of()));
    }

    /** The level that is the asset's source. */
    public static LevelDraft read(AssetDraft asset, Settings settings) {
        return new TilemapReader(asset, settings).level();
    }

    private LevelDraft level() {
        int[] values = new int[text.columns * text.rows];
        TileRuns tiles = new TileRuns(asset, LayerDraft.Geometry.orthogonal(text.cellWidth, text.cellHeight));
        List<ObjectDraft> objects = new ArrayList<>();
        Map<Integer, Symbol> symbols = new HashMap<>();
        for (int row = 0; row < text.rows; row++) {
            int[] characters = text.row(row);
            for (int column = 0; column < text.columns; column++) {
                Location where = text.at(column, row);
                Symbol symbol = symbols.computeIfAbsent(characters[column], character -> symbol(character, where));
                values[row * text.columns + column] = symbol.entry().value();
                if (symbol.tile() != 0) {
                    tiles.put(column, row, symbol.tile());
                }
                if (!symbol.entry().kind().isEmpty()) {
                    asset.objects().spend(1, where);
                    objects.add(object(objects.size() + 1, symbol.entry(), column, row));
                }
            }
        }
        Map<String, ValueDraft> names = new LinkedHashMap<>();
        for (LegendEntry entry : legend.values()) {
            asset.symbols().addKind(entry.kind());
            if (!entry.name().isEmpty()) {
                names.put(entry.name(), ValueDraft.whole(entry.value()));
            }
        }
        LayerDraft.Grid grid =
                new LayerDraft.Grid(text.columns, text.rows, text.cellWidth, text.cellHeight, values, names);
        List<LayerDraft> layers = List.of(
                new LayerDraft("cells", LayerDraft.Look.PLAIN, grid),
                new LayerDraft("tiles", LayerDraft.Look.PLAIN, tiles.finish(new Box(0, 0, text.columns, text.rows))),
                new LayerDraft("objects", LayerDraft.Look.PLAIN, new LayerDraft.Objects(objects)));
        String name = asset.source().name();
        Box bounds = new Box(0, 0, text.columns * text.cellWidth, text.rows * text.cellHeight);
        return new LevelDraft(
                LevelDraft.stem(name), name, "", bounds, 0, Point.ZERO, layers, Map.of(), LevelDraft.Placement.ALONE);
    }

    private ObjectDraft object(int id, LegendEntry entry, int column, int row) {
        Point size = new Point(text.cellWidth, text.cellHeight);
        return new ObjectDraft(
                String.valueOf(id),
                "",
                entry.kind(),
                List.of(),
                ObjectDraft.Outline.box(new Point(column, row).times(size), size, Point.ZERO),
                ObjectDraft.Look.plain(0),
                entry.properties());
    }

    private Symbol symbol(int character, Location where) {
        LegendEntry entry = entry(character, where);
        if (!entry.image().isEmpty()) {
            ImageReference picture = asset.references().namedPicture(entry.image(), where);
            Point size = new Point(text.cellWidth, text.cellHeight);
            TileDraft tile =
                    new TileDraft(tileset, -1, picture.name(), picture.box(), Point.ZERO, size, TileDraft.Notes.NONE);
            return new Symbol(entry, asset.add(tile, where));
        } else if (entry.tile() == 0 || sheet.isEmpty()) {
            return new Symbol(entry, 0);
        }
        TileSheet tiles = sheet.get();
        String image = tiles.picture().name();
        if (entry.tile() > tiles.count()) {
            throw new BakeException(
                    where,
                    shown(character) + " stands for tile " + entry.tile() + ", and " + image + " has " + tiles.count(),
                    "give it another in tilemap.legend, where tiles count from 1");
        }
        int id = entry.tile() - 1;
        return new Symbol(
                entry, asset.add(new TileDraft(tileset, id, image, tiles.source(id), TileDraft.Notes.NONE), where));
    }

    private LegendEntry entry(int character, Location where) {
        LegendEntry given = legend.get(Character.toString(character));
        if (given != null) {
            return given;
        } else if (character == '.' || character == ' ') {
            return LegendEntry.EMPTY;
        } else if (Character.isISOControl(character)) {
            throw new BakeException(
                    where,
                    "a cell holds " + (character == '\t' ? "a tab" : "the control character " + character),
                    "write one visible character or one space for each cell");
        } else if (legend.isEmpty()) {
            return LegendEntry.of(character >= '0' && character <= '9' ? character - '0' : character);
        }
        throw new BakeException(
                where,
                shown(character) + " is not in the legend",
                "add it to tilemap.legend, which has " + String.join(" ", legend.keySet()));
    }

    private static String shown(int character) {
        return Documents.quote(Character.toString(character));
    }
}
