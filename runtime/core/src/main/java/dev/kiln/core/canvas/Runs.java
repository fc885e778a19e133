package dev.kiln.core.canvas;

import dev.kiln.core.gpu.Image;
import java.util.Arrays;

/**
 * A frame's quads as runs that each have one layer, one paint and a few images. A quad's slot is the place of its image
 * among those of its run. Layers are ordered by sorting the runs.
 */
final class Runs {
    private static final int FIRST_CAPACITY = 64;

    private int[] firstQuads = new int[FIRST_CAPACITY];
    private int[] firstFigures = new int[FIRST_CAPACITY];
    private int[] paints = new int[FIRST_CAPACITY];
    private int[] firstImages = new int[FIRST_CAPACITY];
    private Image[] images = new Image[FIRST_CAPACITY];
    private int imageCount;
    private int latestFirstImage;

    /** The layer above the run's number, so that sorting keeps the order within a layer. */
    private long[] order = new long[FIRST_CAPACITY];

    private long[] spare = new long[FIRST_CAPACITY];
    private int count;
    private boolean sorted;

    void reset() {
        count = 0;
        imageCount = 0;
        sorted = true;
    }

    int count() {
        return count;
    }

    /** Starts a run, which lasts until the next. */
    void start(int firstQuad, int firstFigure, int layer, int paint) {
        if (count + 1 == firstQuads.length) {
            int capacity = 2 * firstQuads.length;
            firstQuads = Arrays.copyOf(firstQuads, capacity);
            firstFigures = Arrays.copyOf(firstFigures, capacity);
            paints = Arrays.copyOf(paints, capacity);
            firstImages = Arrays.copyOf(firstImages, capacity);
            order = Arrays.copyOf(order, capacity);
            spare = new long[capacity];
        }
        end(firstQuad, firstFigure);
        paints[count] = paint;
        latestFirstImage = imageCount;
        order[count] = (long) layer << Integer.SIZE | count;
        sorted &= count == 0 || order[count - 1] < order[count];
        count++;
    }

    /** Ends the latest run, which is to say where one more would begin. */
    void end(int quadCount, int figureCount) {
        firstQuads[count] = quadCount;
        firstFigures[count] = figureCount;
        firstImages[count] = imageCount;
    }

    /** The image's slot in the latest run, taking a free one if it has none; -1 if there is none free. */
    int slotOf(Image image) {
        int first = latestFirstImage;
        // Not a counted loop, whose set-up would cost more than its few turns.
        for (int at = first; at != imageCount; at++) {
            if (images[at] == image) {
                return at - first;
            }
        }
        if (imageCount - first == Quads.SLOTS) {
            return -1;
        } else if (imageCount == images.length) {
            images = Arrays.copyOf(images, 2 * imageCount);
        }
        images[imageCount] = image;
        return imageCount++ - first;
    }

    /** The run that is drawn at this position, once they are {@linkplain #sort sorted}. */
    int inOrder(int position) {
        return (int) order[position];
    }

    int firstQuad(int run) {
        return firstQuads[run];
    }

    int firstFigure(int run) {
        return firstFigures[run];
    }

    int paint(int run) {
        return paints[run];
    }

    int imageCount(int run) {
        return firstImages[run + 1] - firstImages[run];
    }

    Image image(int run, int slot) {
        return images[firstImages[run] + slot];
    }

    /** A merge sort, since {@link Arrays#sort(long[])} allocates for nearly sorted input. */
    void sort() {
        for (int width = 1; !sorted && width < count; width *= 2) {
            for (int start = 0; start < count; start += 2 * width) {
                merge(start, Math.min(start + width, count), Math.min(start + 2 * width, count));
            }
            long[] merged = spare;
            spare = order;
            order = merged;
        }
        sorted = true;
    }

    private void merge(int start, int middle, int end) {
        int left = start;
        int right = middle;
        for (int to = start; to < end; to++) {
            spare[to] = right == end || left < middle && order[left] < order[right] ? order[left++] : order[right++];
        }
    }
}
