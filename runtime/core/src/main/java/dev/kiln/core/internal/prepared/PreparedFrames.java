package dev.kiln.core.internal.prepared;

import dev.kiln.core.gpu.Image;
import dev.kiln.pack.texture.SpriteFrame;
import java.util.List;

/** The frames of a sprite or an animation, measured. Their pages may still be loading until they are asked for. */
public final class PreparedFrames {
    private final Region[] regions;

    /** Spares most sprites a trip to the array. */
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
