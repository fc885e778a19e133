package dev.kiln.pipeline.engine;

import dev.kiln.pipeline.diagnostic.Diagnostic;
import dev.kiln.pipeline.engine.bytes.Sizes;
import java.nio.file.Path;
import java.util.List;

/** Words the last lines that the command and the plugins print for a bake. */
final class BakeSummary {
    private BakeSummary() {}

    static String of(Outcome outcome, Path folder, long millis) {
        String hint = outcome.hint();
        return firstLine(outcome, folder, millis) + (hint.isEmpty() ? "" : System.lineSeparator() + hint);
    }

    private static String firstLine(Outcome outcome, Path folder, long millis) {
        List<Path> packs = outcome.outputs().packs();
        BakeStatistics work = outcome.work();
        StringBuilder text = new StringBuilder();
        if (!outcome.succeeded()) {
            int errors = (int)
                    outcome.diagnostics().stream().filter(Diagnostic::isError).count();
            text.append("Failed with ")
                    .append(
                            errors > 0
                                    ? counted(errors, "error")
                                    : counted(outcome.diagnostics().size(), "warning") + " in a strict bake");
            if (packs.isEmpty()) {
                return text.append("; nothing was written").toString();
            }
            text.append("; the rest is in ");
        }
        for (int i = 0; i < packs.size(); i++) {
            Path pack = packs.get(i);
            text.append(i == 0 ? "" : ", ").append(pack.startsWith(folder) ? folder.relativize(pack) : pack);
        }
        if (packs.isEmpty()) {
            text.append("The cache has this shard's ").append(counted(work.baked() + work.cached(), "step"));
        } else {
            text.append(": ")
                    .append(counted(outcome.outputs().assets(), "asset"))
                    .append(", ")
                    .append(Sizes.of(outcome.outputs().size()));
        }
        return text.append(" (")
                .append(work.baked())
                .append(" baked, ")
                .append(work.cached())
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
