package dev.kiln.pipeline.engine.files;

import java.nio.file.Path;

/** Thrown when a file has changed under the bake: a source was saved meanwhile, or a cache file is gone or damaged. */
public final class StaleInputException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Path file;

    public StaleInputException(Path file) {
        super(file + " changed during the bake");
        this.file = file;
    }

    public Path file() {
        return file;
    }
}
