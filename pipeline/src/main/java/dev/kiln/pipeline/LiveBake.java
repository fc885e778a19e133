package dev.kiln.pipeline;

import dev.kiln.pipeline.BakeResult.Outputs;
import dev.kiln.pipeline.diagnostic.Diagnostics;
import dev.kiln.pipeline.diagnostic.Progress;
import dev.kiln.pipeline.engine.codegen.JavaFolder;
import dev.kiln.pipeline.engine.files.Hash;
import dev.kiln.pipeline.engine.files.WriteException;
import dev.kiln.pipeline.engine.link.Linked;
import dev.kiln.pipeline.engine.link.Linker;
import dev.kiln.pipeline.engine.result.Spool;
import dev.kiln.pipeline.engine.scan.Sources;
import dev.kiln.pipeline.engine.step.FinishedStep;
import dev.kiln.pipeline.engine.step.Recipes;
import dev.kiln.pipeline.engine.step.Step;
import dev.kiln.pipeline.engine.step.StepRunner;
import dev.kiln.pipeline.engine.watch.LastGood;
import dev.kiln.pipeline.engine.watch.LivePacks;
import dev.kiln.pipeline.engine.watch.LiveSteps;
import dev.kiln.pipeline.engine.watch.SidePack;
import dev.kiln.pipeline.engine.write.Transaction;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/** A bake that stays in memory and follows edits. It lasts until a file comes or goes, or the settings change. */
final class LiveBake {
    /** Larger sources may take seconds, which is more than warming up could save. */
    private static final int LARGEST_WARM_UP = 256 << 10;

    private final Workshop shop;
    private final Spool spool;
    private final Sources sources;
    private final StepRunner runner;
    private final LiveSteps steps;

    LiveBake(Workshop shop, Spool spool, Supplier<Hash> code, Progress progress) {
        this.shop = shop;
        this.spool = spool;
        this.sources = shop.scan();
        List<Step> plan = shop.planner.plan(sources, shop.diagnostics);
        this.runner = shop.runner(sources, spool, code, Recipes.remembering(), progress);
        this.steps = new LiveSteps(plan, shop.planner, runner);
    }

    /** Runs each baker once on a small file, so that the first edit does not wait for libraries to load. */
    void warmUp(Progress progress) {
        Set<Object> bakers = new HashSet<>();
        List<Step> samples = steps.singles().stream()
                .map(FinishedStep::step)
                .filter(step -> step.source().size() <= LARGEST_WARM_UP)
                .sorted(Comparator.comparingLong(step -> step.source().size()))
                .filter(step -> bakers.add(step.baker()))
                .toList();
        new StepRunner(sources, spool, shop.workers, null, Recipes.FORGETFUL, progress).runAll(samples);
    }

    /** Returns false if the edits need a new bake. */
    boolean follow(Set<Path> edited) {
        for (Path file : edited) {
            shop.facts.forget(file);
            shop.facts.stat(file);
        }
        return steps.rerun(edited);
    }

    /** Links, and hands on all that is sound. */
    BakeResult publish(LivePacks packs, LastGood lastGood) {
        Diagnostics found = new Diagnostics();
        shop.diagnostics.list().forEach(found::add);
        List<FinishedStep> results = steps.singles();
        Linked linked = link(results, found);
        boolean sound = shop.accepts(found);
        if (!sound && !linked.failedSources().isEmpty() && !lastGood.isEmpty()) {
            Diagnostics remaining = new Diagnostics();
            results = lastGood.mend(results, linked.failedSources());
            linked = link(results, remaining);
            sound = !remaining.hasErrors() && !shop.diagnostics.hasErrors();
        }
        Outputs outputs = Outputs.NONE;
        try {
            if (sound) {
                outputs = write(linked, packs, found);
                lastGood.remember(results);
            }
        } catch (WriteException e) {
            found.add(e.diagnostic());
        }
        runner.keepGroups();
        return shop.result(found, steps.baked(), steps.cached(), outputs);
    }

    private Linked link(List<FinishedStep> results, Diagnostics diagnostics) {
        return new Linker(shop.project, sources, diagnostics).link(steps.withGroups(results));
    }

    /** The side packs go first, since a game is waiting for them. */
    private Outputs write(Linked linked, LivePacks packs, Diagnostics found) {
        List<SidePack> sides = packs.publish(linked, spool, shop.workers);
        JavaFolder java = new JavaFolder(shop.project, linked, found);
        if (!found.hasErrors()) {
            try (Transaction delivery = new Transaction()) {
                java.addTo(delivery);
                delivery.commit();
            }
            java.removeStale();
        }
        if (sides.isEmpty()) {
            List<Path> files = List.copyOf(linked.packs().keySet());
            return new Outputs(
                    files,
                    java.root(),
                    linked.assets().size(),
                    files.stream().mapToLong(file -> file.toFile().length()).sum());
        }
        return new Outputs(
                sides.stream().map(SidePack::file).toList(),
                java.root(),
                sides.stream().mapToInt(SidePack::entries).sum(),
                sides.stream().mapToLong(SidePack::size).sum());
    }
}
