package dev.kiln.gdx;

import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.Texture.TextureFilter;
import com.badlogic.gdx.graphics.Texture.TextureWrap;
import dev.kiln.pack.texture.Filter;
import dev.kiln.pack.texture.Wrap;

/** What the bake says about reading a texture. Only sprites that agree in this can share one. */
record Sampling(Filter filter, Wrap wrapX, Wrap wrapY, int maxLevel, boolean isData) {
    /** This, but repeating along some axes. */
    Sampling repeating(boolean inX, boolean inY) {
        return new Sampling(filter, inX ? Wrap.REPEAT : wrapX, inY ? Wrap.REPEAT : wrapY, maxLevel, isData);
    }

    boolean isClamped() {
        return wrapX == Wrap.CLAMP && wrapY == Wrap.CLAMP;
    }

    /** The texels around a sprite that a filter can reach. */
    int gutter() {
        return 1 << maxLevel;
    }

    void applyTo(Texture texture) {
        boolean isNearest = filter == Filter.NEAREST;
        TextureFilter plain = isNearest ? TextureFilter.Nearest : TextureFilter.Linear;
        TextureFilter mipmapped = isNearest ? TextureFilter.MipMapNearestNearest : TextureFilter.MipMapLinearLinear;
        texture.setFilter(maxLevel > 0 ? mipmapped : plain, plain);
        texture.setWrap(edge(wrapX), edge(wrapY));
    }

    private static TextureWrap edge(Wrap wrap) {
        return switch (wrap) {
            case CLAMP -> TextureWrap.ClampToEdge;
            case REPEAT -> TextureWrap.Repeat;
            case MIRROR -> TextureWrap.MirroredRepeat;
        };
    }
}
