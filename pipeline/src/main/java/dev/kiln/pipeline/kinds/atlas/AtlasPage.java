package dev.kiln.pipeline.kinds.atlas;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kiln.pack.texture.Texture;
import dev.kiln.pipeline.baker.BakeContext;
import dev.kiln.pipeline.baker.Part;
import dev.kiln.pipeline.kinds.atlas.CellManifest.Cell;
import dev.kiln.pipeline.kinds.image.RgbaImage;
import dev.kiln.pipeline.kinds.image.Size;
import dev.kiln.pipeline.kinds.texture.TextureWriter;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** One page of an atlas. It holds only the positions of its cells, and their pixels are read while it is painted. */
final class AtlasPage {
    /**
     * A cell on its page.
     *
     * @param offset where its pixels start in the part
     */
    record Spot(AtlasPage page, Cell cell, Part part, int offset, int x, int y, boolean rotated) {}

    /** A cell's size and checksums, its place, and whether it is rotated. */
    private static final int SPOT_BYTES = 4 * Integer.BYTES + Long.BYTES + 1;

    private final String name;
    private final Size size;
    private final AtlasOptions options;
    private final List<Spot> spots = new ArrayList<>();

    AtlasPage(String name, Size size, AtlasOptions options) {
        this.name = name;
        this.size = size;
        this.options = options;
    }

    String name() {
        return name;
    }

    Size size() {
        return size;
    }

    /** Places a cell. The cells of one part must be placed consecutively, so that the part is read only once. */
    Spot place(Cell cell, Part part, int offset, int x, int y, boolean rotated) {
        Spot spot = new Spot(this, cell, part, offset, x, y, rotated);
        spots.add(spot);
        return spot;
    }

    void emit(BakeContext context) {
        context.emitSupport(name, Texture.KIND, recipe(), () -> payload(context));
    }

    /** Encodes everything that the page's payload depends on. It does not matter which sources the cells came from. */
    private ByteBuffer recipe() {
        byte[] format = (size.width() + " " + size.height() + " " + options).getBytes(UTF_8);
        ByteBuffer recipe =
                ByteBuffer.allocate(format.length + spots.size() * SPOT_BYTES).put(format);
        for (Spot spot : spots) {
            Cell cell = spot.cell();
            recipe.putInt(cell.width()).putInt(cell.height()).putLong(cell.checksums());
            recipe.putInt(spot.x()).putInt(spot.y()).put((byte) (spot.rotated() ? 1 : 0));
        }
        return recipe.flip();
    }

    private ByteBuffer payload(BakeContext context) {
        RgbaImage image = new RgbaImage(size);
        if (options.texture().dropsAlpha()) {
            Arrays.fill(image.pixels(), RgbaImage.ALPHA);
        }
        for (int next = 0; next < spots.size(); ) {
            Part part = spots.get(next).part();
            ByteBuffer bytes = part.bytes();
            for (; next < spots.size() && spots.get(next).part() == part; next++) {
                Spot spot = spots.get(next);
                paint(spot, bytes.position(spot.offset()).asIntBuffer(), image);
            }
        }
        return new TextureWriter(options.texture(), context).write(image, size, options.lastLevel());
    }

    private static void paint(Spot spot, IntBuffer cell, RgbaImage page) {
        int corner = spot.y() * page.width() + spot.x();
        int[] row = new int[spot.cell().width()];
        for (int y = 0; y < spot.cell().height(); y++) {
            if (spot.rotated()) {
                cell.get(row);
                paintColumn(row, corner + spot.cell().height() - 1 - y, page);
            } else {
                cell.get(page.pixels(), corner + y * page.width(), row.length);
            }
        }
    }

    private static void paintColumn(int[] column, int top, RgbaImage page) {
        int[] pixels = page.pixels();
        for (int i = 0; i < column.length; i++) {
            pixels[top + i * page.width()] = column[i];
        }
    }
}
