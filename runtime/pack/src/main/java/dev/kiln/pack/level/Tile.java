package dev.kiln.pack.level;

import dev.kiln.pack.Internal;
import dev.kiln.pack.internal.cursor.Struct;
import dev.kiln.pack.internal.cursor.Table;
import dev.kiln.pack.internal.layout.LevelLayout;
import dev.kiln.pack.internal.layout.Span;
import dev.kiln.pack.internal.layout.TileLayout;
import java.util.List;

/** A rectangle of an image, with all that the editor says about it. */
public final class Tile {
    /** One step of an animation: a tile, by its number, and how long it shows. */
    public record Frame(int tile, int milliseconds) {
        @Internal
        public Frame {}
    }

    private final Level level;
    private final Struct record;
    private final int number;
    private final Table frames;

    Tile(Level level, Struct record, int number) {
        this.level = level;
        this.record = record;
        this.number = number;
        frames = record.table(TileLayout.FRAMES, TileLayout.FRAME_SIZE);
        record.i32(TileLayout.SOURCE_X, "a tile's left edge", 0, LevelLayout.MAX_PIXELS);
        record.i32(TileLayout.SOURCE_Y, "a tile's top edge", 0, LevelLayout.MAX_PIXELS);
        record.i32(TileLayout.SOURCE_WIDTH, "a tile's width", 0, LevelLayout.MAX_PIXELS);
        record.i32(TileLayout.SOURCE_HEIGHT, "a tile's height", 0, LevelLayout.MAX_PIXELS);
    }

    /** What cells call this tile, from 1. It may change with any edit of the file; {@link #id} does not. */
    public int number() {
        return number;
    }

    /** The set that this tile is from. */
    public Tileset tileset() {
        List<Tileset> all = level.tilesets();
        return all.get(record.i32(TileLayout.TILESET, "a tile's set", 0, all.size() - 1));
    }

    /** The id in its set, as the editor shows it; -1 for a rectangle that is not one cell of the set. */
    public int id() {
        return record.i32(TileLayout.ID);
    }

    /** The name of a texture or a sprite; empty for an editor's own icons, which are not in the pack. */
    public String image() {
        return record.string(TileLayout.IMAGE);
    }

    /** The left edge in the image. */
    public int sourceX() {
        return record.i32(TileLayout.SOURCE_X);
    }

    /** The top edge in the image. */
    public int sourceY() {
        return record.i32(TileLayout.SOURCE_Y);
    }

    /** The width in the image. */
    public int width() {
        return record.i32(TileLayout.SOURCE_WIDTH);
    }

    /** The height in the image. */
    public int height() {
        return record.i32(TileLayout.SOURCE_HEIGHT);
    }

    /** How far to the right the tile is drawn. */
    public float offsetX() {
        return record.f32(TileLayout.OFFSET_X);
    }

    /** How far down the tile is drawn. */
    public float offsetY() {
        return record.f32(TileLayout.OFFSET_Y);
    }

    /** The tile's class in Tiled, or else empty. */
    public String kind() {
        return record.string(TileLayout.KIND);
    }

    /** The tile's properties in Tiled. */
    public Properties properties() {
        return new Properties(record, TileLayout.PROPERTIES);
    }

    /** The collision shapes, measured from the tile's top left corner. */
    public List<LevelObject> shapes() {
        return LevelObject.list(level, record, TileLayout.SHAPES);
    }

    /** The constants that LDtk tags this tile with. */
    public List<String> tags() {
        return record.table(TileLayout.TAGS, Span.SIZE).list(tag -> tag.string(0));
    }

    /** LDtk's custom data, or else empty. */
    public String data() {
        return record.string(TileLayout.DATA);
    }

    /** The animation, which loops; empty if the tile is still. */
    public List<Frame> frames() {
        return LazyLists.list(frames.count(), i -> new Frame(frameTile(i), end(i) - (i == 0 ? 0 : end(i - 1))));
    }

    /** The number of the tile that shows in place of this one at a time: its own, unless it is animated. */
    public int frameAt(double seconds) {
        int last = frames.count() - 1;
        if (last < 0) {
            return number;
        }
        int millis = end(last) <= 0 ? -1 : Math.floorMod((long) Math.floor(seconds * 1000), end(last));
        int low = 0;
        while (low < last) {
            int middle = (low + last) >>> 1;
            if (end(middle) <= millis) {
                low = middle + 1;
            } else {
                last = middle;
            }
        }
        return frameTile(low);
    }

    private int frameTile(int frame) {
        return level.checkedTile(frames.i32(frame, TileLayout.FRAME_TILE));
    }

    private int end(int frame) {
        return frames.i32(frame, TileLayout.FRAME_END);
    }

    @Override
    public String toString() {
        return "tile " + id() + " of " + tileset();
    }
}
