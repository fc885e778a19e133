package dev.kiln.pipeline.kinds.packing;

import dev.kiln.pipeline.kinds.image.Size;
import dev.kiln.pipeline.kinds.packing.Packing.Place;
import java.util.ArrayList;
import java.util.List;

/**
 * Packs rectangles on pages, in time that grows as n log n. Whole pages are filled first; the last one is tried in
 * several shapes, and the smallest is kept. Rectangles touch, so their sizes must include any gutter.
 *
 * @param side the longest side of a page, up to 16,384
 * @param rotate whether a rectangle may be turned a quarter turn
 * @param powersOfTwo whether a page's sides must be powers of two, as {@code side} then is
 */
public record Packer(int side, boolean rotate, boolean powersOfTwo) {
    /** The search for the last page's shape places about this many rectangles in all. */
    private static final int SEARCH_BUDGET = 60_000;

    private static final int MOST_WIDTHS = 24;
    private static final int HEIGHT_TRIALS = 6;

    /** @param sizes none empty, and none with a side over {@link #side} */
    public Packing pack(List<Size> sizes) {
        for (Size size : sizes) {
            if (Math.min(size.width(), size.height()) < 1 || Math.max(size.width(), size.height()) > side) {
                throw new IllegalArgumentException(size + " cannot go on a page of " + side + " x " + side);
            }
        }
        Place[] places = new Place[sizes.size()];
        List<Size> pages = new ArrayList<>();
        List<Integer> onPage = new ArrayList<>();
        RectangleIndex stock = new RectangleIndex(sizes, rotate);
        while (!stock.isEmpty()) {
            onPage.clear();
            pages.add(rounded(Skyline.fill(side, side, stock, (pose, x, y) -> {
                int item = stock.item(pose);
                places[item] = new Place(
                        pages.size(), x, y, stock.width(pose) != sizes.get(item).width());
                onPage.add(item);
            })));
        }
        if (onPage.size() > 1) {
            int page = pages.size() - 1;
            List<Size> last = onPage.stream().map(sizes::get).toList();
            RectangleIndex again = new RectangleIndex(last, rotate);
            Size limits = bestLimits(last, again, pages.get(page));
            again.refill();
            if (limits.area() > 0) {
                pages.set(page, rounded(Skyline.fill(limits.width(), limits.height(), again, (pose, x, y) -> {
                    int item = again.item(pose);
                    places[onPage.get(item)] = new Place(
                            page, x, y, again.width(pose) != last.get(item).width());
                })));
            }
        }
        return new Packing(List.copyOf(pages), List.of(places));
    }

    /** The limits under which the rectangles take less than {@code toBeat}, and least; empty if none were found. */
    private Size bestLimits(List<Size> sizes, RectangleIndex stock, Size toBeat) {
        long area = 0;
        int narrowest = 1;
        for (Size size : sizes) {
            area += size.area();
            narrowest = Math.max(narrowest, rotate ? Math.min(size.width(), size.height()) : size.width());
        }
        narrowest = Math.min(side, Math.max(narrowest, (int) Math.max(area / side, Math.sqrt(area) / 2)));
        int widest = Math.min(side, Math.max(narrowest, (int) Math.sqrt(area)) * 2);
        int widths = Math.max(2, Math.min(MOST_WIDTHS, SEARCH_BUDGET / HEIGHT_TRIALS / sizes.size()));
        Size best = new Size(0, 0);
        long least = toBeat.area();
        for (int i = 0; i < widths; i++) {
            int width = rounded(narrowest + (widest - narrowest) * i / (widths - 1));
            int low = (int) ((area + width - 1) / width);
            int high = (int) Math.min(side, (least - 1) / width);
            // The first trial is at the height that would just win, since most widths cannot.
            for (int trial = 0, height = high;
                    trial < HEIGHT_TRIALS && low <= high;
                    trial++, height = (low + high) / 2) {
                stock.refill();
                Size used = Skyline.fill(width, height, stock, (pose, x, y) -> {});
                if (!stock.isEmpty()) {
                    low = height + 1;
                    continue;
                }
                high = used.height() - 1;
                if (rounded(used).area() < least) {
                    least = rounded(used).area();
                    best = new Size(width, height);
                }
            }
        }
        return best;
    }

    private Size rounded(Size size) {
        return new Size(rounded(size.width()), rounded(size.height()));
    }

    private int rounded(int length) {
        return powersOfTwo ? Integer.highestOneBit(2 * length - 1) : length;
    }
}
