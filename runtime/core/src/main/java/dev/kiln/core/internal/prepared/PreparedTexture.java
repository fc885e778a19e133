package dev.kiln.core.internal.prepared;

import dev.kiln.core.gpu.Device;
import dev.kiln.core.gpu.GpuException;
import dev.kiln.core.gpu.Image;
import dev.kiln.pack.texture.Texture;
import dev.kiln.pack.texture.TextureShape;

/** A texture on the GPU. Both this object and its image stay the same when the contents are swapped. */
public final class PreparedTexture implements Page {
    private final Image image;
    private final Region whole = new Region(this);
    private final String name;
    private final TextureShape shape;
    private boolean straightAlpha;
    private boolean srgb;
    private boolean linear;
    private boolean onCanvas;

    public PreparedTexture(Device device, Texture texture) {
        image = device.createImage(texture);
        name = texture.name();
        shape = texture.shape();
        describe(texture);
    }

    /** Swaps in new contents. It refuses a change after which the game could not draw the texture as it does now. */
    public void replace(Device device, Texture texture) {
        if (texture.shape() != shape) {
            throw new GpuException("'" + name + "' was " + shape + " and is now " + texture.shape()
                    + ", which needs another sampler; restart the game");
        } else if (onCanvas && (texture.isSrgb() || texture.isLinear())) {
            throw new GpuException(tooDark(texture.isSrgb()));
        }
        device.replace(image, texture);
        describe(texture);
    }

    private void describe(Texture texture) {
        whole.cover(texture.width(), texture.height());
        straightAlpha = !texture.isPremultiplied();
        srgb = texture.isSrgb();
        linear = texture.isLinear();
    }

    /** Returns this texture, or throws if the canvas cannot draw it as a picture. */
    PreparedTexture asPicture() {
        if (shape != TextureShape.FLAT) {
            throw new IllegalArgumentException("'" + name + "' is " + shape
                    + ", and the canvas draws flat pictures; give it to a shader with Effect.texture");
        } else if (srgb || linear) {
            throw new IllegalArgumentException(tooDark(srgb));
        }
        onCanvas = true;
        return this;
    }

    private String tooDark(boolean isSrgb) {
        return "'" + name + "' " + (isSrgb ? "is sampled as sRGB" : "holds linear light")
                + ", which the canvas would draw too dark; "
                + (isSrgb ? "set texture.srgb = false for it" : "save it as a PNG file")
                + ", or give it to a shader with Effect.texture";
    }

    @Override
    public Image image() {
        return image;
    }

    public Region whole() {
        return asPicture().whole;
    }

    @Override
    public boolean hasStraightAlpha() {
        return straightAlpha;
    }
}
