package dev.kiln.pipeline.engine.output;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Path;

/** Thrown when Windows keeps refusing to replace a file. It reports only "access denied", whatever the reason. */
final class FileInUseException extends FileSystemException {
    private static final long serialVersionUID = 1;

    FileInUseException(Path file, IOException refusal) {
        super(file.toString(), null, "another program has it open, such as the running game, or it is read-only");
        initCause(refusal);
    }
}
