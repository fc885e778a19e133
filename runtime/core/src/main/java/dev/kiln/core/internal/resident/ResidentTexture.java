package dev.kiln.core.internal.resident;

import dev.kiln.core.gpu.Device;
import dev.kiln.core.gpu.Image;
import dev.kiln.pack.texture.Texture;

/** A texture on the GPU. Both this object and its image stay the same when the contents are swapped. */
public final class ResidentTexture {
    private final Image image;
    private int width;
    private int height;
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
        width = texture.width();
        height = texture.height();
        straightAlpha = !texture.isPremultiplied();
    }

    public Image image() {
        return image;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public boolean hasStraightAlpha() {
        return straightAlpha;
    }
}
