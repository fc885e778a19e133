package dev.kiln.desktop.gpu;

import dev.kiln.core.gpu.Device;
import dev.kiln.core.gpu.DeviceOptions;
import dev.kiln.core.gpu.GpuException;
import dev.kiln.desktop.internal.device.DesktopDevices;
import java.util.List;

/** Opens a {@link Device} outside a game. */
public final class Devices {
    private Devices() {}

    /**
     * A device with no window, whose screen has this size and can be read back. A thread can have one GL device open
     * at a time.
     *
     * @throws GpuException with the reason for each backend, if none can start
     */
    public static Device headless(int width, int height, DeviceOptions options) {
        return DesktopDevices.headless(width, height, options);
    }

    /** The names that {@link DeviceOptions#adapter} can choose among, the most capable first; none without Vulkan. */
    public static List<String> adapters() {
        return DesktopDevices.adapters();
    }
}
