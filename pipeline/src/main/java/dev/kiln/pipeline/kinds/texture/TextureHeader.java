package dev.kiln.pipeline.kinds.texture;

import dev.kiln.pack.texture.TextureShape;
import dev.kiln.pipeline.kinds.image.Size;

/**
 * What a texture's payload says of its texels, beyond its {@link TextureOptions}.
 *
 * @param original the size before {@code texture.max-size}
 * @param maxLevel the last level that may be sampled
 * @param linear whether colours are stored as linear light
 */
public record TextureHeader(
        TextureShape shape,
        Size size,
        Size original,
        int layers,
        int levels,
        int maxLevel,
        boolean opaque,
        boolean linear) {

    public Size size(int level) {
        return size.atLevel(level);
    }

    public int layers(int level) {
        return shape.layersAt(level, layers);
    }
}
