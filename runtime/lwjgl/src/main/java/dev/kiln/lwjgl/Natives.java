package dev.kiln.lwjgl;

import org.lwjgl.system.Configuration;

/** Readies LWJGL: its libraries come from {@link NativeLibraries}, and on new JDKs it keeps off {@code Unsafe}. */
public final class Natives {
    /** The first JDK on which LWJGL can use the foreign-memory API, and so draw no warning. */
    private static final int FOREIGN_MEMORY_JDK = 25;

    static {
        if (Runtime.version().feature() >= FOREIGN_MEMORY_JDK && Configuration.MEMORY_BACKEND.get() == null) {
            Configuration.MEMORY_BACKEND.set("ffm");
        }
        NativeLibraries.of(Configuration.class.getClassLoader()).ifPresent(libraries -> {
            Configuration.LIBRARY_PATH.set(libraries.libraryPath(Configuration.LIBRARY_PATH.get("")));
            Configuration.BUNDLED_LIBRARY_PATH_MAPPER.set(libraries);
        });
    }

    private Natives() {}

    /** Configures LWJGL without loading any library. It has no effect after LWJGL's first use. */
    public static void prepare() {
        // The class's initialiser does the work, once.
    }
}
