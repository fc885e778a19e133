package dev.kiln.pipeline;

import dev.kiln.pack.Internal;
import dev.kiln.pipeline.diagnostic.Diagnostic;
import dev.kiln.pipeline.engine.Outcome;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** How a bake went. */
public final class BakeResult {
    private final Outcome outcome;

    BakeResult(Outcome outcome) {
        this.outcome = outcome;
    }

    /** Whether there was no error, and in a strict bake no warning. */
    public boolean succeeded() {
        return outcome.succeeded();
    }

    /** All errors and warnings, by file and line. Warnings of cached steps are repeated. */
    public List<Diagnostic> diagnostics() {
        return outcome.diagnostics();
    }

    /** The number of steps that were run. */
    public int baked() {
        return outcome.work().baked();
    }

    /** The number of steps that were taken from a cache. */
    public int cached() {
        return outcome.work().cached();
    }

    /** The packs that are now up to date, the main one first; none if the bake failed and left the old ones. */
    public List<Path> packs() {
        return outcome.outputs().packs();
    }

    /** The root of the generated Java, if any was asked for. */
    public Optional<Path> javaFolder() {
        return outcome.outputs().javaFolder();
    }

    /** The number of entries in the packs. */
    public int assets() {
        return outcome.outputs().assets();
    }

    /** The size of the packs in bytes. */
    public long size() {
        return outcome.outputs().size();
    }

    /**
     * The engine's full account of the bake, for Kiln's own tools.
     *
     * @hidden JDK 17's javadoc fails on a link to a record that it does not document
     */
    @Internal
    public Outcome outcome() {
        return outcome;
    }
}
