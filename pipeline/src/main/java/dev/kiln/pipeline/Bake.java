package dev.kiln.pipeline;

import dev.kiln.pipeline.BakeResult.Outputs;
import dev.kiln.pipeline.diagnostic.Diagnostics;
import dev.kiln.pipeline.diagnostic.Progress;
import dev.kiln.pipeline.engine.cache.CodeIdentity;
import dev.kiln.pipeline.engine.codegen.JavaFolder;
import dev.kiln.pipeline.engine.files.Hash;
import dev.kiln.pipeline.engine.files.OutputKind;
import dev.kiln.pipeline.engine.files.Stat;
import dev.kiln.pipeline.engine.files.WriteException;
import dev.kiln.pipeline.engine.link.Linked;
import dev.kiln.pipeline.engine.link.Linker;
import dev.kiln.pipeline.engine.result.Spool;
import dev.kiln.pipeline.engine.scan.Sources;
import dev.kiln.pipeline.engine.step.FinishedStep;
import dev.kiln.pipeline.engine.step.Planner;
import dev.kiln.pipeline.engine.step.Recipes;
import dev.kiln.pipeline.engine.step.Step;
import dev.kiln.pipeline.engine.step.StepRunner;
import dev.kiln.pipeline.engine.step.StepTimeoutException;
import dev.kiln.pipeline.engine.watch.SidePack;
import dev.kiln.pipeline.engine.write.NamedPacks;
import dev.kiln.pipeline.engine.write.Packs;
import dev.kiln.pipeline.engine.write.Transaction;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** One bake, from settings to packs: scan, plan, bake, link, write. */
final class Bake {
    private final Workshop shop;
    private final Diagnostics diagnostics;
    private final boolean keepGoing;
    private final Progress progress;
    private final List<FinishedStep> steps = new ArrayList<>();

    Bake(Workshop shop, boolean keepGoing, Progress progress) {
        this.shop = shop;
        this.diagnostics = shop.diagnostics;
        this.keepGoing = keepGoing;
        this.progress = progress;
    }

    BakeResult run() {
        Outputs outputs = Outputs.NONE;
        Path mainPack = shop.project.packFile("");
        try (Spool spool = new Spool(mainPack)) {
            if (!diagnostics.hasErrors()) {
                OutputKind.PACK.check(mainPack);
                outputs = runStages(spool);
            }
        } catch (WriteException e) {
            diagnostics.add(e.diagnostic());
        } catch (StepTimeoutException e) {
            diagnostics.add(e.diagnostic());
        }
        int cached = (int) steps.stream().filter(FinishedStep::cached).count();
        return shop.result(diagnostics, steps.size() - cached, cached, outputs);
    }

    private Outputs runStages(Spool spool) {
        Sources sources = shop.scan();
        List<Step> plan = shop.planner.plan(sources, diagnostics);

        Supplier<Hash> code = () -> CodeIdentity.of(Pipeline.loader(), shop.facts);
        StepRunner runner = shop.runner(sources, spool, code, Recipes.FORGETFUL, progress);
        steps.addAll(runner.runAll(plan));
        steps.addAll(runner.runAll(Planner.groups(steps)));

        return shop.workers.beside(runner::keepGroups, () -> linkAndWrite(sources, spool));
    }

    private Outputs linkAndWrite(Sources sources, Spool spool) {
        Linked linked = new Linker(shop.project, sources, diagnostics).link(steps);
        JavaFolder java = new JavaFolder(shop.project, linked, diagnostics);

        return shop.accepts(diagnostics) || keepGoing && !steps.isEmpty() ? write(linked, java, spool) : Outputs.NONE;
    }

    private Outputs write(Linked linked, JavaFolder java, Spool spool) {
        long size;
        NamedPacks named = new NamedPacks(shop.project.packFile(""));
        try (Transaction delivery = new Transaction()) {
            size = new Packs(spool, shop.workers).addTo(delivery, linked, named);
            java.addTo(delivery);
            named.announce();
            delivery.commit().forEach(shop.facts::delivered);
        }
        java.removeStale();
        if (shop.accepts(diagnostics)) {
            named.removeOthers().forEach(SidePack::remove);
        }
        shop.facts.made(named.file());
        for (Path pack : linked.packs().keySet()) {
            shop.facts.delivered(SidePack.remove(pack), Stat.ABSENT);
        }
        return new Outputs(
                List.copyOf(linked.packs().keySet()),
                java.root(),
                linked.assets().size(),
                size);
    }
}
