package dev.kiln.pipeline.kinds.shader.support;

import dev.kiln.pack.Target;
import dev.kiln.pipeline.kinds.shader.spirv.SourceLine;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The uses in one module of constructs that some GL target lacks. */
final class FeatureUses {
    private final Set<Need> needs = new LinkedHashSet<>();

    private record Need(GlFeature feature, SourceLine line) {}

    void add(GlFeature feature, SourceLine line) {
        if (feature.tier() != Availability.EVERY) {
            needs.add(new Need(feature, line));
        }
    }

    List<UnsupportedUse> unmetBy(Target target) {
        if (needs.isEmpty()) {
            return List.of();
        }
        return needs.stream()
                .filter(need -> !need.feature.tier().has(target))
                .map(need -> new UnsupportedUse(need.line, need.feature.construct(), need.feature.alternative()))
                .toList();
    }
}
