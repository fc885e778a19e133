package dev.kiln.core.widget;

import dev.kiln.core.asset.Asset;
import dev.kiln.pack.texture.Picture;
import org.jspecify.annotations.Nullable;

/** The options that the calls before a widget have set for it. */
final class NodeOptions {
    static final float UNSET = -1;
    static final int DEFAULT_LIMIT = 1000;

    final float[] size = {UNSET, UNSET};
    final float[] offset = new float[2];
    float grow;
    float padding = UNSET;
    float gap = UNSET;
    float textScale = 1;
    int color;
    int limit = DEFAULT_LIMIT;
    int id;
    boolean hasId;
    boolean enabled = true;
    boolean autofocus;
    boolean pointerOnly;

    @Nullable
    Anchor anchor;

    @Nullable
    Asset<? extends Picture> picture;

    @Nullable
    Drawing drawing;

    /** These two texts are not copied, and the caller may change them once the widget's call has returned. */
    @Nullable
    CharSequence tooltip;

    @Nullable
    CharSequence hint;

    boolean hasImage() {
        return picture != null || drawing != null;
    }

    void reset() {
        size[Node.X] = UNSET;
        size[Node.Y] = UNSET;
        offset[Node.X] = 0;
        offset[Node.Y] = 0;
        grow = 0;
        padding = UNSET;
        gap = UNSET;
        textScale = 1;
        color = 0;
        limit = DEFAULT_LIMIT;
        hasId = false;
        enabled = true;
        autofocus = false;
        pointerOnly = false;
        anchor = null;
        picture = null;
        drawing = null;
        tooltip = null;
        hint = null;
    }
}
