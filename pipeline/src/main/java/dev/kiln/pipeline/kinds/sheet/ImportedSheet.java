package dev.kiln.pipeline.kinds.sheet;

import static dev.kiln.pack.internal.layout.TextureLayout.MAX_SIDE;

import dev.kiln.pack.texture.ImportedRegion.Field;
import dev.kiln.pack.texture.NinePatch;
import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.baker.Location;
import dev.kiln.pipeline.kinds.document.Documents;
import dev.kiln.pipeline.kinds.image.Area;
import dev.kiln.pipeline.kinds.image.Artwork;
import dev.kiln.pipeline.kinds.image.Artwork.Direction;
import dev.kiln.pipeline.kinds.image.Artwork.Mark;
import dev.kiln.pipeline.kinds.image.Artwork.Point;
import dev.kiln.pipeline.kinds.image.Size;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What an atlas file says, whatever its format.
 *
 * @param marks Aseprite's slices, whose frame numbers count the regions
 */
record ImportedSheet(List<Page> pages, List<Region> regions, List<Sequence> sequences, List<Mark> marks) {
    /** The index of a region that has none. */
    static final int NO_INDEX = -1;

    private static final int LONGEST_NAME = 512;
    private static final int MOST_STEPS = 1 << 20;
    private static final long MOST_PIXELS = 1L << 31;

    /** What a file says of the colours on a page. */
    enum Alpha {
        STRAIGHT,
        PREMULTIPLIED,
        UNSTATED
    }

    /**
     * An image that holds regions.
     *
     * @param size as the file states it
     * @param repeat the axes along which it repeats, as letters
     * @param mayBePolygons whether Spine packed it, which does not say if it went by the outlines of meshes
     * @param defaults the settings that the file asks for, by key
     */
    record Page(
            Location where,
            String path,
            Optional<Size> size,
            Alpha alpha,
            String repeat,
            boolean mayBePolygons,
            Map<String, Object> defaults) {}

    /**
     * One picture.
     *
     * @param packed its corner on the page, and its trimmed size before it was turned
     * @param degrees how far it was turned counter-clockwise
     * @param canvas the picture before it was trimmed, measured from the corner of what is left
     * @param pivot in fractions of the canvas
     * @param fields those of the user's own
     */
    record Region(
            Location where,
            String name,
            int index,
            Page page,
            Area packed,
            int degrees,
            Area canvas,
            Optional<NinePatch> ninePatch,
            Optional<Point> pivot,
            int milliseconds,
            List<Field> fields) {
        Region {
            checkName(name, where);
            fields.forEach(field -> checkName(field.name(), where));
            // Files that were edited by hand often state an untrimmed size that the region has outgrown.
            int left = Math.min(0, canvas.x());
            int top = Math.min(0, canvas.y());
            canvas = new Area(
                    left,
                    top,
                    Math.max(1, Math.max(packed.width(), canvas.x() + canvas.width()) - left),
                    Math.max(1, Math.max(packed.height(), canvas.y() + canvas.height()) - top));
            if (Math.max(canvas.width(), canvas.height()) > MAX_SIDE) {
                throw new BakeException(
                        where,
                        "the region " + Documents.quote(name) + " is over " + MAX_SIDE + " pixels a side",
                        "pack it at a smaller scale");
            }
        }

        Size size() {
            return new Size(canvas.width(), canvas.height());
        }

        /** The rectangle that it covers on its page. */
        Area stored() {
            return degrees % 180 == 0 ? packed : new Area(packed.x(), packed.y(), packed.height(), packed.width());
        }

        /** The name with the index, as the packer's source file had it. */
        String label() {
            return index == NO_INDEX ? name : name + "_" + index;
        }
    }

    /**
     * An animation.
     *
     * @param regions places in {@link #regions}; at least one
     * @param direction absent where the file leaves it to the settings, as is {@code repeat}
     */
    record Sequence(
            Location where,
            String name,
            List<Integer> regions,
            Optional<Direction> direction,
            Optional<Integer> repeat) {
        Sequence {
            checkName(name, where);
        }

        Sequence(Location where, String name, List<Integer> regions) {
            this(where, name, regions, Optional.empty(), Optional.empty());
        }
    }

    ImportedSheet {
        long pixels = regions.stream().mapToLong(region -> region.size().area()).sum();
        if (regions.size() > Artwork.MOST_FRAMES || pixels > MOST_PIXELS) {
            throw new BakeException(
                    "there are " + regions.size() + " regions with " + pixels + " pixels, and the limits are "
                            + Artwork.MOST_FRAMES + " and " + MOST_PIXELS,
                    "pack them as several atlases");
        }
        checkSteps(sequences.stream().mapToLong(each -> each.regions().size()).sum());
    }

    static void checkSteps(long steps) {
        if (steps > MOST_STEPS) {
            throw new BakeException("the animations have over " + MOST_STEPS + " frames in all", "split the file");
        }
    }

    private static void checkName(String name, Location where) {
        if (name.length() > LONGEST_NAME) {
            throw new BakeException(
                    where,
                    "the name " + Documents.quote(name) + " has over " + LONGEST_NAME + " characters",
                    "shorten it");
        }
    }
}
