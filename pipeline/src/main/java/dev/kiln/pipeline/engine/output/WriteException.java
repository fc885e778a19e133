package dev.kiln.pipeline.engine.output;

import dev.kiln.pack.internal.host.FileFaults;
import dev.kiln.pipeline.diagnostic.Diagnostic;
import dev.kiln.pipeline.internal.diagnostic.Diagnostics;
import java.io.IOException;
import java.nio.file.Path;

/** Thrown when an output cannot be written, which ends the bake. */
public final class WriteException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Diagnostic diagnostic;

    public WriteException(Path file, IOException cause) {
        this(
                file,
                "cannot be written: " + FileFaults.cause(cause),
                cause instanceof FileInUseException
                        ? "close that program; 'kiln watch' sends edits to a game that keeps running"
                        : "choose a place that is writable and has room");
        initCause(cause);
    }

    public WriteException(Path file, String problem, String remedy) {
        super(file + ": " + problem);
        this.diagnostic = Diagnostics.error(file, problem, remedy);
    }

    public Diagnostic diagnostic() {
        return diagnostic;
    }
}
