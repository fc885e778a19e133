package dev.kiln.core.internal.jvm;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Makes a game's folders when they are first asked for. */
public final class GameFolders {
    private GameFolders() {}

    /** Makes a folder unless it exists, and returns it. A link to a folder counts as one. */
    public static Path made(Path folder) {
        try {
            return Files.isDirectory(folder) ? folder : Files.createDirectories(folder);
        } catch (IOException e) {
            throw new UncheckedIOException("cannot make the folder " + folder, e);
        }
    }
}
