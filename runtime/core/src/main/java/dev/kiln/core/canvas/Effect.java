package dev.kiln.core.canvas;

import dev.kiln.core.asset.Asset;
import dev.kiln.core.gpu.Image;
import dev.kiln.core.internal.batch.Material;
import dev.kiln.core.internal.prepared.PreparedTexture;
import dev.kiln.pack.texture.Texture;
import java.nio.ByteBuffer;

/**
 * A game's own fragment shader for the canvas, with the values of its blocks and its other textures. What the shader
 * may declare is in {@code docs/shaders/canvas-shaders.md}.
 *
 * <p>Each picture is drawn with the values that the blocks hold at the time of its call, and a change of values starts
 * a new batch. The other textures hold for the whole frame.
 */
public final class Effect implements AutoCloseable {
    final Material material;

    Effect(Material material) {
        this.material = material;
    }

    /** The bytes of the shader's only block, for its generated writer. They start as zeros. */
    public ByteBuffer block() {
        return material.block();
    }

    /** The bytes of a uniform or push-constant block, by the block's own name. Ask once, and keep the writer. */
    public ByteBuffer block(String name) {
        return material.block(name);
    }

    /** Gives one of the shader's other samplers a texture. Until then it reads white. */
    public Effect texture(String sampler, Asset<Texture> texture) {
        return texture(sampler, texture.prepared(PreparedTexture.class).image());
    }

    /** Gives one of the shader's other samplers an image. */
    public Effect texture(String sampler, Image image) {
        material.texture(sampler, image);
        return this;
    }

    /** Destroys its pipelines. An effect that is never closed goes with its canvas. */
    @Override
    public void close() {
        material.close();
    }
}
