package dev.kiln.core.gpu;

import dev.kiln.pack.Target;

/**
 * What a device is and what it can do.
 *
 * <p>Only Kiln implements this interface, and later releases may add to it.
 */
public interface Capabilities {
    /** The backend, which is also the shader target that it runs. */
    Target backend();

    /** The GPU and the driver's version, for people to read. */
    String driver();

    /** Whether the device has {@code feature}. */
    boolean has(Feature feature);

    /** The device's value for {@code limit}. */
    int limit(Limit limit);

    /** Whether images of this format can be made and sampled. */
    boolean canSample(PixelFormat format);

    /** Whether a target can draw into images of this format. */
    boolean canRender(PixelFormat format);
}
