package dev.kiln.pipeline.engine.settings;

import dev.kiln.pipeline.diagnostic.Diagnostic;
import java.nio.file.Path;

/** Where a setting was written. For an override, the file is the command-line flag that carried it. */
public record Origin(Path file, int line, int column) {
    static final Origin OVERRIDE = new Origin(Path.of("--set"), 0, 0);

    public Diagnostic error(String problem, String remedy) {
        return new Diagnostic(Diagnostic.Severity.ERROR, file, line, column, problem, remedy);
    }

    public Diagnostic warning(String problem, String remedy) {
        return new Diagnostic(Diagnostic.Severity.WARNING, file, line, column, problem, remedy);
    }
}
