package dev.kiln.pipeline.kinds.shader.support;

import dev.kiln.pack.Target;
import dev.kiln.pipeline.kinds.shader.spirv.SourceLine;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The uses in one module of constructs that some GL target lacks. */
final class Needs {
    private final Set<Need> needs = new LinkedHashSet<>();

    private record Need(Feature feature, SourceLine line) {}

    void add(Feature feature, SourceLine line) {
        if (feature.tier() != Tier.EVERY) {
            needs.add(new Need(feature, line));
        }
    }

    List<Refusal> unmetBy(Target target) {
        if (needs.isEmpty()) {
            return List.of();
        }
        return needs.stream()
                .filter(need -> !need.feature.tier().has(target))
                .map(need -> new Refusal(need.line, need.feature.construct(), need.feature.alternative()))
                .toList();
    }
}
