package dev.kiln.core.canvas;

import dev.kiln.core.gpu.ImageDesc;
import dev.kiln.core.gpu.Limit;
import dev.kiln.core.gpu.SamplerDesc;
import dev.kiln.core.internal.batch.CanvasResources;
import dev.kiln.core.internal.batch.Paint;
import dev.kiln.core.internal.batch.Pen;
import dev.kiln.core.internal.batch.Recording;
import dev.kiln.core.internal.quad.Figures;
import dev.kiln.core.internal.quad.Quads;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A canvas's transparency groups: things that overlap, and must be faded or blended as one. A group is drawn into a tile
 * of a scratch page, pixel for pixel, and the canvas shows that tile as one quad. So groups need no stencil, and keep
 * their layer, clip and batch as sprites do.
 *
 * <p>Tiles are packed on shelves, and each page takes one pass before the canvas's own. A page has a canvas itself, so a
 * group can hold groups.
 */
final class Groups {
    private static final int MOST_PIXELS = 1 << 27;

    // Pages double in side from the first to the second of these, unless a tile needs more.
    private static final int SMALL_SIDE = 256;
    private static final int LARGE_SIDE = 2048;

    private final CanvasResources shared;
    private final Recording recording;
    private final Bounds bounds = new Bounds();
    private final List<Page> pages = new ArrayList<>();
    private int pagesInUse;
    private int count;
    private long pixels;

    // Where the next tile goes on the latest page, and the height of the shelf that it is on.
    private int nextX;
    private int nextY;
    private int shelfHeight;

    private record Page(Offscreen offscreen, int width, int height) {}

    Groups(CanvasResources shared, Recording recording) {
        this.shared = shared;
        this.recording = recording;
    }

    void reset() {
        pagesInUse = 0;
        count = 0;
        pixels = 0;
    }

    /** How many groups this frame has so far. */
    int count() {
        return count;
    }

    /**
     * Adds a group, and returns the canvas to draw its contents on before the next is added. That canvas has this one's
     * transform, smoothing and effect. Returns null if none of the group can be seen.
     *
     * @param x with the next three, a rectangle around the contents, in the pen's units
     */
    @Nullable
    Canvas add(float x, float y, float width, float height, float alpha) {
        Paint clip = recording.pen.paint;
        bounds.inPixels(recording.pen, x, y, width, height).growToWholePixels();
        boolean isCut = bounds.cutTo(clip);
        if (!(bounds.left() < bounds.right() && bounds.top() < bounds.bottom())) {
            return null;
        }
        return addTile(
                (int) bounds.left(), (int) bounds.top(), (int) bounds.right(), (int) bounds.bottom(), isCut, alpha);
    }

    private Canvas addTile(int left, int top, int right, int bottom, boolean isCut, float alpha) {
        int width = right - left;
        int height = bottom - top;
        Page page = makeRoom(width, height);
        float across = page.width();
        float down = page.height();
        int style = recording.forDistanceField(page.offscreen().image()) + Quads.PICTURE;
        int figure = recording
                .figures
                .add(1, 0, 0, 1, left, top, right, bottom)
                .show(
                        nextX / across,
                        nextY / down,
                        (nextX + width) / across,
                        (nextY + height) / down,
                        Figures.UNCLAMPED,
                        Figures.UNCLAMPED);
        recording.quads.add(figure, style, Colors.fade(Colors.WHITE, alpha), 0, 0);

        Pen pen = recording.pen;
        Canvas inside = page.offscreen().canvas();
        inside.resetTransform()
                .translate(nextX - left, nextY - top)
                .transform(pen.acrossX, pen.acrossY, pen.downX, pen.downY, pen.originX, pen.originY)
                .smooth(pen.smooth);
        Paint paint = inside.recording().changePaint();
        paint.effect = pen.paint.effect;
        // A scissor ends a batch, so only contents that would spill from their tile get one.
        paint.left = isCut ? nextX : 0;
        paint.top = isCut ? nextY : 0;
        paint.right = isCut ? nextX + width : page.width();
        paint.bottom = isCut ? nextY + height : page.height();

        nextX += width;
        shelfHeight = Math.max(shelfHeight, height);
        count++;
        return inside;
    }

    /** Moves {@link #nextX} and {@link #nextY} to a free tile of this size, and returns its page. */
    private Page makeRoom(int width, int height) {
        pixels += (long) width * height;
        if (pixels > MOST_PIXELS) {
            throw new IllegalStateException("the translucent text of a frame can cover " + MOST_PIXELS
                    + " pixels in all; draw it opaque into an Offscreen, and fade that");
        }
        if (pagesInUse > 0) {
            Page page = pages.get(pagesInUse - 1);
            if (nextX + width > page.width()) {
                startShelf(nextY + shelfHeight);
            }
            if (width <= page.width() && nextY + height <= page.height()) {
                return page;
            }
        }
        Page page = nextPage(width, height);
        page.offscreen().begin();
        pagesInUse++;
        startShelf(0);
        return page;
    }

    private void startShelf(int top) {
        nextX = 0;
        nextY = top;
        shelfHeight = 0;
    }

    /** Returns the first page that is not in use, after making it at least this large. Pages never shrink. */
    private Page nextPage(int width, int height) {
        if (pagesInUse == pages.size()) {
            int side = pages.isEmpty()
                    ? SMALL_SIDE
                    : Math.min(LARGE_SIDE, 2 * pages.get(pagesInUse - 1).height());
            pages.add(createPage(Math.max(side, width), Math.max(side, height)));
        }
        Page page = pages.get(pagesInUse);
        if (page.width() < width || page.height() < height) {
            pages.set(pagesInUse, createPage(Math.max(page.width(), width), Math.max(page.height(), height)));
            page.offscreen().close();
        }
        return pages.get(pagesInUse);
    }

    /** Rounds the size up, so that a text which swells does not take a new page in each frame. */
    private Page createPage(int leastWidth, int leastHeight) {
        int most = shared.device.capabilities().limit(Limit.IMAGE_SIZE);
        int width = Math.min(most, leastWidth + SMALL_SIDE - 1 & -SMALL_SIDE);
        int height = Math.min(most, leastHeight + SMALL_SIDE - 1 & -SMALL_SIDE);
        ImageDesc desc =
                ImageDesc.of(width, height).sampler(SamplerDesc.nearest()).label("canvas groups");
        return new Page(new Offscreen(shared, recording, desc), width, height);
    }

    /** Draws the pages that are in use. */
    void render() {
        for (int page = 0; page < pagesInUse; page++) {
            pages.get(page).offscreen().end();
        }
    }

    /** How many quads {@link #render} drew. */
    int quads() {
        int sum = 0;
        for (int page = 0; page < pagesInUse; page++) {
            sum += pages.get(page).offscreen().canvas().quadCount();
        }
        return sum;
    }

    /** How many batches those quads took. */
    int batches() {
        int sum = 0;
        for (int page = 0; page < pagesInUse; page++) {
            sum += pages.get(page).offscreen().canvas().batchCount();
        }
        return sum;
    }

    void destroy() {
        pages.forEach(page -> page.offscreen().close());
        pages.clear();
        reset();
    }
}
