package dev.kiln.core.internal.jvm;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A game's folders are made when they are first asked for. */
public final class GameFolders {
    private GameFolders() {}

    /** The folder, which now exists. It may be a link to one. */
    public static Path made(Path folder) {
        try {
            return Files.isDirectory(folder) ? folder : Files.createDirectories(folder);
        } catch (IOException e) {
            throw new UncheckedIOException("cannot make the folder " + folder, e);
        }
    }
}
