package dev.kiln.ship;

import java.util.List;
import java.util.Locale;

/** Where a game can be shipped to. */
public enum Platform {
    WEB,
    ANDROID,
    LINUX_X64,
    WINDOWS_X64,
    MACOS_ARM64,
    MACOS_X64;

    /** The libraries that the packager runs with, as {@code group:artifact:version}. What they need comes with them. */
    public List<String> tools() {
        return switch (this) {
            case WEB -> List.of("org.teavm:teavm-core:0.16.0", "org.teavm:teavm-classlib:0.16.0");

            case ANDROID -> List.of("org.smali:dexlib2:2.5.2", "org.codehaus.mojo:animal-sniffer:1.24");

            default -> List.of("org.apache.commons:commons-compress:1.28.0");
        };
    }

    /**
     * Tools that the packager can do without, and that a project's repositories may not have. They are resolved without
     * their dependencies.
     */
    public List<String> optionalTools() {
        return this == ANDROID ? List.of("com.android.tools:r8:8.5.35") : List.of();
    }

    public boolean isDesktop() {
        return this != WEB && this != ANDROID;
    }

    /** The name that users give, such as {@code linux-x64}. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
