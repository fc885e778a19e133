package dev.kiln.pipeline.kinds.level.ldtk;

import static dev.kiln.pack.internal.layout.LevelLayout.MAX_PIXELS;

import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.baker.Location;
import dev.kiln.pipeline.kinds.document.DocumentNode;
import dev.kiln.pipeline.kinds.level.draft.AssetDraft;
import dev.kiln.pipeline.kinds.level.draft.Box;
import dev.kiln.pipeline.kinds.level.draft.ImageReference;
import dev.kiln.pipeline.kinds.level.draft.TileDraft;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;

/** One tileset. Its tiles are known by their rectangles, and are added when first used. */
final class LdtkTileset {
    final int size;

    private final AssetDraft asset;
    private final int index;
    private final ImageReference picture;
    private final int padding;
    private final int step;
    private final int columns;
    private final Map<Box, Integer> numbers = new HashMap<>();

    LdtkTileset(DocumentNode tileset, AssetDraft asset) {
        this.asset = asset;
        index = asset.add(new TileDraft.Tileset(tileset.get("identifier").text(), "", Map.of()));
        String path = tileset.has("embedAtlas") ? "" : tileset.get("relPath").text("");
        picture = path.isEmpty()
                ? new ImageReference("", MAX_PIXELS, MAX_PIXELS)
                : asset.references().picture(path, tileset.where());
        size = tileset.get("tileGridSize").integer(1, AssetDraft.MAX_TILE);
        padding = tileset.get("padding").integer(0, 0, AssetDraft.MAX_TILE);
        step = size + tileset.get("spacing").integer(0, 0, AssetDraft.MAX_TILE);
        int width = tileset.get("pxWid").integer(picture.width(), 0, MAX_PIXELS);
        columns = Math.max(1, (width - 2 * padding + step - 1) / step);
        annotate(tileset);
    }

    private void annotate(DocumentNode tileset) {
        Map<Integer, List<String>> tags = new HashMap<>();
        for (DocumentNode tag : tileset.get("enumTags").items()) {
            for (DocumentNode id : tag.get("tileIds").items()) {
                asset.values().spend(1, tag.where());
                tags.computeIfAbsent(id(id), unseen -> new ArrayList<>())
                        .add(tag.get("enumValueId").text());
            }
        }
        Map<Integer, String> data = new HashMap<>();
        for (DocumentNode custom : tileset.get("customData").items()) {
            data.put(id(custom.get("tileId")), custom.get("data").text(""));
        }
        SortedSet<Integer> ids = new TreeSet<>(tags.keySet());
        ids.addAll(data.keySet());
        for (int id : ids) {
            int y = (int) Math.min(MAX_PIXELS, padding + (long) (id / columns) * step);
            int number = find(new Box(padding + id % columns * step, y, size, size), tileset.where());
            if (number != 0) {
                List<String> own = tags.getOrDefault(id, List.of());
                asset.annotate(
                        number,
                        new TileDraft.Notes("", Map.of(), List.of(), List.of(), own, data.getOrDefault(id, "")));
            }
        }
    }

    private static int id(DocumentNode id) {
        return id.integer(Integer.MIN_VALUE, Integer.MAX_VALUE);
    }

    /** Whether the tiles have an image in the pack, which the editor's own icons do not. */
    boolean hasImage() {
        return !picture.name().isEmpty();
    }

    /** The number of a tile that a level uses. */
    int number(Box area, Location where) {
        int number = find(area, where);
        if (number == 0 && !area.isEmpty()) {
            throw new BakeException(
                    where,
                    "the tile at " + area.x() + ", " + area.y() + " lies outside '" + picture.name() + "', which is "
                            + picture.width() + " x " + picture.height(),
                    "put the larger image back, or erase the tile in LDtk");
        }
        return number;
    }

    /** Returns the number of the tile for a rectangle, clipped to the image, or 0 if the rectangle is outside it. */
    private int find(Box area, Location where) {
        int width = Math.min(area.width(), picture.width() - area.x());
        int height = Math.min(area.height(), picture.height() - area.y());
        Box source = new Box(area.x(), area.y(), width, height);
        if (source.isEmpty() || area.x() < 0 || area.y() < 0) {
            return 0;
        }
        return numbers.computeIfAbsent(
                area,
                unseen ->
                        asset.add(new TileDraft(index, id(area), picture.name(), source, TileDraft.Notes.NONE), where));
    }

    private int id(Box area) {
        int x = area.x() - padding;
        int y = area.y() - padding;
        boolean isCell = area.width() == size && area.height() == size && x % step == 0 && y % step == 0;
        return isCell ? y / step * columns + x / step : -1;
    }
}
