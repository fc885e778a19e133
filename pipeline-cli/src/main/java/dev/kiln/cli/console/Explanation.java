package dev.kiln.cli.console;

import dev.kiln.pipeline.engine.BakeStatistics;
import dev.kiln.pipeline.engine.run.StepLog.Run;
import dev.kiln.pipeline.internal.json.Json;
import java.io.PrintWriter;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What {@code kiln bake --explain} prints: why each step ran, and where the time went. */
record Explanation(BakeStatistics work) {
    private static final int SLOWEST = 10;

    void print(PrintWriter out) {
        if (work.runs().isEmpty()) {
            out.println("No step ran.");
        } else {
            out.println("Steps that ran:");
            work.runs().forEach(run -> out.println("  " + name(run) + ": " + Terminal.printable(run.reason())));

            out.println("Time by kind, over all threads:");
            Map<String, LongSummaryStatistics> byKind = work.runs().stream()
                    .collect(Collectors.groupingBy(Run::kind, TreeMap::new, Collectors.summarizingLong(Run::nanos)));
            byKind.entrySet().stream()
                    .sorted(Comparator.comparingLong(kind -> -kind.getValue().getSum()))
                    .forEach(kind -> row(
                            out,
                            kind.getValue().getSum(),
                            kind.getKey() + ", " + kind.getValue().getCount()
                                    + (kind.getValue().getCount() == 1 ? " step" : " steps")));

            out.println("Slowest steps:");
            work.runs().stream()
                    .sorted(Comparator.comparingLong(run -> -run.nanos()))
                    .limit(SLOWEST)
                    .forEach(run -> row(out, run.nanos(), name(run)));
        }
        if (!work.stages().isEmpty()) {
            out.println("Time by stage:");
            work.stages().forEach((stage, nanos) -> row(out, nanos, stage));
        }
    }

    /** Returns the same facts for {@code --json}, without the sums, which a program can work out. */
    Map<String, @Nullable Object> describe() {
        Map<String, Double> stages = new LinkedHashMap<>();
        work.stages().forEach((stage, nanos) -> stages.put(stage, millis(nanos)));
        return Json.object(
                "steps",
                work.runs().stream()
                        .map(run -> Json.object(
                                "name", run.step(),
                                "kind", run.kind(),
                                "reason", run.reason(),
                                "milliseconds", millis(run.nanos())))
                        .toList(),
                "stages",
                stages);
    }

    private static String name(Run run) {
        return Terminal.printable(run.step() + " (" + run.kind() + ")");
    }

    private static void row(PrintWriter out, long nanos, String label) {
        out.println(String.format(Locale.ROOT, "  %9.1f ms  %s", millis(nanos), label));
    }

    private static double millis(long nanos) {
        return nanos / 1000 / 1000.0;
    }
}
