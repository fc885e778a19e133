package dev.kiln.pipeline.engine;

import dev.kiln.pipeline.baker.Baker;
import dev.kiln.pipeline.diagnostic.Diagnostic;
import dev.kiln.pipeline.diagnostic.Progress;
import dev.kiln.pipeline.engine.BakeParameters.Mode;
import dev.kiln.pipeline.engine.Outcome.Outputs;
import dev.kiln.pipeline.engine.cache.CacheFolder;
import dev.kiln.pipeline.engine.cache.CodeIdentity;
import dev.kiln.pipeline.engine.cache.StepCache;
import dev.kiln.pipeline.engine.files.StatCache;
import dev.kiln.pipeline.engine.output.OutputKind;
import dev.kiln.pipeline.engine.result.Spool;
import dev.kiln.pipeline.engine.run.RecipeCache;
import dev.kiln.pipeline.engine.run.StepLog;
import dev.kiln.pipeline.engine.run.StepRunner;
import dev.kiln.pipeline.engine.run.StepServices;
import dev.kiln.pipeline.engine.run.UnbakedFiles;
import dev.kiln.pipeline.engine.run.Workers;
import dev.kiln.pipeline.engine.scan.Listings;
import dev.kiln.pipeline.engine.scan.Sources;
import dev.kiln.pipeline.engine.settings.BakeKeys;
import dev.kiln.pipeline.engine.step.BakeStep;
import dev.kiln.pipeline.engine.step.FinishedStep;
import dev.kiln.pipeline.engine.step.History;
import dev.kiln.pipeline.internal.diagnostic.Diagnostics;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The resources that a {@link Bake} needs once it has work to do: settings, bakers, threads, the spool and the cache.
 */
final class BakeSession implements AutoCloseable {
    /**
     * In a watch, old results pile up in the spool. It is started afresh once it has grown by this much since the first
     * bake.
     */
    private static final long SPOOL_SLACK = 1L << 30;

    /**
     * The largest source to warm a baker up with. A larger one may take seconds, which is more than warming up saves.
     */
    private static final int LARGEST_WARM_UP = 256 << 10;

    private final BakeParameters options;
    private final BakeState state;
    private final StateFile stateFile;
    private final Progress progress;
    private final CodeIdentity code;
    private final Workers workers;
    private final Publisher publisher;
    private final UnbakedFiles unbakedFiles = new UnbakedFiles();

    private @Nullable Configuration configuration;
    private @Nullable StepCache cache;
    private @Nullable Spool spool;
    private long spoolLimit = Long.MAX_VALUE;
    private RecipeCache recipes = new RecipeCache();
    private boolean warm;

    BakeSession(BakeParameters options, BakeState state, StateFile stateFile, Progress progress) {
        this.options = options;
        this.state = state;
        this.stateFile = stateFile;
        this.progress = progress;
        if (state.code == null) {
            state.classpath = new StatCache();
            state.code = options.cached() ? CodeIdentity.of(options.loader(), state.classpath) : CodeIdentity.NONE;
        }
        this.code = state.code;
        if (stateFile.isFromOtherCode(code)) {
            state.java.forget();
        }
        this.workers = new Workers(options.jobs());
        this.publisher = new Publisher(options, state);
    }

    /**
     * Returns the settings, and reads them again if their file has changed. After a change, every source is planned
     * again.
     */
    Configuration configure(Diagnostics diagnostics) {
        state.advanced = false;
        stateFile.discardDraft();
        cache = null;
        Path file = options.settings().file();
        if (configuration == null || !configuration.file().isCurrent()) {
            configuration = Configuration.load(options, state.inputs.get(file), code);
        }
        configuration.faults().forEach(diagnostics::add);
        if (!diagnostics.hasErrors()) {
            stateFile.readStages(state, code, configuration.planner());
            if (state.settings != configuration.file()) {
                state.listings = new Listings();
                state.inputs.startOver();
                state.settings = state.inputs.get(file);
            }
        }
        return configuration;
    }

    UnbakedFiles unbakedFiles() {
        return unbakedFiles;
    }

    StepServices services(Configuration settings, CacheTrust trust) {
        Path mainPack = settings.project().packFile("");
        if (options.mode() != Mode.SHARD) {
            OutputKind.PACK.check(mainPack);
        }
        boolean full = spool != null && spool.size() > spoolLimit;
        if (full || !trust.keepsResults()) {
            state.forgetResults();
            recipes = new RecipeCache();
        }
        if (spool == null || full || spool.isUnused()) {
            closeSpool();
            spool = new Spool(
                    options.mode() == Mode.SHARD ? options.cacheFolder().resolve("shard") : mainPack);
        }
        cache = options.cached() && trust != CacheTrust.NONE
                ? new StepCache(stateFile.cache(), settings.remote(), trust == CacheTrust.CHECKED)
                : null;
        return new StepServices(
                spool, workers, cache, recipes, cache != null || options.mode() == Mode.WATCH, progress);
    }

    StepLog newLog() {
        boolean codeChanged = stateFile.isFromOtherCode(code);
        String withoutHistory = !options.cached()
                ? "the cache is off"
                : codeChanged ? "Kiln's code changed" : "it is not in the cache, and no earlier bake is on record";
        return new StepLog(options.explain() ? withoutHistory : null, codeChanged);
    }

    Publisher publisher() {
        return publisher;
    }

    /** As a watch starts, runs each baker on a small file, so that the first edit does not wait for libraries to load. */
    void warmUp(Sources sources, StepServices services, List<FinishedStep> singles) {
        if (options.mode() != Mode.WATCH || warm) {
            return;
        }
        warm = true;
        Map<Baker, BakeStep> smallest = new HashMap<>();
        for (FinishedStep finished : singles) {
            BakeStep step = finished.step();
            if (step.source().size() <= LARGEST_WARM_UP) {
                smallest.merge(
                        step.baker(),
                        step,
                        (one, other) -> one.source().size() <= other.source().size() ? one : other);
            }
        }
        StepServices uncached = new StepServices(services.spool(), workers, null, new RecipeCache(), false, progress);
        new StepRunner(sources, uncached, new StepLog(null, false))
                .run(List.copyOf(smallest.values()), History.empty());
    }

    /** Runs the write stage, while another thread drafts the state file. */
    Outputs besideDraftingState(Supplier<Outputs> write) {
        Configuration settings = configuration;
        return settings != null && canKeepState() && !state.history.isEmpty()
                ? workers.beside(() -> stateFile.draft(state, code, settings.file()), write)
                : write.get();
    }

    /** The state refers to results by their cache entries, so it needs them all to be stored. */
    private boolean canKeepState() {
        return options.mode() == Mode.PACKS && state.advanced && cache != null && cache.storedAll();
    }

    /** Keeps the state for the next bake, and the cache within its size. */
    void finish(Outcome outcome) {
        state.inputs.dropUnused();
        if (spool != null && spoolLimit == Long.MAX_VALUE) {
            spoolLimit = spool.size() + SPOOL_SLACK;
        }
        if (cache == null || configuration == null) {
            return;
        }
        CacheFolder folder = stateFile.cache();
        if (CacheFolder.isDueForMarking(state.markedUsed)) {
            state.history.cacheKeys().forEach(folder::markUsed);
            state.markedUsed = System.currentTimeMillis();
        }
        // A bake that is run in the wrong folder fails with no steps, and must leave no cache behind there.
        if (canKeepState() && (outcome.succeeded() || !state.history.isEmpty())) {
            stateFile.draft(state, code, configuration.file());
            stateFile.commit(state, outcome);
        }
        stateFile.discardDraft();
        try {
            folder.trim(configuration.project().get(BakeKeys.CACHE_SIZE), state.history::cacheKeys);
            CacheFolder.ignoreInGit(options.settings().file().resolveSibling(".kiln"));
        } catch (IOException reportedByTheSteps) {
            // A cache that cannot be written has already warned of it.
        }
    }

    /** Adds the cache's warnings. A cache failure never changes the pack, so they do not fail even a strict bake. */
    Outcome withCacheWarnings(Outcome outcome) {
        List<Diagnostic> all = new ArrayList<>(outcome.diagnostics());
        all.addAll(cache == null ? List.of() : cache.warnings());
        return outcome.with(all);
    }

    @Override
    public void close() {
        workers.close();
        closeSpool();
    }

    private void closeSpool() {
        spoolLimit = Long.MAX_VALUE;
        if (spool != null) {
            spool.close();
        }
    }
}
