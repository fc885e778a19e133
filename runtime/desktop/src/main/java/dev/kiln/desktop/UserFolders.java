package dev.kiln.desktop;

import dev.kiln.pack.internal.host.Host;
import java.nio.charset.StandardCharsets;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HexFormat;

/** Where a game's files go on this system. */
final class UserFolders {
    private UserFolders() {}

    static Path saves(String name) {
        return Host.current().data().resolve(name);
    }

    static Path cache(String name) {
        return Host.current().caches().resolve(name);
    }

    /**
     * Turns a game's id into a folder name that every system accepts. This mapping must never change, or players would
     * lose their saves.
     */
    static String nameOf(String id) {
        String name = id.replaceAll("[\\x00-\\x1F<>:\"/\\\\|?*]+", "-").replaceAll("^[ .-]+|[ .-]+$", "");
        if (name.isEmpty() || name.matches("(?i)(con|prn|aux|nul|com\\d|lpt\\d)(\\..*)?")) {
            return "game-" + name;
        }
        try {
            return Path.of(name).toString();
        } catch (InvalidPathException outsideTheLocale) {
            return "game-" + HexFormat.of().formatHex(name.getBytes(StandardCharsets.UTF_8));
        }
    }
}
