package dev.kiln.pipeline.kinds.atlas;

import static dev.kiln.pack.internal.layout.PackLayout.MAX_PAYLOAD_SIZE;
import static dev.kiln.pack.internal.layout.TextureLayout.MAX_SIDE;

import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.baker.Settings;
import dev.kiln.pipeline.kinds.atlas.CellManifest.Cell;
import dev.kiln.pipeline.kinds.image.Area;
import dev.kiln.pipeline.kinds.image.Artwork.Point;
import dev.kiln.pipeline.kinds.image.RgbaImage;
import dev.kiln.pipeline.kinds.texture.Alphas;
import dev.kiln.pipeline.kinds.texture.TextureOptions;
import dev.kiln.pipeline.kinds.texture.TextureOptions.Alpha;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;

/**
 * Cuts one source's frames into cells. A cell is the trimmed picture plus a gutter that holds what a sampler would read
 * there in the source: transparent pixels where the picture was trimmed, and the repeated edge where it was not.
 */
public final class Cutter {
    private final AtlasOptions options;
    private final int gutter;
    private final boolean trim;
    private final Map<Cell, Integer> numbers = new HashMap<>();
    private final List<Cell> cells = new ArrayList<>();
    private final List<ByteBuffer> pixels = new ArrayList<>();
    private long pixelBytes;

    public Cutter(Settings settings) {
        AtlasOptions asked = AtlasOptions.of(settings);
        options = settings.get(AtlasOptions.NAME).isEmpty() ? asked.upTo(MAX_SIDE) : asked;
        gutter = options.gutter(settings.get(AtlasOptions.PADDING));
        trim = settings.get(AtlasOptions.TRIM) && options.texture().alpha() != Alpha.DATA;
    }

    /** How the pages will be stored. */
    public TextureOptions texture() {
        return options.texture();
    }

    /**
     * Cuts out a frame, and may change the colours under its transparent pixels.
     *
     * @param kept what trimming must leave, if not just the pixels that show
     */
    public Cutout cut(RgbaImage frame, Optional<Area> kept, int index, Point pivot, int milliseconds) {
        options.texture().checkAlpha(frame);
        Area trimmed = trim ? kept.orElseGet(() -> visibleArea(frame)) : new Area(0, 0, frame.width(), frame.height());
        int side = options.side();
        if (Math.max(trimmed.width(), trimmed.height()) > side) {
            throw new BakeException(
                    "the sprite is " + frame.size()
                            + (trimmed.width() < frame.width() || trimmed.height() < frame.height()
                                    ? " (" + trimmed.width() + " x " + trimmed.height() + " trimmed)"
                                    : "")
                            + ", and a page is at most " + side + " x " + side,
                    "raise atlas.size, lower texture.max-size, or take it out of the atlas with atlas.name = \"\"");
        }
        if (options.texture().alpha() == Alpha.BLED) {
            Alphas.bleed(frame);
        }
        // A cell that spans the page has no neighbour in that direction, so a smaller gutter is enough.
        int insetX = Math.min(gutter, (side - trimmed.width()) / 2);
        int insetY = Math.min(gutter, (side - trimmed.height()) / 2);
        Area around = new Area(
                trimmed.x() - insetX, trimmed.y() - insetY, cellSide(trimmed.width()), cellSide(trimmed.height()));
        return new Cutout(
                keep(frame.crop(around)),
                insetX,
                insetY,
                trimmed,
                frame.size(),
                Math.min(options.fringe(), Math.min(insetX, insetY)),
                index,
                (float) pivot.x(),
                (float) pivot.y(),
                milliseconds);
    }

    private int cellSide(int length) {
        return Math.min(options.side(), length + 2 * gutter + options.unit() - 1 & -options.unit());
    }

    /** The bounds of the pixels that are not fully transparent; one pixel if there are none. */
    private static Area visibleArea(RgbaImage image) {
        int[] pixels = image.pixels();
        int width = image.width();
        int first = firstVisible(pixels, 0, pixels.length);
        if (first == pixels.length) {
            return new Area(0, 0, 1, 1);
        }
        int top = first / width;
        int bottom = afterVisible(pixels, first, pixels.length) - 1;
        int left = width;
        int right = 0;
        for (int row = top * width; row <= bottom; row += width) {
            left = firstVisible(pixels, row, row + left) - row;
            right = afterVisible(pixels, row + right, row + width) - row;
        }
        return new Area(left, top, right - left, bottom / width + 1 - top);
    }

    private static int firstVisible(int[] pixels, int from, int to) {
        while (from < to && pixels[from] >>> 24 == 0) {
            from++;
        }
        return from;
    }

    private static int afterVisible(int[] pixels, int from, int to) {
        while (to > from && pixels[to - 1] >>> 24 == 0) {
            to--;
        }
        return to;
    }

    /** Returns the number of the cell with these pixels, and adds one if there is none yet. */
    private int keep(RgbaImage image) {
        ByteBuffer bytes =
                ByteBuffer.allocate(image.pixels().length * Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asIntBuffer().put(image.pixels());
        // Two CRCs with different polynomials are as good as one of 64 bits, and run at full speed in a cold JVM.
        CRC32 first = new CRC32();
        CRC32C second = new CRC32C();
        first.update(bytes.array());
        second.update(bytes.array());
        Cell cell = new Cell(image.width(), image.height(), first.getValue() << Integer.SIZE | second.getValue());
        Integer known = numbers.putIfAbsent(cell, cells.size());
        if (known != null) {
            return known;
        }
        pixelBytes += bytes.capacity();
        if (pixelBytes > MAX_PAYLOAD_SIZE) {
            throw new BakeException("the frames and their gutters come to over 1792 MiB", "split the file");
        }
        cells.add(cell);
        pixels.add(bytes);
        return cells.size() - 1;
    }

    /** Encodes the source's contribution to its atlas: these sprites and clips, with the cells that were cut here. */
    public ByteBuffer contribution(List<SpritePlan> sprites, List<Clip> clips) {
        byte[] manifest = new CellManifest(cells, sprites, clips).encode();
        ByteBuffer part = ByteBuffer.allocate(Math.toIntExact(manifest.length + pixelBytes))
                .put(manifest);
        for (ByteBuffer cell : pixels) {
            part.put(cell.array());
        }
        return part.flip();
    }
}
