package dev.kiln.core.internal.resident;

import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** The textures of a sprite, an animation, an atlas or a font. Each may still be loading until it is asked for. */
public final class ResidentPages {
    private final IntFunction<ResidentTexture> source;
    private final @Nullable ResidentTexture[] pages;

    public ResidentPages(int count, IntFunction<ResidentTexture> source) {
        this.source = source;
        this.pages = new ResidentTexture[count];
    }

    public ResidentTexture get(int index) {
        ResidentTexture page = pages[index];
        if (page == null) {
            page = source.apply(index).asPicture();
            pages[index] = page;
        }
        return page;
    }
}
