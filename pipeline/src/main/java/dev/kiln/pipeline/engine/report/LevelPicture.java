package dev.kiln.pipeline.engine.report;

import dev.kiln.pack.Pack;
import dev.kiln.pack.level.GridLayer;
import dev.kiln.pack.level.ImageLayer;
import dev.kiln.pack.level.Layer;
import dev.kiln.pack.level.Level;
import dev.kiln.pack.level.LevelObject;
import dev.kiln.pack.level.ObjectLayer;
import dev.kiln.pack.level.Tile;
import dev.kiln.pack.level.TileCursor;
import dev.kiln.pack.level.TileLayer;
import dev.kiln.pipeline.engine.report.ThumbnailCanvas.Box;
import dev.kiln.pipeline.engine.report.ThumbnailCanvas.Pose;
import dev.kiln.pipeline.internal.json.Json;
import dev.kiln.pipeline.kinds.image.Size;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Draws a level as its editor shows it. A level with no tiles shows its integer grids instead. */
final class LevelPicture {
    private static final int MOST_LEVELS = 256;
    private static final int ROOM_FOR_AN_OBJECT = 400;
    private static final int MOST_OBJECTS = 2000;
    private static final int WHITE = 0xFFFFFFFF;
    private static final int[] GRID_COLOURS = {0xFF9C8B7C, 0xFF4F8FE0, 0xFFE0A04A, 0xFF6FB85A, 0xFFC76FB0, 0xFF5A5AD8};

    private final Level level;
    private final LevelImages images;
    private final Box bounds;
    private final ThumbnailCanvas canvas;

    private LevelPicture(Level level, LevelImages images, int room) {
        Size whole = new Size(Math.max(1, level.width()), Math.max(1, level.height()));
        this.level = level;
        this.images = images;
        this.bounds = new Box(level.left(), level.top(), whole.width(), whole.height());
        this.canvas = new ThumbnailCanvas(bounds, Thumbnails.sizeFor(whole, room));
    }

    /** The asset's levels, or as many as there is room for, each with its picture and the boxes of its objects. */
    static Map<String, @Nullable Object> all(Level first, Pack pack, int room) {
        List<Level> levels = first.levels();
        int shown = Math.min(Math.min(MOST_LEVELS, levels.size()), room / Thumbnails.LEAST_ROOM);
        int side = Thumbnails.sizeFor(new Size(Thumbnails.LONGEST_SIDE, Thumbnails.LONGEST_SIDE), room)
                .width();
        LevelImages images = new LevelImages(pack, side);
        List<Object> pictures = new ArrayList<>();
        for (Level level : levels.subList(0, shown)) {
            pictures.add(new LevelPicture(level, images, room / shown).describe(room / shown));
        }
        return Json.object("levels", pictures, "levelCount", levels.size());
    }

    private Object describe(int room) {
        paint();
        List<LevelObject> objects = level.objects();
        return Json.object(
                "name", level.name(),
                "bounds", List.of(level.left(), level.top(), bounds.width(), bounds.height()),
                "picture", Thumbnails.encode(canvas.image(), room),
                "objectCount", objects.size(),
                "objects",
                        objects.stream()
                                .limit(Math.min(MOST_OBJECTS, room / ROOM_FOR_AN_OBJECT))
                                .map(LevelPicture::outline)
                                .toList());
    }

    private static List<Object> outline(LevelObject object) {
        String label = (object.kind() + " " + object.name()).strip();
        return List.of(
                Summaries.shorten(label.isEmpty() ? "object " + object.id() : label, ROOM_FOR_AN_OBJECT / 4),
                object.left(),
                object.top(),
                object.width(),
                object.height(),
                List.of(object.rotationDegrees(), object.x(), object.y()));
    }

    private void paint() {
        canvas.paint((x, y) -> WHITE, bounds, bounds, Pose.NONE, tint(level.background(), 1));
        boolean hasTiles = level.layers().stream().anyMatch(layer -> layer instanceof TileLayer && layer.isVisible());
        for (Layer layer : level.layers()) {
            if (layer instanceof GridLayer grid && !hasTiles) {
                paint(grid);
            } else if (!layer.isVisible()) {
                continue;
            } else if (layer instanceof TileLayer tiles) {
                paint(tiles);
            } else if (layer instanceof ImageLayer image) {
                paint(image);
            } else if (layer instanceof ObjectLayer objects) {
                objects.objects().stream().filter(LevelObject::isVisible).forEach(object -> object.tile()
                        .ifPresent(tile -> paint(layer, object, tile)));
            }
        }
    }

    private void paint(GridLayer grid) {
        Box cells = new Box(grid.firstColumn(), grid.firstRow(), grid.columns(), grid.rows());
        Box box = new Box(
                cells.x() * grid.cellWidth(),
                cells.y() * grid.cellHeight(),
                cells.width() * grid.cellWidth(),
                cells.height() * grid.cellHeight());
        LevelImages.Sampler colours = (x, y) -> {
            int value = grid.value((int) Math.floor(x), (int) Math.floor(y));
            return value == 0 ? 0 : GRID_COLOURS[Math.floorMod(value - 1, GRID_COLOURS.length)];
        };
        canvas.paint(colours, cells, box, new Pose(grid.offsetX(), grid.offsetY(), 0), WHITE);
    }

    private void paint(TileLayer layer) {
        TileCursor at = new TileCursor(layer);
        while (!canvas.isSpent() && at.next()) {
            Box box = new Box(-at.width() / 2, -at.height() / 2, at.width(), at.height());
            Pose pose = new Pose(
                    layer.offsetX() + at.x() - box.x(), layer.offsetY() + at.y() - box.y(), at.rotationDegrees());
            int tint = tint(layer.tint(), layer.opacity() * at.opacity());
            paint(level.tile(at.tile()), box.flipped(at.flipX(), at.flipY()), pose, tint);
        }
    }

    private void paint(Layer layer, LevelObject object, Tile tile) {
        Box box = new Box(
                (tile.offsetX() / tile.width() - object.pivotX()) * object.width(),
                (tile.offsetY() / tile.height() - object.pivotY()) * object.height(),
                object.width(),
                object.height());
        paint(
                tile,
                box.flipped(object.flipX(), object.flipY()),
                new Pose(object.x(), object.y(), object.rotationDegrees()),
                tint(layer.tint(), layer.opacity() * object.opacity()));
    }

    private void paint(Tile tile, Box box, Pose pose, int tint) {
        Box source = new Box(tile.sourceX(), tile.sourceY(), tile.width(), tile.height());
        canvas.paint(images.of(tile.image()), source, box, pose, tint);
    }

    /** Paints the whole level in one pass, mapping each point into the picture, which may repeat. */
    private void paint(ImageLayer layer) {
        LevelImages.Sampler picture = images.of(layer.image());
        Box source = new Box(layer.sourceX(), layer.sourceY(), layer.sourceWidth(), layer.sourceHeight());
        Box box = new Box(layer.offsetX(), layer.offsetY(), layer.width(), layer.height());
        boolean repeatX = layer.repeatX();
        boolean repeatY = layer.repeatY();
        LevelImages.Sampler laid = (x, y) -> {
            float u = wrapped((x - box.x()) / box.width(), repeatX);
            float v = wrapped((y - box.y()) / box.height(), repeatY);
            return u >= 0 && u < 1 && v >= 0 && v < 1
                    ? picture.at(source.x() + u * source.width(), source.y() + v * source.height())
                    : 0;
        };
        canvas.paint(laid, bounds, bounds, Pose.NONE, tint(layer.tint(), layer.opacity()));
    }

    private static float wrapped(float share, boolean repeats) {
        return repeats ? share - (float) Math.floor(share) : share;
    }

    /** A level's {@code 0xRRGGBBAA} as a premultiplied pixel. */
    private static int tint(int rgba, float opacity) {
        int alpha = Math.round((rgba & 0xFF) * Math.max(0, Math.min(1, opacity)));
        return Thumbnails.premultiplied(Integer.reverseBytes(rgba & ~0xFF | alpha));
    }
}
