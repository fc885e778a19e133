package dev.kiln.pipeline.diagnostic;

import dev.kiln.pack.Internal;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Collects diagnostics from any thread. One that arrives twice, as an error in a shared include does, counts once. */
@Internal
public final class Diagnostics {
    private final Set<Diagnostic> all = new TreeSet<>(Comparator.comparing(Diagnostic::file)
            .thenComparingInt(Diagnostic::line)
            .thenComparingInt(Diagnostic::column)
            .thenComparing(Diagnostic::severity)
            .thenComparing(Diagnostic::message));

    /** Adds one. */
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
