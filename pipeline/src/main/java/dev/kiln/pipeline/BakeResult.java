package dev.kiln.pipeline;

import dev.kiln.pack.Internal;
import dev.kiln.pipeline.diagnostic.Diagnostic;
import dev.kiln.pipeline.engine.BakeStatistics;
import dev.kiln.pipeline.engine.Outcome;
import dev.kiln.pipeline.engine.bytes.Sizes;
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
        return Math.max(0, outcome.work().steps() - baked());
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

    /** Why each step ran, and where the time went. */
    @Internal
    public BakeStatistics work() {
        return outcome.work();
    }

    /**
     * Returns a summary line with paths relative to {@code folder}, and a second line if some raw files could be baked.
     */
    @Internal
    public String summary(Path folder, long millis) {
        return firstLine(folder, millis) + (outcome.hint().isEmpty() ? "" : System.lineSeparator() + outcome.hint());
    }

    private String firstLine(Path folder, long millis) {
        StringBuilder text = new StringBuilder();
        if (!succeeded()) {
            int errors =
                    (int) diagnostics().stream().filter(Diagnostic::isError).count();
            text.append("Failed with ")
                    .append(
                            errors > 0
                                    ? counted(errors, "error")
                                    : counted(diagnostics().size(), "warning") + " in a strict bake");
            if (packs().isEmpty()) {
                return text.append("; nothing was written").toString();
            }
            text.append("; the rest is in ");
        }
        for (int i = 0; i < packs().size(); i++) {
            Path pack = packs().get(i);
            text.append(i == 0 ? "" : ", ").append(pack.startsWith(folder) ? folder.relativize(pack) : pack);
        }
        if (packs().isEmpty()) {
            text.append("The cache has this shard's ").append(counted(baked() + cached(), "step"));
        } else {
            text.append(": ").append(counted(assets(), "asset")).append(", ").append(Sizes.of(size()));
        }
        return text.append(" (")
                .append(baked())
                .append(" baked, ")
                .append(cached())
                .append(" cached) in ")
                .append(millis / 1000)
                .append('.')
                .append(millis / 100 % 10)
                .append(millis / 10 % 10)
                .append(" s")
                .toString();
    }

    private static String counted(int count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }
}
