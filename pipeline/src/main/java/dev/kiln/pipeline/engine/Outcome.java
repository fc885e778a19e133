package dev.kiln.pipeline.engine;

import dev.kiln.pipeline.diagnostic.Diagnostic;
import dev.kiln.pipeline.engine.bytes.BinaryReader;
import dev.kiln.pipeline.engine.bytes.BinaryWriter;
import dev.kiln.pipeline.engine.output.StagedFile;
import dev.kiln.pipeline.engine.run.StepLog;
import dev.kiln.pipeline.engine.step.History;
import dev.kiln.pipeline.internal.diagnostic.Diagnostics;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * How one update of a bake went.
 *
 * @param hint a line for the summary, or nothing. A bake with nothing to do does not repeat it
 */
public record Outcome(
        boolean succeeded,
        List<Diagnostic> diagnostics,
        BakeStatistics work,
        Outputs outputs,
        Failure failure,
        String hint) {
    Outcome(boolean succeeded, List<Diagnostic> diagnostics, BakeStatistics work, Outputs outputs, Failure failure) {
        this(succeeded, diagnostics, work, outputs, failure, "");
    }

    /** The files that are now on disk. A bake that wrote nothing has no packs. */
    public record Outputs(List<Path> packs, Optional<Path> javaFolder, int assets, long size) {
        static final Outputs NONE = new Outputs(List.of(), Optional.empty(), 0, 0);
    }

    /** Tells a watch whether to retry or to stop after a failure that no edit would fix. */
    public enum Failure {
        NONE,

        /** A file could not be read or written, as when a virus scanner has it open. Trying again may help. */
        TRANSIENT,

        /** The memory ran out, or a step timed out. Only the end of the process can stop such a step. */
        FATAL
    }

    static Outcome of(
            boolean succeeded, Diagnostics found, History steps, StepLog log, Outputs outputs, Stopwatch stages) {
        int count = steps.singles().size() + steps.groups().size();
        BakeStatistics work = new BakeStatistics(count, log.baked(), log.fetched(), log.runs(), stages.laps());
        return new Outcome(
                succeeded, found.list(), work, outputs, log.hadUnreadable() ? Failure.TRANSIENT : Failure.NONE);
    }

    static Outcome refused(Diagnostics found) {
        return new Outcome(false, found.list(), BakeStatistics.none(0), Outputs.NONE, Failure.NONE);
    }

    static Outcome stopped(Diagnostics found, Diagnostic cause, Failure failure) {
        found.add(cause);
        return new Outcome(false, found.list(), BakeStatistics.none(0), Outputs.NONE, failure);
    }

    static Outcome keptChanging(Path file) {
        Diagnostic error = Diagnostics.error(
                file, "this file keeps changing during the bake", "bake when it is written, or exclude it");
        return stopped(new Diagnostics(), error, Failure.TRANSIENT);
    }

    static Outcome outOfMemory(Path settingsFile) {
        Diagnostic error = Diagnostics.error(
                StagedFile.folderOf(settingsFile),
                "there is not enough memory for this many assets",
                "give the JVM a gigabyte for each million with -Xmx");
        return stopped(new Diagnostics(), error, Failure.FATAL);
    }

    /**
     * Returns a summary line with paths relative to {@code folder}, and a second line if some raw files could be baked.
     */
    public String summary(Path folder, long millis) {
        return BakeSummary.of(this, folder, millis);
    }

    /** Returns a copy with other diagnostics. */
    public Outcome with(List<Diagnostic> others) {
        return new Outcome(succeeded, List.copyOf(others), work, outputs, failure, hint);
    }

    Outcome withHint(String text) {
        return new Outcome(succeeded, diagnostics, work, outputs, failure, text);
    }

    /** Writes the outcome that a successful bake would have if it were repeated with nothing changed. */
    void writeAsRepeated(BinaryWriter out) throws IOException {
        out.list(diagnostics, warning -> out.text(warning.file().toString())
                .i32(warning.line())
                .i32(warning.column())
                .text(warning.problem())
                .text(warning.remedy()));
        out.list(outputs.packs(), pack -> out.text(pack.toString()));
        out.text(outputs.javaFolder().map(Path::toString).orElse(""));
        out.i32(outputs.assets()).i64(outputs.size()).i32(work.steps());
    }

    /** Uses loops, because linking a lambda would be a large part of the time of a bake with nothing to do. */
    static Outcome read(BinaryReader in) throws IOException {
        List<Diagnostic> warnings = new ArrayList<>();
        for (int left = in.i32(); left > 0; left--) {
            warnings.add(new Diagnostic(
                    Diagnostic.Severity.WARNING, Path.of(in.text()), in.i32(), in.i32(), in.text(), in.text()));
        }
        List<Path> packs = new ArrayList<>();
        for (int left = in.i32(); left > 0; left--) {
            packs.add(Path.of(in.text()));
        }
        String java = in.text();
        Outputs outputs = new Outputs(
                List.copyOf(packs), java.isEmpty() ? Optional.empty() : Optional.of(Path.of(java)), in.i32(), in.i64());
        return new Outcome(true, List.copyOf(warnings), BakeStatistics.none(in.i32()), outputs, Failure.NONE);
    }
}
