package dev.kiln.pack.internal.host;

import java.nio.file.Path;
import java.nio.file.Paths;

/** The operating system that this JVM runs on, and where it keeps a user's files. */
public enum Host {
    LINUX,
    WINDOWS,
    MACOS;

    public static Host current() {
        String name = System.getProperty("os.name", "");
        return name.startsWith("Windows") ? WINDOWS : name.startsWith("Mac") ? MACOS : LINUX;
    }

    /** Returns the folder in which programs keep their caches. */
    public Path caches() {
        return switch (this) {
            case LINUX -> folder("XDG_CACHE_HOME", ".cache");
            case WINDOWS -> folder("LOCALAPPDATA", "AppData/Local");
            case MACOS -> inHome("Library/Caches");
        };
    }

    /** Returns the folder in which programs keep the user's data. */
    public Path data() {
        return switch (this) {
            case LINUX -> folder("XDG_DATA_HOME", ".local/share");
            case WINDOWS -> folder("APPDATA", "AppData/Roaming");
            case MACOS -> inHome("Library/Application Support");
        };
    }

    /** Kiln's own cache folder. The property {@code kiln.cache.home} or the variable KILN_CACHE_HOME moves it. */
    public Path kilnCache() {
        String chosen = System.getProperty("kiln.cache.home", System.getenv("KILN_CACHE_HOME"));
        if (chosen != null && !chosen.isEmpty()) {
            return Paths.get(chosen).toAbsolutePath();
        }
        // An Android app has no home, and its temporary folder is its own cache.
        boolean isAndroid = "Dalvik".equals(System.getProperty("java.vm.name"));
        return (isAndroid ? Paths.get(System.getProperty("java.io.tmpdir")) : caches()).resolve("kiln");
    }

    private static Path folder(String variable, String otherwise) {
        String value = System.getenv(variable);
        return value != null && Paths.get(value).isAbsolute() ? Paths.get(value) : inHome(otherwise);
    }

    private static Path inHome(String folder) {
        return Paths.get(System.getProperty("user.home")).resolve(folder);
    }
}
