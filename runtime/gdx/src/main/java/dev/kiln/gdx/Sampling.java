package dev.kiln.gdx;

import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.Texture.TextureFilter;
import com.badlogic.gdx.graphics.Texture.TextureWrap;
import dev.kiln.pack.texture.Filter;
import dev.kiln.pack.texture.Wrap;

/** What the bake says about reading a texture. Only sprites that agree in this can share one. */
record Sampling(Filter filter, Wrap wrap, int maxLevel, boolean isData) {
    /** The texels around a sprite that a filter can reach. */
    int gutter() {
        return 1 << maxLevel;
    }

    void applyTo(Texture texture) {
        boolean isNearest = filter == Filter.NEAREST;
        TextureFilter plain = isNearest ? TextureFilter.Nearest : TextureFilter.Linear;
        TextureFilter mipmapped = isNearest ? TextureFilter.MipMapNearestNearest : TextureFilter.MipMapLinearLinear;
        TextureWrap edge =
                switch (wrap) {
                    case CLAMP -> TextureWrap.ClampToEdge;
                    case REPEAT -> TextureWrap.Repeat;
                    case MIRROR -> TextureWrap.MirroredRepeat;
                };
        texture.setFilter(maxLevel > 0 ? mipmapped : plain, plain);
        texture.setWrap(edge, edge);
    }
}
