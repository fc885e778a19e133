package dev.kiln.pipeline.kinds.shader.compile;

import dev.kiln.pipeline.baker.BakeContext;
import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.baker.Location;
import java.util.LinkedHashMap;
import java.util.Map;

/** The diagnostics of one stage. Variants and targets often give the same one, which is kept once. */
public final class StageDiagnostics {
    private final Map<String, Entry> diagnostics = new LinkedHashMap<>();
    private boolean failed;

    private record Entry(boolean error, Location where, String problem, String remedy, String note) {}

    public void error(Location where, String problem, String remedy) {
        add(new Entry(true, where, problem, remedy, ""));
    }

    /** Adds a fault, which is put at {@code fallback} if it has no place of its own. */
    public void error(BakeException fault, Location fallback) {
        error(fault.location().orElse(fallback), fault.problem(), fault.remedy());
    }

    public void warn(Location where, String problem, String remedy) {
        add(new Entry(false, where, problem, remedy, ""));
    }

    /** Whether there is an error. */
    public boolean failed() {
        return failed;
    }

    /** Adds those of {@code others} that are new. The {@code note} is appended to each, and names the variant. */
    public void addAll(StageDiagnostics others, String note) {
        for (Entry each : others.diagnostics.values()) {
            add(new Entry(each.error, each.where, each.problem, each.remedy, each.note + note));
        }
    }

    public void report(BakeContext context) {
        for (Entry each : diagnostics.values()) {
            if (each.error) {
                context.error(each.where, each.problem + each.note, each.remedy);
            } else {
                context.warn(each.where, each.problem + each.note, each.remedy);
            }
        }
    }

    private void add(Entry finding) {
        failed |= finding.error;
        diagnostics.putIfAbsent(
                finding.where.file().name() + ":" + finding.where.line() + ":" + finding.problem, finding);
    }
}
