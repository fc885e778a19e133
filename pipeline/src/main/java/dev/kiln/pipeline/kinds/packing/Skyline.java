package dev.kiln.pipeline.kinds.packing;

import dev.kiln.pipeline.kinds.image.Size;

/**
 * Fills one page from the top. The filled part ends in a line of level steps. The step that is least far down is a gap,
 * and gets the widest rectangle that fits it; if none does, the gap is given up as far as its nearer neighbour.
 */
final class Skyline {
    /** Hears of each rectangle as it is placed. */
    @FunctionalInterface
    interface Listener {
        void placed(int pose, int x, int y);
    }

    private final int height;
    private final int[] starts;
    private final int[] depths;
    private int steps = 1;

    private Skyline(int width, int height) {
        this.height = height;
        starts = new int[width + 2];
        depths = new int[width + 2];
        starts[1] = width;
    }

    /** Places what it can of the stock, and returns the size that this took. */
    static Size fill(int width, int height, RectangleIndex stock, Listener listener) {
        return new Skyline(width, height).fill(stock, listener);
    }

    private Size fill(RectangleIndex stock, Listener listener) {
        int usedWidth = 0;
        int usedHeight = 0;
        for (int gap = 0; depths[gap] < height && !stock.isEmpty(); gap = shallowest()) {
            int left = gap == 0 ? height : depths[gap - 1];
            int right = gap == steps - 1 ? height : depths[gap + 1];
            int y = depths[gap];
            int pose = stock.widest(starts[gap + 1] - starts[gap], height - y);
            if (pose < 0) {
                deepen(gap, Math.min(left, right));
                continue;
            }
            // Beside the deeper neighbour, so that what is left of the gap can soon join the other one. The page's
            // right edge does not count, or a page with little on it could not be cropped.
            int width = stock.width(pose);
            boolean atLeft = left >= right || gap == steps - 1;
            int x = atLeft ? starts[gap] : starts[gap + 1] - width;
            if (width < starts[gap + 1] - starts[gap]) {
                split(gap, atLeft ? x + width : x);
                gap += atLeft ? 0 : 1;
            }
            deepen(gap, y + stock.height(pose));
            usedWidth = Math.max(usedWidth, x + width);
            usedHeight = Math.max(usedHeight, y + stock.height(pose));
            listener.placed(pose, x, y);
            stock.take(pose);
        }
        return new Size(usedWidth, usedHeight);
    }

    private int shallowest() {
        int best = 0;
        for (int step = 1; step < steps; step++) {
            best = depths[step] < depths[best] ? step : best;
        }
        return best;
    }

    private void split(int step, int x) {
        System.arraycopy(starts, step, starts, step + 1, steps + 1 - step);
        System.arraycopy(depths, step, depths, step + 1, steps - step);
        starts[step + 1] = x;
        steps++;
    }

    private void deepen(int step, int depth) {
        depths[step] = depth;
        if (step + 1 < steps && depths[step + 1] == depth) {
            joinToLeft(step + 1);
        }
        if (step > 0 && depths[step - 1] == depth) {
            joinToLeft(step);
        }
    }

    private void joinToLeft(int step) {
        System.arraycopy(starts, step + 1, starts, step, steps - step);
        System.arraycopy(depths, step + 1, depths, step, steps - step - 1);
        steps--;
    }
}
