package dev.kiln.pipeline.engine.natives;

import dev.kiln.pack.internal.host.NativeLibraries;
import org.lwjgl.system.Configuration;

/** Has LWJGL take its libraries from {@link NativeLibraries}. Bakers and exporters find this done. */
public final class Natives {
    static {
        // From JDK 25 on, LWJGL's default backend draws a warning about sun.misc.Unsafe.
        if (Runtime.version().feature() >= 25 && Configuration.MEMORY_BACKEND.get() == null) {
            Configuration.MEMORY_BACKEND.set("ffm");
        }
        NativeLibraries.of(Configuration.class.getClassLoader()).ifPresent(libraries -> {
            Configuration.LIBRARY_PATH.set(libraries.libraryPath(Configuration.LIBRARY_PATH.get("")));
            Configuration.BUNDLED_LIBRARY_PATH_MAPPER.set(libraries);
        });
    }

    private Natives() {}

    /** Loads no library itself. It must come before LWJGL's first use to have any effect. */
    public static void prepare() {
        // The class's initialiser does the work, once.
    }
}
