package dev.kiln.pipeline.kinds.image.aseprite;

import static dev.kiln.pipeline.kinds.image.aseprite.AsepriteFile.FORMAT;

import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.kinds.image.Area;
import dev.kiln.pipeline.kinds.image.Artwork;
import dev.kiln.pipeline.kinds.image.RgbaImage;
import dev.kiln.pipeline.kinds.image.aseprite.AsepriteFile.Cel;
import dev.kiln.pipeline.kinds.image.aseprite.AsepriteFile.Frame;
import dev.kiln.pipeline.kinds.image.aseprite.AsepriteFile.Grid;
import dev.kiln.pipeline.kinds.image.aseprite.AsepriteFile.Layer;
import dev.kiln.pipeline.kinds.image.aseprite.AsepriteFile.TileMasks;
import dev.kiln.pipeline.kinds.image.aseprite.AsepriteFile.Tileset;
import dev.kiln.pipeline.kinds.image.decode.ByteReader;
import dev.kiln.pipeline.kinds.image.decode.PixelBlend;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;
import org.jspecify.annotations.Nullable;

/** Flattens the frames of an Aseprite file as the editor does when it exports them. */
public final class AsepriteRenderer {
    /** A limit on the work, since links, tiles and groups let a small file ask for any amount of drawing. */
    private static final long MOST_PIXELS_DRAWN = 1L << 31;

    private static final long MOST_INFLATION = 1032;

    private final AsepriteFile file;

    private AsepriteRenderer(AsepriteFile file) {
        this.file = file;
    }

    public static Artwork read(byte[] bytes) {
        AsepriteFile file = new AsepriteFile(bytes);
        AsepriteRenderer renderer = new AsepriteRenderer(file);
        renderer.checkWork();
        List<Integer> durations = file.frames.stream().map(Frame::milliseconds).toList();
        return new Artwork(file.size, durations, renderer::frame, file.tags, file.marks, List.of());
    }

    /** Counts the pixels of each frame, and of each cel and blended group in it, before any is drawn. */
    private void checkWork() {
        double pixels = 0;
        for (Frame frame : file.frames) {
            Set<Layer> groups = new HashSet<>();
            for (Cel cel : shown(frame)) {
                Layer group = cel.layer().group();
                while (group != null && groups.add(group)) {
                    group = group.group();
                }
                Grid grid = cel.grid();
                Tileset tileset = grid.masks() == null
                        ? null
                        : file.tilesets.get(cel.layer().tileset());
                pixels += tileset == null
                        ? work(grid)
                        : work(tileset.grid())
                                + work(grid) * Math.max(1, (long) tileset.grid().width() * tileset.tileHeight());
            }
            pixels += file.size.area() * (1 + groups.size());
            if (pixels > MOST_PIXELS_DRAWN) {
                throw new BakeException(
                        "its layers and frames come to over " + MOST_PIXELS_DRAWN + " pixels",
                        "flatten layers, or split the file");
            }
        }
    }

    /** The number of a grid's cells. Data that is far longer than they need counts too, since it is all inflated. */
    private static double work(Grid grid) {
        return Math.max((double) grid.width() * grid.height(), grid.data().remaining() / Long.BYTES);
    }

    private static List<Cel> shown(Frame frame) {
        return frame.cels().values().stream().filter(cel -> cel.layer().shown()).toList();
    }

    private RgbaImage frame(int index) {
        Frame frame = file.frames.get(index);
        return flatten(null, shown(frame), frame.palette());
    }

    /** Flattens the cels of a group, or of the whole frame if {@code group} is null. */
    private RgbaImage flatten(@Nullable Layer group, List<Cel> cels, int[] palette) {
        Map<Layer, List<Cel>> members = new LinkedHashMap<>();
        for (Cel cel : cels) {
            Layer member = cel.layer();
            for (Layer outer; (outer = member.group()) != null && outer != group; ) {
                member = outer;
            }
            members.computeIfAbsent(member, unseen -> new ArrayList<>()).add(cel);
        }
        List<Step> steps = new ArrayList<>();
        members.forEach((layer, inside) -> steps.add(new Step(layer, inside)));
        steps.sort(Comparator.comparingInt((Step step) -> step.layer().index() + step.z())
                .thenComparingInt(Step::z));

        RgbaImage canvas = new RgbaImage(file.size);
        for (Step step : steps) {
            Layer layer = step.layer();
            if (step.isGroup()) {
                layer.blend().draw(flatten(layer, step.cels(), palette), 0, 0, layer.opacity(), canvas);
            } else {
                draw(step.cels().get(0), palette, canvas);
            }
        }
        return canvas;
    }

    /** A layer with its cel, or a group with all the cels in it. */
    private record Step(Layer layer, List<Cel> cels) {
        boolean isGroup() {
            return cels.get(0).layer() != layer;
        }

        /** How many layers the artist moved this one up in this frame. */
        int z() {
            return isGroup() ? 0 : cels.get(0).z();
        }
    }

    private void draw(Cel cel, int[] palette, RgbaImage canvas) {
        Layer layer = cel.layer();
        int opacity = PixelBlend.times(cel.opacity(), layer.opacity());
        Grid grid = cel.grid();
        TileMasks masks = grid.masks();
        if (masks == null) {
            layer.blend().draw(pixels(grid, palette, layer), cel.x(), cel.y(), opacity, canvas);
            return;
        }
        Tileset tileset = file.tilesets.get(layer.tileset());
        if (tileset == null) {
            throw new BakeException(
                    "a tilemap layer's tileset is not in this file", "embed the tileset, and save again");
        }
        RgbaImage tiles = pixels(tileset.grid(), palette, layer);
        int height = tileset.tileHeight();
        ByteBuffer codes = bytes(grid, masks.bits());
        for (int i = 0; i < grid.width() * grid.height(); i++) {
            int code = next(codes, masks.bits());
            int number = (code & masks.number()) >>> Integer.numberOfTrailingZeros(masks.number());
            if (number >= 0 && number < tileset.count()) {
                RgbaImage tile = tiles.crop(new Area(0, number * height, tiles.width(), height))
                        .flipped(
                                (code & masks.diagonal()) != 0,
                                (code & masks.horizontal()) != 0,
                                (code & masks.vertical()) != 0);
                long x = cel.x() + (long) (i % grid.width()) * tiles.width();
                layer.blend().draw(tile, x, cel.y() + (long) (i / grid.width()) * height, opacity, canvas);
            }
        }
    }

    private RgbaImage pixels(Grid grid, int[] palette, Layer layer) {
        ByteBuffer bytes = bytes(grid, file.depth);
        if (file.depth == AsepriteFile.RGBA) {
            return RgbaImage.of(grid.width(), grid.height(), bytes);
        }
        RgbaImage image = new RgbaImage(grid.width(), grid.height());
        int[] pixels = image.pixels();
        for (int i = 0; i < pixels.length; i++) {
            int value = next(bytes, file.depth);
            if (file.depth == AsepriteFile.GREY) {
                pixels[i] = RgbaImage.pixel(value & 0xFF, value & 0xFF, value & 0xFF, value >> Byte.SIZE);
            } else if (value != file.transparentIndex || layer.background()) {
                pixels[i] = palette[value];
            }
        }
        return image;
    }

    private static int next(ByteBuffer bytes, int bits) {
        return bits == Byte.SIZE ? bytes.get() & 0xFF : bits == Short.SIZE ? bytes.getChar() : bytes.getInt();
    }

    private ByteBuffer bytes(Grid grid, int bits) {
        long cells = (long) grid.width() * grid.height();
        long size = cells * (bits / Byte.SIZE);
        ByteBuffer data = grid.data().duplicate().order(ByteOrder.LITTLE_ENDIAN);
        if (cells > Artwork.MOST_PIXELS || size > data.remaining() * (grid.deflated() ? MOST_INFLATION : 1)) {
            throw ByteReader.damaged(
                    FORMAT, "a cel is too short for " + grid.width() + " x " + grid.height() + " pixels");
        }
        if (!grid.deflated()) {
            return data;
        }
        Inflater inflater = new Inflater();
        try {
            ByteBuffer inflated = ByteBuffer.allocate((int) size).order(ByteOrder.LITTLE_ENDIAN);
            inflater.setInput(data);
            if (inflater.inflate(inflated) < size) {
                throw ByteReader.damaged(FORMAT, "a cel's pixels end early");
            }
            return inflated.flip();
        } catch (DataFormatException e) {
            throw ByteReader.damaged(FORMAT, "a cel's pixels cannot be inflated");
        } finally {
            inflater.end();
        }
    }
}
