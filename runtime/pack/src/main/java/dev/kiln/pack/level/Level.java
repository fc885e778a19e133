package dev.kiln.pack.level;

import static dev.kiln.pack.internal.layout.LevelLayout.MAX_PIXELS;
import static dev.kiln.pack.internal.portable.PortableCollectors.toList;

import dev.kiln.pack.Entry;
import dev.kiln.pack.Internal;
import dev.kiln.pack.Kind;
import dev.kiln.pack.internal.cursor.Struct;
import dev.kiln.pack.internal.cursor.Table;
import dev.kiln.pack.internal.layout.LayerLayout;
import dev.kiln.pack.internal.layout.LevelLayout;
import dev.kiln.pack.internal.layout.TileLayout;
import dev.kiln.pack.internal.layout.ValueLayout;
import dev.kiln.pack.internal.spelling.Spelling;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Optional;

/**
 * One level of an LDtk project, a Tiled map or world, or a {@code .tilemap}. An asset opens at its first level, which
 * leads to the others through {@link #levels} and {@link #level}.
 */
public final class Level {
    /** The kind of all level files. */
    public static final Kind<Level> KIND = new Kind<>("level", 2, Level.class, Level::first);

    /** Where a neighbour lies. */
    public enum Side {
        NORTH,
        EAST,
        SOUTH,
        WEST,
        NORTH_EAST,
        SOUTH_EAST,
        SOUTH_WEST,
        NORTH_WEST,
        /** At a greater {@link #worldDepth}. */
        ABOVE,
        /** At a lesser {@link #worldDepth}. */
        BELOW,
        /** At the same depth, on some of the same ground. */
        OVERLAPPING
    }

    /** A level that touches another. */
    public record Neighbor(Side side, Level level) {
        @Internal
        public Neighbor {}
    }

    private final Struct root;
    private final Table levels;
    private final Table tiles;
    private final Table layers;
    private final Struct record;
    private final int index;

    private Level(Struct root, int index) {
        this.root = root;
        this.index = index;
        levels = root.table(LevelLayout.LEVELS, LevelLayout.SIZE);
        tiles = root.table(LevelLayout.TILES, TileLayout.SIZE);
        if (index < 0 || index >= levels.count()) {
            throw root.damaged("there is no level " + index + " among " + levels.count());
        }
        record = levels.get(index);
        layers = record.table(LevelLayout.LAYERS, LayerLayout.size(root.entry().kindVersion()));
        record.i32(LevelLayout.WIDTH, "a level's width", 0, 2 * MAX_PIXELS);
        record.i32(LevelLayout.HEIGHT, "a level's height", 0, 2 * MAX_PIXELS);
    }

    private static Level first(Entry entry) {
        return new Level(Struct.root(entry, LevelLayout.ROOT_SIZE), 0);
    }

    /** All levels of this asset, this one included. */
    public List<Level> levels() {
        return LazyLists.list(levels.count(), i -> new Level(root, i));
    }

    /**
     * The level of this asset that has the given {@link #name} or {@link #id}, or is called {@code world/name}.
     *
     * @throws NoSuchElementException if there is none; the message gives the nearest name
     */
    public Level level(String name) {
        for (Level level : levels()) {
            if (name.equals(level.name())
                    || name.equals(level.id())
                    || name.equals(level.world() + "/" + level.name())) {
                return level;
            }
        }
        throw absent(
                "'" + asset() + "' has no level",
                name,
                levels().stream().map(Level::name).collect(toList()));
    }

    /** The name of the asset that this level is in. */
    public String asset() {
        return root.entry().name();
    }

    /** The position in {@link #levels}. */
    public int index() {
        return index;
    }

    /** LDtk's identifier, or else the file's name without its folder and extension. */
    public String name() {
        return record.string(LevelLayout.NAME);
    }

    /** LDtk's iid, or else the whole name of the file. */
    public String id() {
        return record.string(LevelLayout.ID);
    }

    /** The map's class in Tiled, or else empty. */
    public String kind() {
        return record.string(LevelLayout.KIND);
    }

    /** The name of the world that this level is in, or else empty. */
    public String world() {
        return record.string(LevelLayout.WORLD);
    }

    /** The left edge in pixels. It is 0, except in an infinite map. */
    public int left() {
        return record.i32(LevelLayout.LEFT);
    }

    /** The top edge in pixels. It is 0, except in an infinite map. */
    public int top() {
        return record.i32(LevelLayout.TOP);
    }

    /** The width in pixels. */
    public int width() {
        return record.i32(LevelLayout.WIDTH);
    }

    /** The height in pixels. */
    public int height() {
        return record.i32(LevelLayout.HEIGHT);
    }

    /** Where the level's origin lies in its world, in pixels. */
    public int worldX() {
        return record.i32(LevelLayout.WORLD_X);
    }

    /** Where the level's origin lies in its world, in pixels. */
    public int worldY() {
        return record.i32(LevelLayout.WORLD_Y);
    }

    /** The storey of the world that this level is on; greater is higher. */
    public int worldDepth() {
        return record.i32(LevelLayout.WORLD_DEPTH);
    }

    /** The colour behind the layers, as {@code 0xRRGGBBAA}; 0 if there is none. */
    public int background() {
        return record.i32(LevelLayout.BACKGROUND);
    }

    /** With the centre of the view at this point, parallax moves no layer. */
    public float parallaxOriginX() {
        return record.f32(LevelLayout.PARALLAX_X);
    }

    /** With the centre of the view at this point, parallax moves no layer. */
    public float parallaxOriginY() {
        return record.f32(LevelLayout.PARALLAX_Y);
    }

    /** The level's own properties. */
    public Properties properties() {
        return new Properties(record, LevelLayout.PROPERTIES);
    }

    /** The levels that touch this one in its world. */
    public List<Neighbor> neighbors() {
        return record.table(LevelLayout.NEIGHBORS, LevelLayout.NEIGHBOR_SIZE)
                .list(neighbor -> new Neighbor(
                        neighbor.choice(LevelLayout.NEIGHBOR_SIDE, Side.values()),
                        new Level(root, neighbor.i32(LevelLayout.NEIGHBOR_LEVEL))));
    }

    /** The layers, from back to front. LDtk's integer grid with rules gives a grid and a tile layer of one name. */
    public List<Layer> layers() {
        return LazyLists.list(layers.count(), i -> Layer.of(this, layers.get(i), i));
    }

    /** Finds the layer of this type that is called {@code name}. If there are several, it is the one furthest back. */
    public <T> Optional<T> findLayer(String name, Class<T> type) {
        for (int i = 0; i < layers.count(); i++) {
            if (layers.compare(name, i, LayerLayout.NAME) == 0) {
                Layer layer = layers().get(i);
                if (type.isInstance(layer)) {
                    return Optional.of(type.cast(layer));
                }
            }
        }
        return Optional.empty();
    }

    /**
     * As {@link #findLayer}, for a layer that must be there.
     *
     * @throws NoSuchElementException if it is not; the message gives the nearest name
     */
    public <T> T layer(String name, Class<T> type) {
        return findLayer(name, type)
                .orElseThrow(() -> absent(
                        this + " has no " + type.getSimpleName(),
                        name,
                        layers().stream()
                                .filter(type::isInstance)
                                .map(Layer::name)
                                .collect(toList())));
    }

    /** The integer grid that is called {@code name}, or else the tile layer; throws as {@link #layer} does. */
    public Grid grid(String name) {
        return layer(name, Grid.class);
    }

    /** The objects of all layers, from back to front. */
    public List<LevelObject> objects() {
        return LevelObject.list(this, record, LevelLayout.OBJECTS);
    }

    /** The objects of one kind. */
    public List<LevelObject> objects(String kind) {
        return objects().stream().filter(object -> object.kind().equals(kind)).collect(toList());
    }

    /** The object that a {@linkplain Value.Type#REFERENCE reference} of this asset points to, in whichever level. */
    public LevelObject object(Value reference) {
        Struct value = own(reference, Value.Type.REFERENCE);
        List<LevelObject> objects = new Level(root, value.i32(ValueLayout.TARGET_LEVEL)).objects();
        return objects.get(value.i32(ValueLayout.TARGET_OBJECT, "a reference", 0, objects.size() - 1));
    }

    /** The tilesets of this asset. */
    public List<Tileset> tilesets() {
        return root.table(LevelLayout.TILESETS, TileLayout.TILESET_SIZE).list(Tileset::new);
    }

    /** The tiles that this asset uses or has data for, in the order of their numbers. */
    public List<Tile> tiles() {
        return LazyLists.list(tiles.count(), i -> new Tile(this, tiles.get(i), i + 1));
    }

    /** The tile that has a number, from 1. */
    public Tile tile(int number) {
        if (number < 1 || number > tiles.count()) {
            throw new IndexOutOfBoundsException(this + " has tiles 1 to " + tiles.count() + ", not " + number);
        }
        return tiles().get(number - 1);
    }

    /** The tile that a {@linkplain Value.Type#TILE value} of this asset holds. */
    public Tile tile(Value tile) {
        return tile(checkedTile(own(tile, Value.Type.TILE).i32(ValueLayout.NUMBER)));
    }

    Table tileTable() {
        return tiles;
    }

    /** Validates a tile number that was read from the pack. */
    int checkedTile(int number) {
        if (number < 1 || number > tiles.count()) {
            throw root.damaged("there is no tile " + number + " among " + tiles.count());
        }
        return number;
    }

    private Struct own(Value value, Value.Type type) {
        Struct stored = value.record(type);
        if (!stored.entry().name().equals(asset())) {
            throw new IllegalArgumentException(value + " does not belong to " + root.entry());
        }
        return stored;
    }

    private static NoSuchElementException absent(String problem, String name, List<String> known) {
        String all = known.isEmpty() ? "it has none" : "it has " + String.join(", ", known);
        return new NoSuchElementException(problem + " called '" + name + "'; " + Spelling.suggest(name, known, all));
    }

    @Override
    public String toString() {
        return "level '" + name() + "' in '" + asset() + "'";
    }
}
