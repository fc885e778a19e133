package dev.kiln.pipeline.kinds.level.tiled;

import static dev.kiln.pack.internal.layout.LevelLayout.MAX_PIXELS;

import dev.kiln.pack.level.Level.Side;
import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.baker.SourceFile;
import dev.kiln.pipeline.kinds.document.DocumentNode;
import dev.kiln.pipeline.kinds.level.draft.Box;
import dev.kiln.pipeline.kinds.level.draft.LevelDraft;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Reads a {@code .world}: the maps that it lists or matches, each at its place. */
final class WorldReader {
    private static final int MAX_MAPS = 4096;

    /** By row and column of the nine places around a level. */
    private static final Side[][] SIDES = {
        {Side.NORTH_WEST, Side.NORTH, Side.NORTH_EAST},
        {Side.WEST, Side.OVERLAPPING, Side.EAST},
        {Side.SOUTH_WEST, Side.SOUTH, Side.SOUTH_EAST}
    };

    private record Placed(LevelDraft level, int x, int y) {
        Box box() {
            Box bounds = level.bounds();
            return new Box(x + bounds.x(), y + bounds.y(), bounds.width(), bounds.height());
        }
    }

    private final TiledResources resources;
    private final List<Placed> maps = new ArrayList<>();
    private final Set<String> placed = new HashSet<>();

    private WorldReader(TiledResources resources) {
        this.resources = resources;
    }

    static List<LevelDraft> read(DocumentNode world, TiledResources resources) {
        WorldReader reader = new WorldReader(resources);
        world.get("maps").items().forEach(reader::add);
        world.get("patterns").items().forEach(reader::match);
        return reader.levels(LevelDraft.stem(world.file().name()));
    }

    private void add(DocumentNode entry) {
        if (maps.size() == MAX_MAPS) {
            throw new BakeException(entry.where(), "the world has more than " + MAX_MAPS + " maps", "split it");
        }
        SourceFile file =
                resources.asset.references().file("map", entry.get("fileName").text(), entry.where());
        int x = entry.get("x").integer(0, -MAX_PIXELS, MAX_PIXELS);
        int y = entry.get("y").integer(0, -MAX_PIXELS, MAX_PIXELS);
        // A map that is both listed and matched by a pattern keeps its first position.
        if (placed.add(file.name())) {
            maps.add(new Placed(MapReader.read(Tmx.open(file), resources), x, y));
        }
    }

    /** A pattern places each file in the world's folder by two numbers in its name. */
    private void match(DocumentNode pattern) {
        NamePattern names = new NamePattern(pattern.get("regexp"));
        String world = pattern.file().name();
        String folder = world.substring(0, world.lastIndexOf('/') + 1);
        for (SourceFile file : resources.asset.context().findAll(folder.replaceAll("[^\\p{Alnum}/]", "?") + "*")) {
            String name = file.name().substring(file.name().lastIndexOf('/') + 1);
            if (file.name().equals(folder + name) && TiledFiles.isMap(file)) {
                names.numbers(name)
                        .ifPresent(cell -> add(DocumentNode.object(
                                pattern.where(),
                                Map.of(
                                        "fileName",
                                        name,
                                        "x",
                                        place(pattern, "X", cell[0]),
                                        "y",
                                        place(pattern, "Y", cell[1])))));
            }
        }
    }

    private static long place(DocumentNode pattern, String axis, int number) {
        return (long) number * pattern.get("multiplier" + axis).integer(1, -MAX_PIXELS, MAX_PIXELS)
                + pattern.get("offset" + axis).integer(0, -MAX_PIXELS, MAX_PIXELS);
    }

    private List<LevelDraft> levels(String world) {
        List<Box> boxes = maps.stream().map(Placed::box).toList();
        List<LevelDraft> levels = new ArrayList<>();
        for (Placed map : maps) {
            List<LevelDraft.Neighbor> neighbors = new ArrayList<>();
            for (int other = 0; other < boxes.size(); other++) {
                Optional<Side> side = side(boxes.get(levels.size()), boxes.get(other));
                if (other != levels.size() && side.isPresent()) {
                    neighbors.add(new LevelDraft.Neighbor(other, side.get()));
                }
            }
            resources
                    .asset
                    .values()
                    .spend(neighbors.size(), resources.asset.source().whole());
            levels.add(map.level().at(new LevelDraft.Placement(world, map.x(), map.y(), 0, neighbors)));
        }
        return levels;
    }

    private static Optional<Side> side(Box here, Box there) {
        if (there.x() > here.right()
                || there.right() < here.x()
                || there.y() > here.bottom()
                || there.bottom() < here.y()) {
            return Optional.empty();
        }
        int column = there.right() == here.x() ? 0 : there.x() == here.right() ? 2 : 1;
        int row = there.bottom() == here.y() ? 0 : there.y() == here.bottom() ? 2 : 1;
        return Optional.of(SIDES[row][column]);
    }
}
