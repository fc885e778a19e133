package dev.kiln.pipeline.kinds.image.aseprite;

import dev.kiln.pack.texture.NinePatch.Insets;
import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.kinds.image.Area;
import dev.kiln.pipeline.kinds.image.Artwork;
import dev.kiln.pipeline.kinds.image.Artwork.Direction;
import dev.kiln.pipeline.kinds.image.Artwork.Mark;
import dev.kiln.pipeline.kinds.image.Artwork.Point;
import dev.kiln.pipeline.kinds.image.Artwork.Tag;
import dev.kiln.pipeline.kinds.image.RgbaImage;
import dev.kiln.pipeline.kinds.image.Size;
import dev.kiln.pipeline.kinds.image.decode.ByteReader;
import dev.kiln.pipeline.kinds.image.decode.PixelBlend;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The contents of an Aseprite file, for which Java has no well-kept library. Pixels stay compressed until
 * {@link AsepriteRenderer} needs them.
 */
public final class AsepriteFile {
    static final String FORMAT = "Aseprite";
    static final int INDEXED = 8;
    static final int GREY = 16;
    static final int RGBA = 32;

    private static final int MOST_GROUP_DEPTH = 32;
    private static final int HEADER_SIZE = 128;
    private static final int FRAME_MAGIC = 0xF1FA;
    private static final int CHUNK_OLD_PALETTE = 0x0004;
    private static final int CHUNK_SIX_BIT_PALETTE = 0x0011;
    private static final int CHUNK_LAYER = 0x2004;
    private static final int CHUNK_CEL = 0x2005;
    private static final int CHUNK_TAGS = 0x2018;
    private static final int CHUNK_PALETTE = 0x2019;
    private static final int CHUNK_SLICE = 0x2022;
    private static final int CHUNK_TILESET = 0x2023;
    private static final int FILE_LAYER_OPACITY = 1;
    private static final int FILE_GROUPS_BLEND = 2;
    private static final int LAYER_VISIBLE = 1;
    private static final int LAYER_BACKGROUND = 8;
    private static final int LAYER_REFERENCE = 64;
    private static final int TYPE_GROUP = 1;
    private static final int TYPE_TILEMAP = 2;
    private static final int CEL_RAW = 0;
    private static final int CEL_LINKED = 1;
    private static final int CEL_TILEMAP = 3;
    private static final int SLICE_NINE_PATCH = 1;
    private static final int SLICE_PIVOT = 2;
    private static final int TILESET_LINKED = 1;
    private static final int TILESET_EMBEDDED = 2;

    /**
     * @param group the nearest enclosing group that is blended as a whole
     * @param shown whether it and all groups around it are visible
     */
    record Layer(
            int index,
            @Nullable Layer group,
            boolean shown,
            boolean background,
            PixelBlend blend,
            int opacity,
            int tileset) {}

    /** A grid of pixels, or of tiles if there are masks. */
    record Grid(
            int width,
            int height,
            ByteBuffer data,
            boolean deflated,
            @Nullable TileMasks masks) {}

    /** The size of a tile's code, and the bits in it for the tile's number and its flips. */
    record TileMasks(int bits, int number, int horizontal, int vertical, int diagonal) {}

    record Cel(Layer layer, int x, int y, int opacity, int z, Grid grid) {}

    record Frame(int milliseconds, int[] palette, Map<Integer, Cel> cels) {}

    /** The tiles lie below each other in the grid. */
    record Tileset(int count, int tileHeight, Grid grid) {}

    public final Size size;
    final int depth;
    final int transparentIndex;
    final List<Frame> frames = new ArrayList<>();
    final Map<Integer, Tileset> tilesets = new HashMap<>();
    final List<Tag> tags = new ArrayList<>();
    final List<Mark> marks = new ArrayList<>();

    private final int flags;
    private final int frameCount;
    private final List<Layer> layers = new ArrayList<>();
    private final List<Layer> openGroups = new ArrayList<>();
    private int[] palette = new int[256];
    private boolean hasNewPalette;

    AsepriteFile(byte[] file) {
        size = size(file);
        ByteReader input = new ByteReader(FORMAT, file, ByteOrder.LITTLE_ENDIAN);
        ByteReader header = input.part(HEADER_SIZE).skip(6);
        frameCount = header.u16();
        depth = header.skip(4).u16();
        flags = header.i32();
        int speed = header.u16();
        transparentIndex = header.skip(8).u8();
        checkSquarePixels(header.skip(5).u8(), header.u8());
        if (depth != INDEXED && depth != GREY && depth != RGBA) {
            throw input.damaged("it has " + depth + " bits a pixel");
        }
        Artwork.checkFrames(size, frameCount);
        while (frames.size() < frameCount) {
            readFrame(input.part(input.u32() - Integer.BYTES), speed);
        }
    }

    /** A zero stands for square pixels. */
    private static void checkSquarePixels(int width, int height) {
        if (width != height && width != 0 && height != 0) {
            throw new BakeException(
                    "its pixel aspect ratio is " + width + ":" + height + ", and Kiln draws square pixels",
                    "set the ratio to 1:1 in Sprite > Properties, and resize the sprite or stretch it as you draw");
        }
    }

    public static boolean begins(byte[] head) {
        return ByteReader.spells(head, 4, "\u00E0\u00A5");
    }

    public static Size size(byte[] head) {
        ByteReader input = new ByteReader(FORMAT, head, ByteOrder.LITTLE_ENDIAN).skip(8);
        return Size.checked(input.u16(), input.u16());
    }

    private void readFrame(ByteReader frame, int speed) {
        if (frame.u16() != FRAME_MAGIC) {
            throw frame.damaged("frame " + (frames.size() + 1) + " does not begin as a frame does");
        }
        int oldCount = frame.u16();
        int milliseconds = frame.u16();
        long newCount = frame.skip(2).u32();
        Map<Integer, Cel> cels = new TreeMap<>();
        for (long left = newCount > 0 ? newCount : oldCount; left > 0; left--) {
            ByteReader chunk = frame.part(frame.u32() - Integer.BYTES);
            switch (chunk.u16()) {
                case CHUNK_OLD_PALETTE -> readOldPalette(chunk, 0xFF);
                case CHUNK_SIX_BIT_PALETTE -> readOldPalette(chunk, 0x3F);
                case CHUNK_PALETTE -> readPalette(chunk);
                case CHUNK_LAYER -> readLayer(chunk);
                case CHUNK_CEL -> readCel(chunk, cels);
                case CHUNK_TAGS -> readTags(chunk);
                case CHUNK_SLICE -> readSlice(chunk);
                case CHUNK_TILESET -> readTileset(chunk);
                default -> {} // Profiles, user data and whatever later versions add change no pixel.
            }
        }
        frames.add(new Frame(Math.max(1, milliseconds > 0 ? milliseconds : speed), palette, cels));
    }

    private void readOldPalette(ByteReader chunk, int brightest) {
        if (hasNewPalette) {
            return;
        }
        palette = palette.clone();
        int index = 0;
        for (int packets = chunk.u16(); packets > 0; packets--) {
            index += chunk.u8();
            int count = chunk.u8();
            for (int end = index + (count == 0 ? palette.length : count); index < end; index++) {
                int colour = RgbaImage.ALPHA;
                for (int shift = 0; shift < 24; shift += Byte.SIZE) {
                    colour |= (chunk.u8() & brightest) * 0xFF / brightest << shift;
                }
                setColour(index, colour);
            }
        }
    }

    private void readPalette(ByteReader chunk) {
        hasNewPalette = true;
        palette = palette.clone();
        long first = chunk.skip(4).u32();
        long last = chunk.u32();
        chunk.skip(8);
        for (long index = first; index <= last; index++) {
            boolean named = (chunk.u16() & 1) != 0;
            setColour(index, chunk.i32());
            chunk.skip(named ? chunk.u16() : 0);
        }
    }

    private void setColour(long index, int colour) {
        if (index < palette.length) {
            palette[(int) index] = colour;
        }
    }

    private void readLayer(ByteReader chunk) {
        int state = chunk.u16();
        int type = chunk.u16();
        int level = chunk.u16();
        int mode = chunk.skip(4).u16();
        int opacity = chunk.u8();
        chunk.skip(3).skip(chunk.u16());
        if (level > MOST_GROUP_DEPTH) {
            throw new BakeException("groups are nested over " + MOST_GROUP_DEPTH + " deep", "flatten some of them");
        }
        if (level > openGroups.size() || mode >= PixelBlend.values().length) {
            throw chunk.damaged("layer " + (layers.size() + 1) + " has an unknown group or blend mode");
        }
        openGroups.subList(level, openGroups.size()).clear();
        Layer parent = level == 0 ? null : openGroups.get(level - 1);
        boolean background = (state & LAYER_BACKGROUND) != 0;
        Layer layer = new Layer(
                layers.size(),
                (flags & FILE_GROUPS_BLEND) != 0 ? parent : null,
                (state & (LAYER_VISIBLE | LAYER_REFERENCE)) == LAYER_VISIBLE && (parent == null || parent.shown()),
                background,
                background ? PixelBlend.NORMAL : PixelBlend.values()[mode],
                background || (flags & FILE_LAYER_OPACITY) == 0 ? 0xFF : opacity,
                type == TYPE_TILEMAP ? chunk.i32() : -1);
        layers.add(layer);
        if (type == TYPE_GROUP) {
            openGroups.add(layer);
        }
    }

    private void readCel(ByteReader chunk, Map<Integer, Cel> cels) {
        int layer = chunk.u16();
        int x = chunk.i16();
        int y = chunk.i16();
        int opacity = chunk.u8();
        int type = chunk.u16();
        int z = chunk.i16();
        chunk.skip(5);
        if (layer >= layers.size() || type > CEL_TILEMAP) {
            throw chunk.damaged("a cel of frame " + (frames.size() + 1) + " has an unknown layer or type");
        }
        Grid grid = type == CEL_LINKED ? linkedGrid(chunk, layer) : grid(chunk, type);
        cels.put(layer, new Cel(layers.get(layer), x, y, opacity, z, grid));
    }

    private Grid linkedGrid(ByteReader chunk, int layer) {
        int frame = chunk.u16();
        Cel original = frame < frames.size() ? frames.get(frame).cels().get(layer) : null;
        if (original == null) {
            throw chunk.damaged("a cel of frame " + (frames.size() + 1) + " is linked to none");
        }
        return original.grid();
    }

    private static Grid grid(ByteReader chunk, int type) {
        int width = chunk.u16();
        int height = chunk.u16();
        TileMasks masks = null;
        if (type == CEL_TILEMAP) {
            masks = new TileMasks(chunk.u16(), chunk.i32(), chunk.i32(), chunk.i32(), chunk.i32());
            chunk.skip(10);
            if (masks.bits() != Byte.SIZE && masks.bits() != Short.SIZE && masks.bits() != Integer.SIZE) {
                throw chunk.damaged("a tilemap has " + masks.bits() + " bits a tile");
            }
        }
        return new Grid(width, height, chunk.bytes(chunk.remaining()), type != CEL_RAW, masks);
    }

    private void readTileset(ByteReader chunk) {
        int id = chunk.i32();
        int state = chunk.i32();
        long count = chunk.u32();
        int width = chunk.u16();
        int height = chunk.u16();
        chunk.skip(16).skip(chunk.u16()).skip((state & TILESET_LINKED) != 0 ? 8 : 0);
        if (width == 0 || height == 0 || count * height > Integer.MAX_VALUE) {
            throw chunk.damaged("a tileset has " + count + " tiles of " + width + " x " + height);
        }
        if ((state & TILESET_EMBEDDED) != 0) {
            Grid grid = new Grid(width, (int) count * height, chunk.bytes(chunk.u32()), true, null);
            tilesets.put(id, new Tileset((int) count, height, grid));
        }
    }

    private void readTags(ByteReader chunk) {
        int count = chunk.u16();
        chunk.skip(8);
        for (int i = 0; i < count; i++) {
            // Removing frames can leave a tag that reaches past the end, which the editor cuts short.
            int first = Math.min(chunk.u16(), frameCount - 1);
            int last = Math.max(first, Math.min(chunk.u16(), frameCount - 1));
            int way = chunk.u8();
            int repeat = chunk.u16();
            Direction direction = way < Direction.values().length ? Direction.values()[way] : Direction.FORWARD;
            tags.add(new Tag(chunk.skip(10).text(chunk.u16()), first, last, direction, repeat));
        }
    }

    private void readSlice(ByteReader chunk) {
        long keys = chunk.u32();
        int state = chunk.i32();
        String name = chunk.skip(4).text(chunk.u16());
        for (long key = 0; key < keys; key++) {
            int frame = (int) Math.min(chunk.u32(), frameCount);
            Area area = area(chunk);
            Optional<Insets> borders = (state & SLICE_NINE_PATCH) == 0 ? Optional.empty() : borders(area, area(chunk));
            Optional<Point> pivot = (state & SLICE_PIVOT) == 0
                    ? Optional.empty()
                    : Optional.of(new Point(area.x() + coordinate(chunk), area.y() + coordinate(chunk)));
            marks.add(new Mark(name, frame, area, borders, pivot));
        }
    }

    /** Resizing a slice can leave its centre sticking out. */
    private static Optional<Insets> borders(Area slice, Area centre) {
        int left = Math.max(0, centre.x());
        int top = Math.max(0, centre.y());
        int right = Math.max(0, slice.width() - centre.x() - centre.width());
        int bottom = Math.max(0, slice.height() - centre.y() - centre.height());
        return left + right < slice.width() && top + bottom < slice.height()
                ? Optional.of(new Insets(left, top, right, bottom))
                : Optional.empty();
    }

    private static Area area(ByteReader chunk) {
        return new Area(coordinate(chunk), coordinate(chunk), coordinate(chunk), coordinate(chunk));
    }

    /** Reads a coordinate, clamped to a range that is far beyond any canvas and in which sums cannot overflow. */
    private static int coordinate(ByteReader chunk) {
        return Math.max(-Character.MAX_VALUE, Math.min(Character.MAX_VALUE, chunk.i32()));
    }
}
