package dev.kiln.gdx;

import dev.kiln.pack.Entry;
import dev.kiln.pack.PackException;
import dev.kiln.pack.texture.Texture;
import dev.kiln.pack.texture.TextureFormat;
import dev.kiln.pack.texture.TextureShape;
import java.lang.ref.WeakReference;

/** One version of a baked texture. It does not hold the view, since that of a compressed entry holds all its texels. */
final class Page {
    private final Entry entry;
    private WeakReference<Texture> view;

    final int width;
    final int height;
    final Sampling sampling;

    /** Whether it has plain texels, which can be moved and converted, and not only blocks. */
    final boolean hasTexels;

    Page(Entry entry) {
        Texture texture = entry.as(Texture.KIND);
        if (texture.shape() != TextureShape.FLAT || texture.isSrgb()) {
            throw new PackException(
                    entry.name(),
                    "libGDX's textures are flat and not sampled as sRGB; leave texture."
                            + (texture.isSrgb() ? "srgb" : "shape") + " unset for it, or upload its levels yourself");
        }
        this.entry = entry;
        view = new WeakReference<>(texture);
        width = texture.width();
        height = texture.height();
        sampling = new Sampling(texture.filter(), texture.wrap(), texture.wrap(), texture.maxLevel(), texture.isData());
        hasTexels = texture.formats().contains(TextureFormat.RGBA8);
    }

    String name() {
        return entry.name();
    }

    Texture view() {
        Texture texture = view.get();
        if (texture == null) {
            texture = entry.as(Texture.KIND);
            view = new WeakReference<>(texture);
        }
        return texture;
    }
}
