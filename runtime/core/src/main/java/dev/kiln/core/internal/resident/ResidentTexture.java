package dev.kiln.core.internal.resident;

import dev.kiln.core.gpu.Device;
import dev.kiln.core.gpu.Image;
import dev.kiln.pack.texture.Texture;

/** A texture on the GPU. Both this object and its image stay the same when the contents are swapped. */
public final class ResidentTexture implements Page {
    private final Image image;
    private final Cut whole = new Cut(this);
    private boolean straightAlpha;

    public ResidentTexture(Device device, Texture texture) {
        image = device.createImage(texture);
        describe(texture);
    }

    public void replace(Device device, Texture texture) {
        device.replace(image, texture);
        describe(texture);
    }

    private void describe(Texture texture) {
        whole.cover(texture.width(), texture.height());
        straightAlpha = !texture.isPremultiplied();
    }

    @Override
    public Image image() {
        return image;
    }

    public Cut whole() {
        return whole;
    }

    @Override
    public boolean hasStraightAlpha() {
        return straightAlpha;
    }
}
