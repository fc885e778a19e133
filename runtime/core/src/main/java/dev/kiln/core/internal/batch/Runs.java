package dev.kiln.core.internal.batch;

import dev.kiln.core.gpu.Image;
import dev.kiln.core.internal.quad.Quads;
import java.util.Arrays;

/**
 * Divides a frame's quads, in the order of recording, into runs that each have one paint and a few images. A quad's
 * slot is the index of its image among those of its run.
 */
final class Runs {
    private static final int FIRST_CAPACITY = 64;

    private int[] firstQuads = new int[FIRST_CAPACITY];
    private int[] paints = new int[FIRST_CAPACITY];
    private int[] firstImages = new int[FIRST_CAPACITY];
    private Image[] images = new Image[FIRST_CAPACITY];
    private int imageCount;
    private int latestFirstImage;
    private int count;

    void reset() {
        count = 0;
        imageCount = 0;
    }

    int count() {
        return count;
    }

    /** Starts a run, which lasts until the next. */
    void start(int firstQuad, int paint) {
        if (count + 1 == firstQuads.length) {
            int capacity = 2 * firstQuads.length;
            firstQuads = Arrays.copyOf(firstQuads, capacity);
            paints = Arrays.copyOf(paints, capacity);
            firstImages = Arrays.copyOf(firstImages, capacity);
        }
        end(firstQuad);
        paints[count++] = paint;
        latestFirstImage = imageCount;
    }

    /** Ends the latest run, by noting where one more would begin. */
    void end(int quadCount) {
        firstQuads[count] = quadCount;
        firstImages[count] = imageCount;
    }

    /**
     * Returns the image's slot in the latest run, giving it a free one if it has none. Returns -1 if no slot is free.
     */
    int slotOf(Image image) {
        int first = latestFirstImage;
        // The != keeps the JIT from treating this as a counted loop, whose set-up would cost more than its few turns.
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

    int quadCount(int run) {
        return firstQuads[run + 1] - firstQuads[run];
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
}
