package dev.kiln.core.internal.loop;

import dev.kiln.core.asset.Asset;
import dev.kiln.core.canvas.Canvas;
import dev.kiln.core.canvas.Offscreen;
import dev.kiln.core.game.Window;
import dev.kiln.core.gpu.Device;
import dev.kiln.pack.texture.Picture;
import org.jspecify.annotations.Nullable;

/** Turns a picture into the window's icon. Only the GPU can read every format of texture, so it is drawn and read back. */
final class WindowIcon {
    private static final int LARGEST_SIDE = 256;

    private @Nullable Asset<? extends Picture> wanted;
    private @Nullable Offscreen drawn;
    private int side;

    void want(Asset<? extends Picture> picture) {
        wanted = picture;
    }

    /** Draws the wanted picture into an offscreen image. This is called within a frame. */
    void draw(Canvas canvas) {
        Asset<? extends Picture> picture = wanted;
        if (picture != null) {
            wanted = null;
            int width = picture.get().originalWidth();
            int height = picture.get().originalHeight();
            side = Math.min(Math.max(width, height), LARGEST_SIDE);
            float scale = (float) side / Math.max(width, height);
            drawn = canvas.createOffscreen(side, side);
            drawn.draw(square -> square.sprite(picture)
                    .centered()
                    .size(width * scale, height * scale)
                    .drawAt(side / 2f, side / 2f));
        }
    }

    /** Reads the drawn picture back and gives it to the window. This is called after that frame has ended. */
    void show(Device device, Window window) {
        if (drawn == null) {
            return;
        }
        byte[] rgba = new byte[4 * side * side];
        try (Offscreen square = drawn) {
            drawn = null;
            device.read(square.image()).get(rgba);
        }
        for (int at = 0; at < rgba.length; at++) {
            int alpha = rgba[at | 3] & 0xFF;
            if (at % 4 < 3 && alpha > 0) {
                rgba[at] = (byte) Math.min(255, ((rgba[at] & 0xFF) * 255 + alpha / 2) / alpha);
            }
        }
        window.icon(side, rgba);
    }
}
