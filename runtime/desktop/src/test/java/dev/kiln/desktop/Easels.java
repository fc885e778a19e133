package dev.kiln.desktop;

import dev.kiln.core.game.Setup;
import dev.kiln.core.gpu.DeviceOptions;
import dev.kiln.core.gpu.GpuException;
import dev.kiln.core.internal.jvm.FilePacks;
import dev.kiln.core.internal.packs.PackHost;
import dev.kiln.core.testing.Easel;
import dev.kiln.core.testing.NullPlatform;
import dev.kiln.desktop.internal.device.DesktopDevices;
import dev.kiln.pack.Pack;
import dev.kiln.testing.Needs;
import java.util.function.Supplier;

/** Starts games on a real driver, or skips the test if there is none. */
final class Easels {
    private Easels() {}

    static Easel of(Pack pack) {
        return of(pack, DeviceOptions.defaults());
    }

    static Easel of(Pack pack, DeviceOptions options) {
        NullPlatform platform =
                new NullPlatform(Easel.SIDE, Easel.SIDE, asked -> DesktopDevices.headless(1, 1, asked)) {
                    @Override
                    public PackHost openPacks() {
                        return new FilePacks();
                    }
                };
        return withDriver(() -> new Easel(platform, pack, options));
    }

    static Headless start(Desktop desktop, Setup setup) {
        return withDriver(() -> desktop.headless(setup));
    }

    private static <T> T withDriver(Supplier<T> start) {
        try {
            return start.get();
        } catch (GpuException e) {
            return Needs.missing("a graphics driver: " + e.getMessage());
        }
    }
}
