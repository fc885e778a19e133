package dev.kiln.pipeline.kinds.packing;

import dev.kiln.pipeline.kinds.image.Size;
import java.util.List;

/**
 * Where a {@link Packer} put rectangles.
 *
 * @param pages each cropped to what it holds
 * @param places one for each rectangle, in the order in which they were given
 */
public record Packing(List<Size> pages, List<Place> places) {
    /** The top left corner of a rectangle on a page. A rotated one has its width and height swapped. */
    public record Place(int page, int x, int y, boolean rotated) {}
}
