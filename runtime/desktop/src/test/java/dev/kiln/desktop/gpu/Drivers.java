package dev.kiln.desktop.gpu;

import dev.kiln.core.gpu.Device;
import dev.kiln.core.gpu.DeviceOptions;
import dev.kiln.core.gpu.GpuException;
import dev.kiln.pack.Target;
import dev.kiln.testing.Needs;

/** Asks the drivers themselves what a test can count on. Installed files do not say which one a machine uses. */
public final class Drivers {
    private Drivers() {}

    /** Skips the test unless each of these backends starts. */
    public static void need(Target... backends) {
        for (Target backend : backends) {
            describe(backend);
        }
    }

    /** Skips the test unless this GL backend runs on Mesa, where {@link Mesa#restricted} has its effect. */
    static void needMesa(Target backend) {
        Needs.that(describe(backend).contains("Mesa"), "Mesa as the driver for " + backend);
    }

    private static String describe(Target backend) {
        try (Device device = Devices.headless(1, 1, DeviceOptions.defaults().backend(backend))) {
            return device.capabilities().driver();
        } catch (GpuException e) {
            return Needs.missing("a graphics driver: " + e.getMessage());
        }
    }
}
