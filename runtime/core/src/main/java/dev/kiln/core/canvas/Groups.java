package dev.kiln.core.canvas;

import dev.kiln.core.canvas.ScratchPages.Page;
import dev.kiln.core.internal.batch.Paint;
import dev.kiln.core.internal.batch.Pen;
import dev.kiln.core.internal.batch.Recording;
import dev.kiln.core.internal.quad.Figures;
import dev.kiln.core.internal.quad.Quads;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A frame's transparency groups: things that overlap, and must be faded or blended as one. A group is drawn into a tile
 * of a scratch page, pixel for pixel, and the canvas shows that tile as one quad. So groups need no stencil, and keep
 * their layer, clip and batch as sprites do.
 *
 * <p>Tiles are packed on shelves, and each page takes one pass before the canvas's own. A page has a canvas itself, so a
 * group can hold groups.
 */
final class Groups {
    // A frame's pages double in side from the first to the second of these, unless a tile needs more.
    private static final int SMALL_SIDE = 256;
    private static final int LARGE_SIDE = 2048;

    private final ScratchPages scratch;
    private final Recording recording;
    private final Bounds bounds = new Bounds();
    private final List<Page> pages = new ArrayList<>();
    private int nextSide = SMALL_SIDE;
    private int requests;

    // Where the next tile goes on the latest page, and the height of the shelf that it is on.
    private int nextX;
    private int nextY;
    private int shelfHeight;

    Groups(ScratchPages scratch, Recording recording) {
        this.scratch = scratch;
        this.recording = recording;
    }

    /** Drops the groups, and gives their pages back. */
    void reset() {
        for (int i = 0; i < pages.size(); i++) {
            pages.get(i).canvas().groups().reset();
            scratch.giveBack(pages.get(i));
        }
        pages.clear();
        nextSide = SMALL_SIDE;
        requests = 0;
    }

    /** How often {@link #add} has been called in this frame, with or without success. */
    int requests() {
        return requests;
    }

    /**
     * Adds a group, and returns the canvas to draw its contents on before the next is added. That canvas has this one's
     * transform and smoothing. Returns null if none of the group can be seen, or there is no room for it.
     *
     * @param x with the next three, a rectangle around the contents, in the pen's units
     */
    @Nullable
    Canvas add(float x, float y, float width, float height, float alpha) {
        requests++;
        bounds.inPixels(recording.pen, x, y, width, height).growToWholePixels();
        boolean isCut = bounds.cutTo(recording.pen.paint);
        if (!(bounds.left() < bounds.right() && bounds.top() < bounds.bottom())) {
            return null;
        }
        int left = (int) bounds.left();
        int top = (int) bounds.top();
        return addTile(left, top, (int) bounds.right() - left, (int) bounds.bottom() - top, isCut, alpha);
    }

    private @Nullable Canvas addTile(int left, int top, int width, int height, boolean isCut, float alpha) {
        Page page = makeRoom(width, height);
        if (page == null) {
            return null;
        }
        float across = page.width();
        float down = page.height();
        int style = recording.forDistanceField(page.image()) + Quads.PICTURE;
        int figure = recording
                .figures
                .add(1, 0, 0, 1, left, top, left + width, top + height)
                .show(
                        nextX / across,
                        nextY / down,
                        (nextX + width) / across,
                        (nextY + height) / down,
                        Figures.UNCLAMPED,
                        Figures.UNCLAMPED);
        recording.quads.add(figure, style, Colors.fade(Colors.WHITE, alpha), 0, 0);

        Pen pen = recording.pen;
        Canvas inside = page.canvas();
        inside.resetTransform()
                .translate(nextX - left, nextY - top)
                .transform(pen.acrossX, pen.acrossY, pen.downX, pen.downY, pen.originX, pen.originY)
                .smooth(pen.smooth);
        // A scissor ends a batch, so only contents that would spill from their tile get one.
        Paint paint = inside.recording().changePaint();
        paint.left = isCut ? nextX : 0;
        paint.top = isCut ? nextY : 0;
        paint.right = isCut ? nextX + width : page.width();
        paint.bottom = isCut ? nextY + height : page.height();

        nextX += width;
        shelfHeight = Math.max(shelfHeight, height);
        return inside;
    }

    /** Moves {@link #nextX} and {@link #nextY} to a free tile of this size, and returns its page, if there is one. */
    private @Nullable Page makeRoom(int width, int height) {
        if (!pages.isEmpty()) {
            Page latest = pages.get(pages.size() - 1);
            if (nextX + width > latest.width()) {
                startShelf(nextY + shelfHeight);
            }
            if (width <= latest.width() && nextY + height <= latest.height()) {
                return latest;
            }
        }
        Page page = scratch.take(Math.max(nextSide, width), Math.max(nextSide, height));
        if (page != null) {
            pages.add(page);
            page.canvas().begin();
            nextSide = Math.min(2 * nextSide, LARGE_SIDE);
            startShelf(0);
        }
        return page;
    }

    private void startShelf(int top) {
        nextX = 0;
        nextY = top;
        shelfHeight = 0;
    }

    /** Draws the pages. */
    void render() {
        for (int i = 0; i < pages.size(); i++) {
            pages.get(i).canvas().end(pages.get(i).target());
        }
    }

    /** How many quads {@link #render} drew. */
    int quads() {
        int sum = 0;
        for (int i = 0; i < pages.size(); i++) {
            sum += pages.get(i).canvas().quadCount();
        }
        return sum;
    }

    /** How many batches those quads took. */
    int batches() {
        int sum = 0;
        for (int i = 0; i < pages.size(); i++) {
            sum += pages.get(i).canvas().batchCount();
        }
        return sum;
    }
}
