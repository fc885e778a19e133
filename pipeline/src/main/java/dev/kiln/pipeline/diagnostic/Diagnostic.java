package dev.kiln.pipeline.diagnostic;

import dev.kiln.pack.Internal;
import java.nio.file.Path;

/**
 * An error or a warning from a bake.
 *
 * @param line from 1, or 0 for the whole file
 * @param column from 1, or 0 for the whole line
 * @param problem what is wrong
 * @param remedy what to do about it
 */
public record Diagnostic(Severity severity, Path file, int line, int column, String problem, String remedy) {
    @Internal
    public Diagnostic {}

    /** Whether a diagnostic fails the bake. */
    public enum Severity {
        WARNING,
        ERROR
    }

    /** Whether this is an error. */
    public boolean isError() {
        return severity == Severity.ERROR;
    }

    /** The problem and the remedy as one phrase. */
    public String message() {
        return remedy.isEmpty() ? problem : problem + "; " + remedy;
    }

    /** {@code path:line:column}, as far as those are known. A path below {@code folder} is given relative to it. */
    public String place(Path folder) {
        Path shown = file.startsWith(folder) && !file.equals(folder) ? folder.relativize(file) : file;
        return shown + (line > 0 ? ":" + line : "") + (line > 0 && column > 0 ? ":" + column : "");
    }

    /** {@code path:line:column: error: message}, the form that editors link to. */
    public String format(Path folder) {
        return place(folder) + (isError() ? ": error: " : ": warning: ") + message();
    }
}
