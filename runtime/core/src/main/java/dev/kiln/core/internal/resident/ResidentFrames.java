package dev.kiln.core.internal.resident;

import dev.kiln.core.gpu.Image;
import dev.kiln.pack.texture.SpriteFrame;
import java.util.List;

/** The frames of a sprite or an animation, measured. Their pages may still be loading until they are asked for. */
public final class ResidentFrames {
    private final Cut[] cuts;

    /** Spares most sprites a trip to the array. */
    private final Cut first;

    private record AwaitedPage(ResidentPages pages, int index) implements Page {
        @Override
        public Image image() {
            return pages.get(index).image();
        }

        @Override
        public boolean hasStraightAlpha() {
            return pages.get(index).hasStraightAlpha();
        }
    }

    public ResidentFrames(List<SpriteFrame> frames, ResidentPages pages) {
        cuts = frames.stream()
                .map(frame -> new Cut(frame, new AwaitedPage(pages, frame.pageIndex())))
                .toArray(Cut[]::new);
        first = cuts[0];
    }

    public int count() {
        return cuts.length;
    }

    public Cut cut(int position) {
        return cuts[position];
    }

    public Cut first() {
        return first;
    }
}
