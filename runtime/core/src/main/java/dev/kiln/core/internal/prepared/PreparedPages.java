package dev.kiln.core.internal.prepared;

import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * The textures of a sprite, an animation, an atlas or a font. A page that is still loading is finished when it is first
 * asked for.
 */
public final class PreparedPages {
    private final IntFunction<PreparedTexture> source;
    private final @Nullable PreparedTexture[] pages;

    public PreparedPages(int count, IntFunction<PreparedTexture> source) {
        this.source = source;
        this.pages = new PreparedTexture[count];
    }

    public PreparedTexture get(int index) {
        PreparedTexture page = pages[index];
        if (page == null) {
            page = source.apply(index).asPicture();
            pages[index] = page;
        }
        return page;
    }
}
