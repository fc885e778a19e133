package dev.kiln.pipeline.kinds.image;

import static dev.kiln.pack.internal.layout.TextureLayout.MAX_SIDE;

import dev.kiln.pipeline.baker.BakeException;

/** A width and a height in pixels. */
public record Size(int width, int height) {
    /**
     * The size that a file's header states.
     *
     * @throws BakeException if it is empty or beyond the limit
     */
    public static Size checked(long width, long height) {
        if (width < 1 || height < 1) {
            throw new BakeException(
                    "the image is " + width + " x " + height + " pixels", "save it again with at least one pixel");
        }
        if (width > MAX_SIDE || height > MAX_SIDE) {
            throw new BakeException(
                    "the image is " + width + " x " + height + " pixels, and the limit is " + MAX_SIDE + " a side",
                    "scale it down or split it, or keep it as it is with kind = \"raw\"");
        }
        return new Size((int) width, (int) height);
    }

    /** The size of a mip level. */
    public Size atLevel(int level) {
        return new Size(Math.max(1, width >> level), Math.max(1, height >> level));
    }

    /** The number of pixels. */
    public long area() {
        return (long) width * height;
    }

    @Override
    public String toString() {
        return width + " x " + height;
    }
}
