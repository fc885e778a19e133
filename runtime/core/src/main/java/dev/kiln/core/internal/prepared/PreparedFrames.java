package dev.kiln.core.internal.prepared;

import dev.kiln.core.gpu.Image;
import dev.kiln.pack.texture.SpriteFrame;
import java.util.List;

/**
 * The regions of a sprite's or an animation's frames. Their pages may still be loading, and are finished when first
 * drawn.
 */
public final class PreparedFrames {
    private final Region[] regions;

    /** Most sprites have one frame, and this field saves them an array access. */
    private final Region first;

    private record AwaitedPage(PreparedPages pages, int index) implements Page {
        @Override
        public Image image() {
            return pages.get(index).image();
        }

        @Override
        public boolean hasStraightAlpha() {
            return pages.get(index).hasStraightAlpha();
        }
    }

    public PreparedFrames(List<SpriteFrame> frames, PreparedPages pages) {
        regions = frames.stream()
                .map(frame -> new Region(frame, new AwaitedPage(pages, frame.pageIndex())))
                .toArray(Region[]::new);
        first = regions[0];
    }

    public int count() {
        return regions.length;
    }

    public Region region(int position) {
        return regions[position];
    }

    public Region first() {
        return first;
    }
}
