package dev.kiln.pipeline.kinds.shader;

import dev.kiln.pack.Target;
import dev.kiln.pipeline.baker.Location;
import dev.kiln.pipeline.kinds.shader.compile.SourceSet;
import dev.kiln.pipeline.kinds.shader.compile.StageDiagnostics;
import dev.kiln.pipeline.kinds.shader.support.UnsupportedUse;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Reports each unsupported construct once, naming all the targets that lack it. */
final class UnsupportedReport {
    private final Map<UnsupportedUse, Refused> all = new LinkedHashMap<>();

    private record Refused(Location where, List<Target> targets) {}

    /** The start of a sentence: {@code gl33 and gles30 have no}. */
    static String lack(List<Target> targets) {
        return names(targets) + (targets.size() == 1 ? " has no" : " have no");
    }

    /** The end of every such message: guard the code, or drop the targets. */
    static String remedy(List<Target> targets) {
        String guard =
                targets.stream().map(target -> "!" + SourceSet.macro(target)).collect(Collectors.joining(" && "));
        return "guard this with #if " + guard + " or drop " + names(targets) + " from shader.targets";
    }

    void add(UnsupportedUse refusal, Location where, Target target) {
        all.computeIfAbsent(refusal, unseen -> new Refused(where, new ArrayList<>()))
                .targets
                .add(target);
    }

    void report(StageDiagnostics diagnostics) {
        all.forEach((refusal, refused) -> diagnostics.error(
                refused.where,
                lack(refused.targets) + " " + refusal.construct(),
                (refusal.alternative().isEmpty() ? "" : refusal.alternative() + ", ") + remedy(refused.targets)));
    }

    private static String names(List<Target> targets) {
        List<String> names = targets.stream().map(Target::toString).toList();
        int last = names.size() - 1;
        return (last == 0 ? "" : String.join(", ", names.subList(0, last)) + " and ") + names.get(last);
    }
}
