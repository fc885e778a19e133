package dev.kiln.cli.console;

import dev.kiln.pipeline.BakeResult;
import dev.kiln.pipeline.diagnostic.Diagnostic;
import dev.kiln.pipeline.internal.json.Json;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Prints how a bake went, for a person or as JSON. */
public record BakeReport(Terminal terminal, Path folder, boolean json, boolean explain) {
    public void print(BakeResult result, long millis) {
        for (Diagnostic diagnostic : result.diagnostics()) {
            terminal.report(diagnostic, folder);
        }
        if (json) {
            Map<String, @Nullable Object> all = describe(result, millis);
            if (explain) {
                all.put("explanation", new Explanation(result.outcome().work()).describe());
            }
            terminal.out().print(Json.text(all));
        } else {
            if (explain) {
                new Explanation(result.outcome().work()).print(terminal.out());
            }
            (result.succeeded() ? terminal.out() : terminal.err())
                    .println(result.outcome().summary(folder, millis));
        }
        terminal.flush();
    }

    private static Map<String, @Nullable Object> describe(BakeResult result, long millis) {
        return Json.object(
                "succeeded", result.succeeded(),
                "baked", result.baked(),
                "cached", result.cached(),
                "assets", result.assets(),
                "size", result.size(),
                "milliseconds", millis,
                "packs", result.packs().stream().map(Path::toString).toList(),
                "diagnostics",
                        result.diagnostics().stream().map(BakeReport::describe).toList());
    }

    private static Map<String, @Nullable Object> describe(Diagnostic diagnostic) {
        return Json.object(
                "severity", diagnostic.severity(),
                "file", diagnostic.file().toString(),
                "line", diagnostic.line(),
                "column", diagnostic.column(),
                "problem", diagnostic.problem(),
                "remedy", diagnostic.remedy());
    }
}
