package dev.kiln.pipeline.kinds.shader;

import dev.kiln.pack.Target;
import dev.kiln.pipeline.baker.Location;
import dev.kiln.pipeline.kinds.shader.compile.Findings;
import dev.kiln.pipeline.kinds.shader.compile.Sources;
import dev.kiln.pipeline.kinds.shader.support.Refusal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Words what the targets refuse, with one message for all that refuse the same thing. */
final class Refusals {
    private final Map<Refusal, Refused> all = new LinkedHashMap<>();

    private record Refused(Location where, List<Target> targets) {}

    /** The start of a sentence: {@code gl33 and gles30 have no}. */
    static String lack(List<Target> targets) {
        return names(targets) + (targets.size() == 1 ? " has no" : " have no");
    }

    /** The two ways out that every refusal has. */
    static String wayOut(List<Target> targets) {
        String guard =
                targets.stream().map(target -> "!" + Sources.macro(target)).collect(Collectors.joining(" && "));
        return "guard this with #if " + guard + " or drop " + names(targets) + " from shader.targets";
    }

    void add(Refusal refusal, Location where, Target target) {
        all.computeIfAbsent(refusal, unseen -> new Refused(where, new ArrayList<>()))
                .targets
                .add(target);
    }

    void report(Findings findings) {
        all.forEach((refusal, refused) -> findings.error(
                refused.where,
                lack(refused.targets) + " " + refusal.construct(),
                (refusal.alternative().isEmpty() ? "" : refusal.alternative() + ", ") + wayOut(refused.targets)));
    }

    private static String names(List<Target> targets) {
        List<String> names = targets.stream().map(Target::toString).toList();
        int last = names.size() - 1;
        return (last == 0 ? "" : String.join(", ", names.subList(0, last)) + " and ") + names.get(last);
    }
}
