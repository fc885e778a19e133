package dev.kiln.pipeline;

import dev.kiln.pipeline.baker.Baker;
import dev.kiln.pipeline.cache.CacheFolder;
import dev.kiln.pipeline.cache.CodeIdentity;
import dev.kiln.pipeline.cache.RemoteCache;
import dev.kiln.pipeline.cache.StepCache;
import dev.kiln.pipeline.codegen.JavaFolder;
import dev.kiln.pipeline.diagnostic.Diagnostic;
import dev.kiln.pipeline.diagnostic.Diagnostics;
import dev.kiln.pipeline.diagnostic.Progress;
import dev.kiln.pipeline.files.FileFacts;
import dev.kiln.pipeline.files.Stat;
import dev.kiln.pipeline.files.WriteException;
import dev.kiln.pipeline.link.Linked;
import dev.kiln.pipeline.link.Linker;
import dev.kiln.pipeline.result.Spool;
import dev.kiln.pipeline.scan.Scanner;
import dev.kiln.pipeline.scan.Sources;
import dev.kiln.pipeline.settings.Keys;
import dev.kiln.pipeline.settings.Project;
import dev.kiln.pipeline.settings.ProjectLoader;
import dev.kiln.pipeline.step.Bakers;
import dev.kiln.pipeline.step.Done;
import dev.kiln.pipeline.step.Planner;
import dev.kiln.pipeline.step.Step;
import dev.kiln.pipeline.step.StepRunner;
import dev.kiln.pipeline.step.Workers;
import dev.kiln.pipeline.write.Delivery;
import dev.kiln.pipeline.write.Packs;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One bake, from settings to packs: scan, plan, bake, link, write. */
final class Bake implements AutoCloseable {
    private final BakeRequest request;
    private final FileFacts facts;
    private final Progress progress;
    private final Diagnostics diagnostics = new Diagnostics();
    private final List<Baker> bakers = Bakers.of(Pipeline.loader());
    private final List<Done> steps = new ArrayList<>();
    private final Project project;
    private final Workers workers;
    private final Spool spool;
    private final CacheFolder cacheFolder;
    private final @Nullable StepCache cache;

    /** How far a bake believes its cache. When a file turns out stale, the bake starts again with less. */
    enum Trust {
        FULL,
        CHECKED,
        NONE
    }

    Bake(BakeRequest request, FileFacts facts, Trust trust, Progress progress) {
        this.request = request;
        this.facts = facts;
        this.progress = progress;
        this.project = loadSettings();
        this.workers = new Workers(request.jobs);
        this.spool = new Spool(project.packFile(""));
        this.cacheFolder = new CacheFolder(request.cacheFolder());
        this.cache = request.cached && trust != Trust.NONE ? openCache(trust) : null;
    }

    BakeResult run() {
        BakeResult.Outputs outputs = BakeResult.Outputs.NONE;
        try {
            if (!diagnostics.hasErrors()) {
                outputs = runStages();
            }
        } catch (WriteException e) {
            diagnostics.add(e.diagnostic());
        }
        int cached = (int) steps.stream().filter(Done::cached).count();
        List<Diagnostic> all = new ArrayList<>(diagnostics.list());
        // A cache in trouble never changes the pack, so not even a strict bake fails for it.
        all.addAll(cache == null ? List.of() : cache.warnings());
        return new BakeResult(isSound(), List.copyOf(all), steps.size() - cached, cached, outputs);
    }

    private BakeResult.Outputs runStages() {
        Delivery.checkPackPath(project.packFile(""));
        Sources sources = new Scanner(project, List.of(cacheFolder.path()), facts, diagnostics).scan();
        List<Step> plan = new Planner(project, bakers).plan(sources, diagnostics);
        StepRunner runner = new StepRunner(sources, spool, workers, caching(), progress);
        steps.addAll(runner.runAll(plan));
        steps.addAll(runner.runAll(Planner.groups(steps)));
        Linked linked = new Linker(project, sources, diagnostics).link(steps);
        JavaFolder java = new JavaFolder(project, linked, diagnostics);
        return isSound() || request.keepGoing && !plan.isEmpty() ? write(linked, java) : BakeResult.Outputs.NONE;
    }

    private BakeResult.Outputs write(Linked linked, JavaFolder java) {
        long size;
        try (Delivery delivery = new Delivery()) {
            size = new Packs(spool, workers).addTo(delivery, linked);
            java.addTo(delivery);
            delivery.commit().forEach(facts::made);
        }
        java.removeStale();
        return new BakeResult.Outputs(
                List.copyOf(linked.packs().keySet()),
                java.root(),
                linked.assets().size(),
                size);
    }

    /** Leaves the stamp by which the next bake may find nothing to do, and keeps the cache within its size. */
    void remember(Stamp stamp, BakeResult result) {
        if (cache == null || steps.isEmpty()) {
            return;
        }
        try {
            boolean repeatable = result.succeeded() && cache.warnings().isEmpty();
            stamp.save(facts, repeatable ? Optional.of(result.repeated()) : Optional.empty(), cacheFolder);
            cacheFolder.trim(project.get(Keys.CACHE_SIZE));
            CacheFolder.ignoreInGit(request.stateFolder());
        } catch (IOException onlyMakesTheNextBakeSlower) {
            return;
        }
    }

    @Override
    public void close() {
        workers.close();
        spool.close();
    }

    private boolean isSound() {
        return request.strict ? diagnostics.list().isEmpty() : !diagnostics.hasErrors();
    }

    private Project loadSettings() {
        Path file = request.settingsFile();
        ProjectLoader loader = new ProjectLoader(file, bakers, diagnostics);
        request.defaults.forEach(loader::addDefault);
        if (facts.stat(file).type() != Stat.Type.ABSENT || request.config != null) {
            loader.readFile();
        }
        if (!request.profile.isEmpty()) {
            loader.chooseProfile(request.profile);
        }
        request.overrides.forEach(loader::override);
        if (!request.sources.isEmpty()) {
            loader.overrideSources(request.sources);
        }
        if (request.output != null) {
            loader.overrideOutput(request.output);
        }
        return loader.project();
    }

    private StepCache openCache(Trust trust) {
        RemoteCache remote = project.get(Keys.CACHE_REMOTE)
                .map(url -> new RemoteCache(url, System.getenv()))
                .orElse(null);
        return new StepCache(cacheFolder, remote, project.get(Keys.CACHE_PUSH), trust == Trust.CHECKED);
    }

    private StepRunner.@Nullable Caching caching() {
        return cache == null ? null : new StepRunner.Caching(cache, CodeIdentity.of(Pipeline.loader(), facts));
    }
}
