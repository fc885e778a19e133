package dev.kiln.pipeline.kinds.shader.compile;

import dev.kiln.pipeline.baker.BakeContext;
import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.baker.Location;
import java.util.LinkedHashMap;
import java.util.Map;

/** The diagnostics of one stage. Its variants and targets mostly share their faults, so each is kept once. */
public final class Findings {
    private final Map<String, Finding> findings = new LinkedHashMap<>();
    private boolean failed;

    private record Finding(boolean error, Location where, String problem, String remedy, String note) {}

    public void error(Location where, String problem, String remedy) {
        add(new Finding(true, where, problem, remedy, ""));
    }

    /** Adds a fault, which is put at {@code fallback} if it has no place of its own. */
    public void error(BakeException fault, Location fallback) {
        error(fault.location().orElse(fallback), fault.problem(), fault.remedy());
    }

    public void warn(Location where, String problem, String remedy) {
        add(new Finding(false, where, problem, remedy, ""));
    }

    /** Whether there is an error. */
    public boolean failed() {
        return failed;
    }

    /** Takes over those of {@code others} that are new, with a {@code note} on what brought them about. */
    public void addAll(Findings others, String note) {
        for (Finding each : others.findings.values()) {
            add(new Finding(each.error, each.where, each.problem, each.remedy, each.note + note));
        }
    }

    public void report(BakeContext context) {
        for (Finding each : findings.values()) {
            if (each.error) {
                context.error(each.where, each.problem + each.note, each.remedy);
            } else {
                context.warn(each.where, each.problem + each.note, each.remedy);
            }
        }
    }

    private void add(Finding finding) {
        failed |= finding.error;
        findings.putIfAbsent(finding.where.file().name() + ":" + finding.where.line() + ":" + finding.problem, finding);
    }
}
