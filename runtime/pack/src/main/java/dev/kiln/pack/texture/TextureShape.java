package dev.kiln.pack.texture;

/** What a texture's layers are, and so which sampler reads it. */
public enum TextureShape {
    /** One layer, for {@code sampler2D}. */
    FLAT,
    /** Six square faces in the order +X, -X, +Y, -Y, +Z, -Z, for {@code samplerCube}. */
    CUBE,
    /** Layers that a shader picks by number, for {@code sampler2DArray}. */
    ARRAY,
    /** The slices of a block of texels, for {@code sampler3D}. Each mip level has half as many as the one before. */
    VOLUME;

    /** The number of layers at a mip level, of a texture that has {@code layers} at level 0. */
    public int layersAt(int level, int layers) {
        return this == VOLUME ? Math.max(1, layers >> level) : layers;
    }
}
