package dev.kiln.core.canvas;

import dev.kiln.core.gpu.Image;
import dev.kiln.core.gpu.ImageDesc;
import dev.kiln.core.gpu.Limit;
import dev.kiln.core.gpu.RenderTarget;
import dev.kiln.core.gpu.SamplerDesc;
import dev.kiln.core.gpu.TargetDesc;
import dev.kiln.core.internal.batch.CanvasResources;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The pool of images that {@link Groups} are drawn into. A canvas shares it with its offscreens. */
final class ScratchPages {
    private static final int MOST_PIXELS = 1 << 26;

    /** Sides are rounded up to a multiple of this, so that a text which swells takes no new page in each frame. */
    private static final int SIDE_STEP = 256;

    private final CanvasResources shared;
    private final List<Page> free = new ArrayList<>();
    private long pixels;
    private long takenPixels;

    /** An image, and a canvas of its size with a clear background. */
    record Page(Canvas canvas, Image image, RenderTarget target, int width, int height) {
        long pixels() {
            return (long) width * height;
        }
    }

    ScratchPages(CanvasResources shared) {
        this.shared = shared;
    }

    /** Returns a page of at least this size, or null if that would take too much memory. */
    @Nullable
    Page take(int leastWidth, int leastHeight) {
        int width = roundUp(leastWidth);
        int height = roundUp(leastHeight);
        int smallest = smallestFree(width, height);
        if (smallest < 0 && takenPixels + (long) width * height > MOST_PIXELS) {
            return null;
        }
        Page page = smallest < 0 ? create(width, height) : free.remove(smallest);
        takenPixels += page.pixels();
        return page;
    }

    void giveBack(Page page) {
        takenPixels -= page.pixels();
        free.add(page);
    }

    /** No target, and so no tile, is larger than the device's largest image. */
    private int roundUp(int side) {
        return Math.min(
                side + SIDE_STEP - 1 & -SIDE_STEP, shared.device.capabilities().limit(Limit.IMAGE_SIZE));
    }

    /** Returns the index of the smallest free page of at least this size, or -1. */
    private int smallestFree(int width, int height) {
        int smallest = -1;
        for (int i = 0; i < free.size(); i++) {
            Page page = free.get(i);
            if (page.width() >= width
                    && page.height() >= height
                    && (smallest < 0 || page.pixels() < free.get(smallest).pixels())) {
                smallest = i;
            }
        }
        return smallest;
    }

    /** Makes a page, in place of the free ones that are smaller, and of as many others as the limit demands. */
    private Page create(int width, int height) {
        for (int i = free.size() - 1; i >= 0; i--) {
            boolean isSmaller = free.get(i).width() <= width && free.get(i).height() <= height;
            if (isSmaller || pixels + (long) width * height > MOST_PIXELS) {
                destroy(free.remove(i));
            }
        }
        Image image = shared.device.createImage(ImageDesc.of(width, height)
                .renderable()
                .sampler(SamplerDesc.nearest())
                .label("canvas groups"));
        Canvas canvas = new Canvas(shared, this, width, height);
        canvas.background(Colors.CLEAR);
        Page page = new Page(canvas, image, shared.device.createTarget(TargetDesc.of(image)), width, height);
        pixels += page.pixels();
        return page;
    }

    /** Destroys the pages, which must all have been given back. */
    void destroy() {
        free.forEach(this::destroy);
        free.clear();
    }

    private void destroy(Page page) {
        pixels -= page.pixels();
        shared.device.destroy(page.target());
        shared.device.destroy(page.image());
    }
}
