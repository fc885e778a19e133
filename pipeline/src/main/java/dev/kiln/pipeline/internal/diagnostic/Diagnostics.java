package dev.kiln.pipeline.internal.diagnostic;

import dev.kiln.pipeline.diagnostic.Diagnostic;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Collects diagnostics from any thread. One that arrives twice, as an error in a shared include does, counts once. */
public final class Diagnostics {
    private final Set<Diagnostic> all = new TreeSet<>(Comparator.comparing(Diagnostic::file)
            .thenComparingInt(Diagnostic::line)
            .thenComparingInt(Diagnostic::column)
            .thenComparing(Diagnostic::severity)
            .thenComparing(Diagnostic::message));

    /** Makes an error about a whole file. */
    public static Diagnostic error(Path file, String problem, String remedy) {
        return new Diagnostic(Diagnostic.Severity.ERROR, file, 0, 0, problem, remedy);
    }

    /** Makes a warning about a whole file. */
    public static Diagnostic warning(Path file, String problem, String remedy) {
        return new Diagnostic(Diagnostic.Severity.WARNING, file, 0, 0, problem, remedy);
    }

    public synchronized void add(Diagnostic diagnostic) {
        all.add(diagnostic);
    }

    /** Whether any is an error. */
    public synchronized boolean hasErrors() {
        return all.stream().anyMatch(Diagnostic::isError);
    }

    /** All of them, by file and line. */
    public synchronized List<Diagnostic> list() {
        return List.copyOf(all);
    }
}
