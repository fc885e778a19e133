package dev.kiln.pipeline.engine.run;

import dev.kiln.pipeline.engine.settings.BakeKeys;
import dev.kiln.pipeline.engine.step.BakeStep;
import dev.kiln.pipeline.engine.step.FinishedStep;
import dev.kiln.pipeline.engine.step.History;
import dev.kiln.pipeline.engine.step.Shard;
import dev.kiln.pipeline.internal.baker.Importer;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Runs the sources' steps, and leaves out those that an {@link Importer} absorbs, so that the page of an imported atlas
 * is not baked or shipped a second time. A page stays if its {@code kind} is set, or if another asset requires it.
 */
public final class ImportRunner {
    private final StepRunner runner;
    private final History history;
    private final Map<BakeStep, FinishedStep> finished = new IdentityHashMap<>();

    public ImportRunner(StepRunner runner, History history) {
        this.runner = runner;
        this.history = history;
    }

    /** The results, in the order of the plan. Every shard runs all importers, to learn what the others leave out. */
    public List<FinishedStep> run(List<BakeStep> plan, @Nullable Shard shard) {
        List<BakeStep> share = shard == null ? plan : shard.shareOf(plan);
        List<BakeStep> importers = select(plan, step -> step.baker() instanceof Importer);
        if (importers.isEmpty()) {
            return runner.run(share, history);
        }
        Set<String> absorbed = new HashSet<>();
        run(importers).forEach(importer -> absorbed.addAll(importer.result().absorbed()));
        importers.stream().filter(step -> absorbed.contains(step.name())).forEach(finished::remove);

        List<BakeStep> others = select(share, step -> !(step.baker() instanceof Importer));
        Set<String> required = new HashSet<>();
        for (FinishedStep each : run(select(others, step -> !absorbed.contains(step.name()) || hasKind(step)))) {
            each.result().requirements().forEach(requirement -> required.add(requirement.name()));
        }
        run(select(others, step -> !finished.containsKey(step) && required.contains(step.name())));
        return share.stream().map(finished::get).filter(Objects::nonNull).toList();
    }

    private List<FinishedStep> run(List<BakeStep> steps) {
        List<FinishedStep> results = runner.run(steps, history);
        for (int i = 0; i < steps.size(); i++) {
            finished.put(steps.get(i), results.get(i));
        }
        return results;
    }

    private static boolean hasKind(BakeStep step) {
        return step.first().settings().all().isSet(BakeKeys.KIND);
    }

    private static List<BakeStep> select(List<BakeStep> steps, Predicate<BakeStep> wanted) {
        return steps.stream().filter(wanted).toList();
    }
}
