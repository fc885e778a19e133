package dev.kiln.core.testing;

import dev.kiln.core.gpu.Device;
import dev.kiln.core.gpu.ImageDesc;
import java.nio.ByteBuffer;
import java.util.Objects;

/** The screen's pixels, as rows of RGBA from the top. */
public record Shot(int width, int height, byte[] rgba) {
    public static Shot of(Device device) {
        ImageDesc screen = device.describe(device.screenImage());
        byte[] rgba = new byte[4 * screen.width() * screen.height()];
        device.read(device.screenImage()).get(rgba);
        return new Shot(screen.width(), screen.height(), rgba);
    }

    /** A pixel as 0xRRGGBBAA. */
    public int pixel(int x, int y) {
        return ByteBuffer.wrap(rgba).getInt(4 * (Objects.checkIndex(y, height) * width + Objects.checkIndex(x, width)));
    }

    /** The most that any channel differs from a picture of the same size. */
    public int distanceTo(Shot other) {
        Check.equal(other.width + " x " + other.height, width + " x " + height);
        int most = 0;
        for (int at = 0; at < rgba.length; at++) {
            most = Math.max(most, Math.abs((rgba[at] & 0xFF) - (other.rgba[at] & 0xFF)));
        }
        return most;
    }
}
