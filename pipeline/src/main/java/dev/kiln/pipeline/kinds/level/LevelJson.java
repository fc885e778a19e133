package dev.kiln.pipeline.kinds.level;

import static dev.kiln.pipeline.kinds.level.JsonValues.number;

import dev.kiln.pack.Pack;
import dev.kiln.pack.level.Grid;
import dev.kiln.pack.level.GridLayer;
import dev.kiln.pack.level.ImageLayer;
import dev.kiln.pack.level.Layer;
import dev.kiln.pack.level.Level;
import dev.kiln.pack.level.LevelObject;
import dev.kiln.pack.level.ObjectLayer;
import dev.kiln.pack.level.Tile;
import dev.kiln.pack.level.TileCursor;
import dev.kiln.pack.level.TileLayer;
import dev.kiln.pack.level.TileQuad;
import dev.kiln.pack.level.Tileset;
import dev.kiln.pipeline.internal.json.Json;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A level asset as values for {@link Json}. */
final class LevelJson {
    private final Level first;
    private final JsonValues plain;

    LevelJson(Level first, Pack pack) {
        this.first = first;
        plain = new JsonValues(pack.entry(first.asset()));
    }

    /** The levels with the names of their layers, and the images that they use. */
    Map<String, @Nullable Object> summary() {
        Set<String> images = new TreeSet<>();
        first.tiles().forEach(tile -> images.add(tile.image()));
        List<Object> levels = new ArrayList<>();
        for (Level level : first.levels()) {
            List<@Nullable Object> layers = new ArrayList<>();
            plain.list(level.layers(), layer -> {
                        images.add(layer instanceof ImageLayer picture ? picture.image() : "");
                        return heading(layer).all;
                    })
                    .forEach(layers::add);
            levels.add(heading(level)
                    .put("layers", layers)
                    .put("objects", level.objects().size())
                    .all);
        }
        images.remove("");
        return Json.object("levels", levels, "images", images);
    }

    /** All that the asset holds. */
    Map<String, @Nullable Object> whole() {
        return new Fields()
                .put("levels", plain.list(first.levels(), this::level))
                .put("tilesets", plain.list(first.tilesets(), this::tileset))
                .put("tiles", plain.list(first.tiles(), this::tile))
                .all;
    }

    private static Fields heading(Level level) {
        return new Fields()
                .put("name", level.name())
                .put("id", level.id())
                .put("kind", level.kind())
                .put("left", level.left())
                .put("top", level.top())
                .put("width", level.width())
                .put("height", level.height())
                .put("background", JsonValues.color(level.background()))
                .put("world", level.world())
                .put("worldX", level.worldX())
                .put("worldY", level.worldY())
                .put("worldDepth", level.worldDepth());
    }

    private Object level(Level level) {
        Object neighbors = plain.list(
                level.neighbors(),
                next -> Json.object("side", next.side(), "level", next.level().name()));
        return heading(level)
                .numbers("parallaxOrigin", level.parallaxOriginX(), level.parallaxOriginY())
                .put("neighbors", neighbors)
                .put("properties", plain.properties(level.properties()))
                .put("layers", plain.list(level.layers(), this::layer))
                .all;
    }

    private static Fields heading(Layer layer) {
        String type = "group";
        if (layer instanceof Grid) {
            type = layer instanceof TileLayer ? "tiles" : "grid";
        } else if (layer instanceof ObjectLayer) {
            type = "objects";
        } else if (layer instanceof ImageLayer) {
            type = "image";
        }
        return new Fields().put("name", layer.name()).put("type", type);
    }

    private Object layer(Layer layer) {
        Fields fields = heading(layer)
                .put("kind", layer.kind())
                .put("group", layer.group().map(Layer::index).orElse(null))
                .put("visible", layer.isVisible())
                .put("opacity", number(layer.opacity()))
                .put("tint", JsonValues.color(layer.tint()))
                .numbers("offset", layer.offsetX(), layer.offsetY())
                .numbers("parallax", layer.parallaxX(), layer.parallaxY())
                .put("properties", plain.properties(layer.properties()));
        if (layer instanceof Grid grid) {
            fields.numbers("extent", grid.firstColumn(), grid.firstRow(), grid.columns(), grid.rows())
                    .numbers("cellSize", grid.cellWidth(), grid.cellHeight());
        }
        if (layer instanceof TileLayer tiles) {
            fields.put("orientation", tiles.orientation()).put("tiles", placed(tiles));
        } else if (layer instanceof GridLayer grid) {
            int columns = grid.columns();
            fields.put("legend", plain.properties(grid.legend()))
                    .put("values", each(columns * grid.rows(), i -> grid.value(i % columns, i / columns)));
        } else if (layer instanceof ObjectLayer objects) {
            fields.put("objects", plain.list(objects.objects(), this::object));
        } else if (layer instanceof ImageLayer image) {
            fields.put("image", image.image())
                    .numbers("source", image.sourceX(), image.sourceY(), image.sourceWidth(), image.sourceHeight())
                    .numbers("size", image.width(), image.height())
                    .put("repeat", List.of(image.repeatX(), image.repeatY()))
                    .put("clipped", image.isClipped());
        }
        return fields.all;
    }

    /**
     * Lists a layer's tiles. Fields after the first five are left out where they have their default, since there may be
     * millions of tiles.
     */
    private Object placed(TileLayer layer) {
        TileCursor cursor = new TileCursor(layer);
        Iterable<TileCursor> steps =
                () -> Stream.iterate(cursor, TileCursor::next, same -> same).iterator();
        return plain.list(steps, at -> {
            Fields tile = new Fields()
                    .put("tile", at.tile())
                    .put("column", at.column())
                    .put("row", at.row())
                    .put("x", number(at.x()))
                    .put("y", number(at.y()));
            return tile.unless(false, "flipX", at.flipX())
                    .unless(false, "flipY", at.flipY())
                    .unless(0, "rotation", at.rotationDegrees())
                    .unless(1, "opacity", number(at.opacity()))
                    .all;
        });
    }

    private Object object(LevelObject object) {
        Object points = each(object.pointCount(), i -> List.of(number(object.pointX(i)), number(object.pointY(i))));
        return new Fields()
                .put("id", object.id())
                .put("name", object.name())
                .put("kind", object.kind())
                .put("shape", object.shape())
                .put("x", number(object.x()))
                .put("y", number(object.y()))
                .put("width", number(object.width()))
                .put("height", number(object.height()))
                .numbers("pivot", object.pivotX(), object.pivotY())
                .put("rotation", number(object.rotationDegrees()))
                .put("visible", object.isVisible())
                .put("opacity", number(object.opacity()))
                .put("tile", object.tile().map(Tile::number).orElse(null))
                .put("quads", plain.list(object.quads(), LevelJson::quad))
                .put("flipX", object.flipX())
                .put("flipY", object.flipY())
                .put("points", points)
                .put("text", object.text())
                .put("tags", plain.list(object.tags(), tag -> tag))
                .put("properties", plain.properties(object.properties()))
                .all;
    }

    private static Object quad(TileQuad quad) {
        return new Fields()
                .numbers("source", quad.sourceX(), quad.sourceY(), quad.sourceWidth(), quad.sourceHeight())
                .numbers("drawn", quad.x(), quad.y(), quad.width(), quad.height())
                .all;
    }

    private Object tileset(Tileset tileset) {
        return new Fields()
                .put("name", tileset.name())
                .put("kind", tileset.kind())
                .put("properties", plain.properties(tileset.properties()))
                .all;
    }

    private Object tile(Tile tile) {
        return new Fields()
                .put("number", tile.number())
                .put("tileset", tile.tileset().name())
                .put("id", tile.id())
                .put("image", tile.image())
                .numbers("source", tile.sourceX(), tile.sourceY(), tile.width(), tile.height())
                .numbers("offset", tile.offsetX(), tile.offsetY())
                .put("kind", tile.kind())
                .put(
                        "frames",
                        plain.list(
                                tile.frames(), at -> Json.object("tile", at.tile(), "milliseconds", at.milliseconds())))
                .put("shapes", plain.list(tile.shapes(), this::object))
                .put("tags", plain.list(tile.tags(), tag -> tag))
                .put("data", tile.data())
                .put("properties", plain.properties(tile.properties()))
                .all;
    }

    private Object each(int count, IntFunction<Object> item) {
        Iterable<Integer> indices = () -> IntStream.range(0, count).iterator();
        return plain.list(indices, item::apply);
    }

    /** Builds a JSON object. */
    private static final class Fields {
        private final Map<String, @Nullable Object> all = new LinkedHashMap<>();

        Fields put(String key, @Nullable Object value) {
            all.put(key, value);
            return this;
        }

        Fields unless(Object usual, String key, Object value) {
            return value.equals(usual) ? this : put(key, value);
        }

        Fields numbers(String key, float... values) {
            return put(
                    key,
                    IntStream.range(0, values.length)
                            .mapToObj(i -> number(values[i]))
                            .toList());
        }
    }
}
