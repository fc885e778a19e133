package dev.kiln.core.internal.resident;

import dev.kiln.pack.texture.SpriteFrame;
import java.util.List;

/** The frames of a sprite or an animation, measured. Their pages may still be loading until they are asked for. */
public final class ResidentFrames {
    private final ResidentPages pages;
    private final Cut[] cuts;

    public ResidentFrames(List<SpriteFrame> frames, ResidentPages pages) {
        this.pages = pages;
        this.cuts = frames.stream().map(Cut::new).toArray(Cut[]::new);
    }

    public int count() {
        return cuts.length;
    }

    public Cut cut(int position) {
        return cuts[position];
    }

    public ResidentTexture page(Cut cut) {
        if (cut.page == null) {
            cut.page = pages.get(cut.pageIndex);
        }
        return cut.page;
    }
}
