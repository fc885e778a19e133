package dev.kiln.pipeline.kinds.level.ldtk;

import static dev.kiln.pack.internal.layout.LevelLayout.MAX_PIXELS;

import dev.kiln.pack.level.Level.Side;
import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.baker.SourceFile;
import dev.kiln.pipeline.kinds.document.DocumentNode;
import dev.kiln.pipeline.kinds.document.Documents;
import dev.kiln.pipeline.kinds.document.JsonDocument;
import dev.kiln.pipeline.kinds.level.draft.AssetDraft;
import dev.kiln.pipeline.kinds.level.draft.Box;
import dev.kiln.pipeline.kinds.level.draft.ImageReference;
import dev.kiln.pipeline.kinds.level.draft.LayerDraft;
import dev.kiln.pipeline.kinds.level.draft.LevelDraft;
import dev.kiln.pipeline.kinds.level.draft.LevelDraft.Neighbor;
import dev.kiln.pipeline.kinds.level.draft.Point;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Reads a project: its worlds, and their levels. */
public final class LdtkReader {
    /** The fields that only the editor needs. They make up about half of a file. */
    private static final Set<String> IGNORED =
            Set.of("d", "t", "realEditorValues", "cachedPixelData", "autoRuleGroups", "savedSelections", "toc");

    private static final String BACKGROUND = "background";

    private static final Map<String, Side> SIDES = Map.ofEntries(
            Map.entry("n", Side.NORTH),
            Map.entry("e", Side.EAST),
            Map.entry("s", Side.SOUTH),
            Map.entry("w", Side.WEST),
            Map.entry("ne", Side.NORTH_EAST),
            Map.entry("se", Side.SOUTH_EAST),
            Map.entry("sw", Side.SOUTH_WEST),
            Map.entry("nw", Side.NORTH_WEST),
            Map.entry(">", Side.ABOVE),
            Map.entry("<", Side.BELOW),
            Map.entry("o", Side.OVERLAPPING));

    private final AssetDraft asset;
    private final DocumentNode project;
    private final Definitions definitions;
    private final List<LevelDraft> levels = new ArrayList<>();
    private final Set<String> separateFiles = new HashSet<>();

    /** The position of each level, under its iid and under its uid. */
    private final Map<String, Integer> positions = new HashMap<>();

    private LdtkReader(AssetDraft asset) {
        this.asset = asset;
        project = open(asset.source());
        definitions = new Definitions(project.get("defs"), asset);
    }

    /** The levels of the asset's source, world by world. */
    public static List<LevelDraft> read(AssetDraft asset) {
        return new LdtkReader(asset).worlds();
    }

    private static DocumentNode open(SourceFile file) {
        return JsonDocument.parse(file, Documents.bytes(file), IGNORED);
    }

    private List<LevelDraft> worlds() {
        List<DocumentNode> listed = project.get("worlds").items();
        List<DocumentNode> worlds = listed.isEmpty() ? List.of(project) : listed;
        int position = 0;
        for (DocumentNode world : worlds) {
            for (DocumentNode level : world.get("levels").items()) {
                positions.put(level.get("iid").text(""), position);
                positions.put(level.get("uid").text(""), position++);
            }
        }
        worlds.forEach(this::world);
        return levels;
    }

    /** In a linear layout the file gives no places, so levels are laid edge to edge. */
    private void world(DocumentNode world) {
        String layout = world.get("worldLayout").text("");
        boolean inRow = layout.equals("LinearHorizontal");
        boolean inColumn = layout.equals("LinearVertical");
        List<DocumentNode> entries = world.get("levels").items();
        int along = 0;
        for (int i = 0; i < entries.size(); i++) {
            DocumentNode entry = entries.get(i);
            LevelDraft level = level(entry);
            List<Neighbor> neighbors = new ArrayList<>();
            int x = inRow ? along : inColumn ? 0 : coordinate(entry.get("worldX"));
            int y = inColumn ? along : inRow ? 0 : coordinate(entry.get("worldY"));
            if (inRow || inColumn) {
                along += inRow ? level.bounds().width() : level.bounds().height();
                if (i > 0) {
                    neighbors.add(new Neighbor(levels.size() - 1, inRow ? Side.WEST : Side.NORTH));
                }
                if (i + 1 < entries.size()) {
                    neighbors.add(new Neighbor(levels.size() + 1, inRow ? Side.EAST : Side.SOUTH));
                }
            } else {
                entry.get("__neighbours").items().forEach(neighbor -> neighbor(neighbor)
                        .ifPresent(neighbors::add));
            }
            String name = world.get("identifier").text("");
            levels.add(level.at(new LevelDraft.Placement(name, x, y, coordinate(entry.get("worldDepth")), neighbors)));
        }
    }

    private static int coordinate(DocumentNode number) {
        return number.integer(0, Integer.MIN_VALUE, Integer.MAX_VALUE);
    }

    /** Reads a neighbour. Some versions of LDtk keep listing a deleted level, so an unknown one is only a warning. */
    private Optional<Neighbor> neighbor(DocumentNode neighbor) {
        String id = neighbor.get("levelIid").or(neighbor.get("levelUid")).text();
        Integer level = positions.get(id);
        Side side = SIDES.get(neighbor.get("dir").text());
        if (side == null) {
            throw neighbor.get("dir").wrong("a direction, such as 'n'");
        } else if (level == null) {
            asset.context()
                    .warn(
                            neighbor.where(),
                            "the neighbour " + Documents.quote(id) + " is no level of this project, and is left out",
                            "edit this level in LDtk and save the project again");
            return Optional.empty();
        }
        return Optional.of(new Neighbor(level, side));
    }

    private LevelDraft level(DocumentNode entry) {
        asset.objects().spend(1, entry.where());
        DocumentNode path = entry.get("externalRelPath");
        DocumentNode level = entry.has("layerInstances") || !path.exists() ? entry : externalLevel(path);
        Box bounds = new Box(
                0,
                0,
                level.get("pxWid").integer(0, MAX_PIXELS),
                level.get("pxHei").integer(0, MAX_PIXELS));
        List<LayerDraft> layers = new ArrayList<>();
        if (entry.has("bgRelPath") && level.has("__bgPos")) {
            layers.add(backgroundImage(entry.get("bgRelPath"), level, bounds));
        }
        List<DocumentNode> frontToBack = level.get("layerInstances").items();
        for (int i = frontToBack.size() - 1; i >= 0; i--) {
            layers.addAll(new LayerReader(frontToBack.get(i), asset, definitions).read());
        }
        DocumentNode color =
                level.get("__bgColor").or(project.get("defaultLevelBgColor")).or(project.get("bgColor"));
        return new LevelDraft(
                entry.get("identifier").text(),
                entry.get("iid").or(entry.get("uid")).text(""),
                "",
                bounds,
                color.color(0),
                new Point(bounds.width() / 2f, bounds.height() / 2f),
                layers,
                new FieldReader(asset, definitions).read(level),
                LevelDraft.Placement.ALONE);
    }

    private DocumentNode externalLevel(DocumentNode path) {
        SourceFile file = asset.references().file("level file", path.text(), path.where());
        if (!separateFiles.add(file.name())) {
            throw new BakeException(
                    path.where(), "two levels are in " + file.name(), "open the project in LDtk and save it again");
        }
        return open(file);
    }

    private LayerDraft backgroundImage(DocumentNode path, DocumentNode level, Box bounds) {
        ImageReference picture = asset.references().picture(path.text(), path.where());
        Point size = new Point(picture.width(), picture.height());
        if (level.get("bgPos").text("").equals("Repeat")) {
            Point room = new Point(bounds.width() - size.x(), bounds.height() - size.y());
            return new LayerDraft(
                    BACKGROUND,
                    LayerDraft.Look.PLAIN.moved(room.times(Point.of(level.get("bgPivotX"), level.get("bgPivotY")))),
                    new LayerDraft.Image(picture.name(), Point.ZERO, size, size, true, true, true));
        }
        DocumentNode placing = level.get("__bgPos");
        DocumentNode crop = placing.get("cropRect");
        Point part = Point.of(crop.get(2), crop.get(3), size);
        Point scale = Point.of(placing.get("scale").get(0), placing.get("scale").get(1), Point.ONE);
        Point corner = Point.of(
                placing.get("topLeftPx").get(0), placing.get("topLeftPx").get(1));
        return new LayerDraft(
                BACKGROUND,
                LayerDraft.Look.PLAIN.moved(corner),
                new LayerDraft.Image(
                        picture.name(),
                        Point.of(crop.get(0), crop.get(1)),
                        part,
                        part.times(scale),
                        false,
                        false,
                        false));
    }
}
