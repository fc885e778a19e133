package dev.kiln.pipeline;

import dev.kiln.pipeline.baker.Baker;
import dev.kiln.pipeline.diagnostic.Diagnostic;
import dev.kiln.pipeline.diagnostic.Diagnostics;
import dev.kiln.pipeline.diagnostic.Progress;
import dev.kiln.pipeline.engine.cache.CacheFolder;
import dev.kiln.pipeline.engine.cache.RemoteCache;
import dev.kiln.pipeline.engine.cache.StepCache;
import dev.kiln.pipeline.engine.files.FileFacts;
import dev.kiln.pipeline.engine.files.Hash;
import dev.kiln.pipeline.engine.result.Spool;
import dev.kiln.pipeline.engine.scan.Scanner;
import dev.kiln.pipeline.engine.scan.Sources;
import dev.kiln.pipeline.engine.settings.Keys;
import dev.kiln.pipeline.engine.settings.Project;
import dev.kiln.pipeline.engine.step.Bakers;
import dev.kiln.pipeline.engine.step.Planner;
import dev.kiln.pipeline.engine.step.Recipes;
import dev.kiln.pipeline.engine.step.StepRunner;
import dev.kiln.pipeline.engine.step.Workers;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A request made ready for the stages: its settings, bakers, threads and cache. */
final class Workshop implements AutoCloseable {
    final FileFacts facts;
    final Diagnostics diagnostics = new Diagnostics();
    final Project project;
    final Planner planner;
    final Workers workers;
    final CacheFolder cacheFolder;
    private final BakeRequest request;
    private final @Nullable StepCache cache;

    /** How far a bake believes its cache. When a file turns out stale, the bake starts again with less. */
    enum Trust {
        FULL,
        CHECKED,
        NONE
    }

    Workshop(BakeRequest request, FileFacts facts, Trust trust) {
        List<Baker> bakers = Bakers.of(Pipeline.loader());
        this.request = request;
        this.facts = facts;
        this.project = request.settings(bakers, facts, diagnostics);
        this.planner = new Planner(project, bakers);
        this.workers = new Workers(request.jobs);
        this.cacheFolder = new CacheFolder(request.cacheFolder());
        this.cache = request.cached && trust != Trust.NONE ? openCache(trust) : null;
    }

    Sources scan() {
        return new Scanner(project, List.of(cacheFolder.path()), facts, diagnostics).scan();
    }

    /** @param code the identity of the bakers' code, which is worked out only if there is a cache */
    StepRunner runner(Sources sources, Spool spool, Supplier<Hash> code, Recipes recipes, Progress progress) {
        return new StepRunner(
                sources,
                spool,
                workers,
                cache == null ? null : new StepRunner.Caching(cache, code.get()),
                recipes,
                progress);
    }

    /** Whether a bake with these diagnostics succeeds. */
    boolean accepts(Diagnostics found) {
        return request.strict ? found.list().isEmpty() : !found.hasErrors();
    }

    /** A cache in trouble never changes the pack, so its warnings fail not even a strict bake. */
    BakeResult result(Diagnostics found, int baked, int cached, BakeResult.Outputs outputs) {
        List<Diagnostic> all = new ArrayList<>(found.list());
        all.addAll(cache == null ? List.of() : cache.warnings());
        return new BakeResult(accepts(found), List.copyOf(all), baked, cached, outputs);
    }

    /** Whether there is a cache, and it has given no trouble. */
    boolean hasSoundCache() {
        return cache != null && cache.warnings().isEmpty();
    }

    /** Keeps the cache within its size. Returns false if it cannot be written, which its steps have reported. */
    boolean tidyCache() {
        try {
            if (cache != null) {
                cacheFolder.trim(project.get(Keys.CACHE_SIZE));
                CacheFolder.ignoreInGit(request.stateFolder());
            }
            return true;
        } catch (IOException e) {
            return false;
        }
    }

    @Override
    public void close() {
        workers.close();
    }

    private StepCache openCache(Trust trust) {
        Duration patience = Duration.ofMillis(Math.round(project.get(Keys.CACHE_PATIENCE) * 1000));
        RemoteCache remote = project.get(Keys.CACHE_REMOTE)
                .map(url -> new RemoteCache(url, project.get(Keys.CACHE_PUSH), patience, System.getenv()))
                .orElse(null);
        return new StepCache(cacheFolder, remote, trust == Trust.CHECKED);
    }
}
