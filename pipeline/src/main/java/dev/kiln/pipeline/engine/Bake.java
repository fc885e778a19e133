package dev.kiln.pipeline.engine;

import dev.kiln.pipeline.diagnostic.Progress;
import dev.kiln.pipeline.engine.BakeParameters.Mode;
import dev.kiln.pipeline.engine.Outcome.Failure;
import dev.kiln.pipeline.engine.Outcome.Outputs;
import dev.kiln.pipeline.engine.files.StaleInputException;
import dev.kiln.pipeline.engine.files.StatCache;
import dev.kiln.pipeline.engine.link.Linked;
import dev.kiln.pipeline.engine.link.ResultLinker;
import dev.kiln.pipeline.engine.output.WriteException;
import dev.kiln.pipeline.engine.run.ImportRunner;
import dev.kiln.pipeline.engine.run.StepLog;
import dev.kiln.pipeline.engine.run.StepRunner;
import dev.kiln.pipeline.engine.run.StepServices;
import dev.kiln.pipeline.engine.run.StepTimeoutException;
import dev.kiln.pipeline.engine.run.UnbakedFiles;
import dev.kiln.pipeline.engine.scan.Scanner;
import dev.kiln.pipeline.engine.scan.Sources;
import dev.kiln.pipeline.engine.settings.Project;
import dev.kiln.pipeline.engine.step.BakeStep;
import dev.kiln.pipeline.engine.step.FinishedStep;
import dev.kiln.pipeline.engine.step.History;
import dev.kiln.pipeline.engine.step.Planner;
import dev.kiln.pipeline.engine.step.Shard;
import dev.kiln.pipeline.engine.write.Packs;
import dev.kiln.pipeline.internal.diagnostic.Diagnostics;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The bake: scan, plan, bake, link, write. Each {@link #update} starts from the {@link BakeState} that the last one
 * left, and each stage redoes only what a change has touched. A clean bake starts from an empty state, {@code kiln
 * bake} from the state file in the cache, and {@code kiln watch} keeps the state in memory and updates it again and
 * again.
 */
public final class Bake implements AutoCloseable {
    private final BakeParameters options;
    private final Progress progress;
    private final BakeState state = new BakeState();
    private final StateFile stateFile;
    private @Nullable BakeSession session;

    /** Reads the last bake's state, and checks every file in it for changes. */
    public Bake(BakeParameters options, Progress progress) {
        this.options = options;
        this.progress = progress;
        this.stateFile = new StateFile(options);
        stateFile.readFiles(state);
        state.refresh(options.jobs());
    }

    /**
     * Returns the files that the bake has read or looked for. A watch reports changes to this cache between updates.
     */
    public StatCache inputs() {
        return state.inputs;
    }

    /** Whether another bake has replaced a pack that this watch writes a side pack for. */
    public boolean isBaseReplaced() {
        return session != null && session.publisher().isBaseReplaced();
    }

    /** Brings the outputs up to date. */
    public Outcome update() {
        Outcome last = state.outcome;
        if (last != null && options.mode() == Mode.PACKS) {
            // No file has changed, so no settings are parsed and no baker is loaded.
            stateFile.clearLeftovers(last);
            return last;
        }
        if (session == null) {
            session = new BakeSession(options, state, stateFile, progress);
        }
        Outcome outcome = retrying(session);
        session.finish(outcome);
        return session.withCacheWarnings(outcome);
    }

    /** Tries again if a source is saved while it is baked, or if a cache file turns out to be lost or damaged. */
    private Outcome retrying(BakeSession current) {
        for (CacheTrust trust = CacheTrust.FULL; ; ) {
            Diagnostics diagnostics = new Diagnostics();
            try {
                return runStages(current, trust, diagnostics);
            } catch (StaleInputException stale) {
                trust = trust.after(state.inputs.forget(stale.file()));
                if (trust == null) {
                    return Outcome.keptChanging(stale.file());
                }
                state.inputs.refreshAll(options.jobs());
            } catch (WriteException e) {
                return Outcome.stopped(diagnostics, e.diagnostic(), Failure.TRANSIENT);
            } catch (StepTimeoutException e) {
                return Outcome.stopped(diagnostics, e.diagnostic(), Failure.FATAL);
            } catch (OutOfMemoryError e) {
                state.forgetResults();
                return Outcome.outOfMemory(options.settings().file());
            }
        }
    }

    private Outcome runStages(BakeSession current, CacheTrust trust, Diagnostics diagnostics) {
        Stopwatch stages = new Stopwatch();
        Configuration settings = current.configure(diagnostics);
        if (diagnostics.hasErrors()) {
            return Outcome.refused(diagnostics);
        }
        Project project = settings.project();
        StepServices services = current.services(settings, trust);
        StepLog log = current.newLog();
        stages.lap("settings");

        Scanner scanner = new Scanner(project, List.of(options.cacheFolder()), state.inputs, diagnostics);
        Sources sources = scanner.scan(state.listings);
        state.listings = scanner.listings();
        stages.lap("scan");

        List<BakeStep> plan = settings.planner().plan(sources, state.history, diagnostics);
        boolean planned = !diagnostics.hasErrors();
        stages.lap("plan");

        StepRunner runner = new StepRunner(sources, services, log);
        Shard shard = options.shard();
        List<FinishedStep> singles = new ImportRunner(runner, state.history).run(plan, shard);
        List<BakeStep> groups = shard == null ? Planner.groups(singles) : Shard.whole(Planner.groups(singles));
        History steps = new History(singles, runner.run(groups, state.history));
        String hint = UnbakedFiles.hint(singles, state.history, settings.planner());
        state.advance(steps);
        stages.lap("bake");

        if (shard != null) {
            steps.all().forEach(new ResultLinker(project, sources, diagnostics)::reportFindings);
            new Packs(services).deflateAhead(steps.all());
            return Outcome.of(options.accepts(diagnostics), diagnostics, steps, log, Outputs.NONE, stages);
        }

        Linked linked = new ResultLinker(project, sources, diagnostics).link(steps.all());
        current.unbakedFiles().reportUnusedShaders(sources, steps, diagnostics);
        stages.lap("link");

        Publisher publisher = current.publisher();
        Outputs outputs = Outputs.NONE;
        if (options.mode() == Mode.PACKS) {
            outputs = current.besideDraftingState(
                    () -> publisher.writePacks(project, linked, services, diagnostics, !steps.isEmpty()));
        } else if (options.accepts(diagnostics)) {
            outputs = publisher.writeSidePacks(project, linked, services, diagnostics);
            state.lastGood = steps;
        } else if (planned && !linked.failedSources().isEmpty() && !state.lastGood.isEmpty()) {
            History good = withLastGood(singles, linked.failedSources(), runner);
            Diagnostics remaining = new Diagnostics();
            Linked sound = new ResultLinker(project, sources, remaining).link(good.all());
            if (!remaining.hasErrors()) {
                outputs = publisher.writeSidePacks(project, sound, services, diagnostics);
                state.lastGood = good;
            }
        }
        stages.lap("write");
        current.warmUp(sources, services, singles);
        return Outcome.of(options.accepts(diagnostics), diagnostics, steps, log, outputs, stages)
                .withHint(hint);
    }

    /** In a watch, a broken file keeps its last good version, so that it does not block other edits. */
    private History withLastGood(List<FinishedStep> singles, Set<String> failed, StepRunner runner) {
        List<FinishedStep> usable = state.lastGood.withFallbacks(singles, failed);
        return new History(usable, runner.run(Planner.groups(usable), state.lastGood));
    }

    @Override
    public void close() {
        stateFile.close();
        if (session != null) {
            session.close();
        }
    }
}
