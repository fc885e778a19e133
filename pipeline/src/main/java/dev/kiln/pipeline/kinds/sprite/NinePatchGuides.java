package dev.kiln.pipeline.kinds.sprite;

import dev.kiln.pack.texture.NinePatch;
import dev.kiln.pack.texture.NinePatch.Insets;
import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.kinds.image.Area;
import dev.kiln.pipeline.kinds.image.Artwork;
import dev.kiln.pipeline.kinds.image.Artwork.Note;
import dev.kiln.pipeline.kinds.image.RgbaImage;
import java.util.BitSet;
import java.util.Optional;

/**
 * A {@code .9.png} file: a picture in a frame of one pixel, whose black runs mark what stretches (top and left) and
 * where content goes (bottom and right).
 *
 * @param artwork the picture without the frame
 */
record NinePatchGuides(Artwork artwork, NinePatch patch) {
    private static final String SUFFIX = ".9.png";
    private static final int HALF = 0x80;

    /** Whether a file's name ends as a nine-patch's does. */
    static boolean areNamedBy(String name) {
        return name.regionMatches(true, name.length() - SUFFIX.length(), SUFFIX, 0, SUFFIX.length());
    }

    /**
     * Empty for a picture that has no guides.
     *
     * @param overridden whether the settings say what stretches
     */
    static Optional<NinePatchGuides> read(Artwork framed, boolean overridden) {
        RgbaImage image = framed.frame(0);
        int width = image.width() - 2;
        int height = image.height() - 2;
        if (width < 1 || height < 1 || !isUnmarked(image.get(0, 0))) {
            return Optional.empty();
        }
        BitSet top = marks(image, new Area(1, 0, width, 1));
        BitSet left = marks(image, new Area(0, 1, 1, height));
        BitSet bottom = marks(image, new Area(1, height + 1, width, 1));
        BitSet right = marks(image, new Area(width + 1, 1, 1, height));
        if (top.isEmpty() && left.isEmpty() && bottom.isEmpty() && right.isEmpty()) {
            return Optional.empty();
        } else if (framed.frameCount() > 1) {
            throw new BakeException(
                    "a file with guides can have only one frame, and this has " + framed.frameCount(),
                    "cut off the guides, take '.9' out of the name, and set sprite.nine-patch");
        } else if (!overridden && (isBroken(top) || isBroken(left))) {
            throw new BakeException(
                    "a guide marks several parts to stretch, and a nine-patch has one each way",
                    "mark one run of pixels on each side, or give the borders in sprite.nine-patch");
        }
        return Optional.of(new NinePatchGuides(
                Artwork.still(
                        image.crop(new Area(1, 1, width, height)),
                        framed.notes().toArray(Note[]::new)),
                new NinePatch(
                        insets(top, left, width, height),
                        insets(bottom.isEmpty() ? top : bottom, right.isEmpty() ? left : right, width, height))));
    }

    /** Android's tools also allow white for "not marked", and red for layout bounds. */
    private static boolean isUnmarked(int pixel) {
        return RgbaImage.alpha(pixel) < HALF
                || pixel == RgbaImage.pixel(0xFF, 0xFF, 0xFF, 0xFF)
                || pixel == RgbaImage.pixel(0xFF, 0, 0, 0xFF);
    }

    /** The black pixels of a guide. */
    private static BitSet marks(RgbaImage image, Area guide) {
        int[] pixels = image.crop(guide).pixels();
        BitSet marks = new BitSet();
        for (int i = 0; i < pixels.length; i++) {
            int pixel = pixels[i];
            if (isUnmarked(pixel)) {
                continue;
            }
            if ((RgbaImage.red(pixel) | RgbaImage.green(pixel) | RgbaImage.blue(pixel)) >= HALF / 2) {
                throw new BakeException(
                        "the nine-patch's guide at pixel " + (guide.x() + i % guide.width()) + ", "
                                + (guide.y() + i / guide.width()) + " is neither black nor transparent",
                        "clear the border of one pixel and mark it in black, or take '.9' out of the name");
            }
            marks.set(i);
        }
        return marks;
    }

    private static boolean isBroken(BitSet marks) {
        return !marks.isEmpty() && marks.cardinality() < marks.length() - marks.nextSetBit(0);
    }

    /** A side with no mark stretches as a whole. */
    private static Insets insets(BitSet across, BitSet down, int width, int height) {
        return new Insets(
                Math.max(0, across.nextSetBit(0)),
                Math.max(0, down.nextSetBit(0)),
                across.isEmpty() ? 0 : width - across.length(),
                down.isEmpty() ? 0 : height - down.length());
    }
}
