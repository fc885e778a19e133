package dev.kiln.pipeline.engine.step;

import dev.kiln.lwjgl.Natives;
import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.diagnostic.Progress;
import dev.kiln.pipeline.engine.cache.StepCache;
import dev.kiln.pipeline.engine.files.Hash;
import dev.kiln.pipeline.engine.files.StaleInputException;
import dev.kiln.pipeline.engine.files.WriteException;
import dev.kiln.pipeline.engine.result.Spool;
import dev.kiln.pipeline.engine.result.StepResult;
import dev.kiln.pipeline.engine.result.StepResult.Query;
import dev.kiln.pipeline.engine.scan.Source;
import dev.kiln.pipeline.engine.scan.Sources;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Gets each step its result, from the cache or from its baker. */
public final class StepRunner {
    private final Sources sources;
    private final Spool spool;
    private final Workers workers;
    private final @Nullable Caching caching;
    private final Recipes recipes;
    private final Progress progress;
    private final Watchdog watchdog = new Watchdog();
    private final Queue<Runnable> unkept = new ConcurrentLinkedQueue<>();

    /** @param code the identity of the bakers' code */
    public record Caching(StepCache cache, Hash code) {}

    public StepRunner(
            Sources sources,
            Spool spool,
            Workers workers,
            @Nullable Caching caching,
            Recipes recipes,
            Progress progress) {
        this.sources = sources;
        this.spool = spool;
        this.workers = workers;
        this.caching = caching;
        this.recipes = recipes;
        this.progress = progress;
    }

    /** Results come in the order of the steps. Large sources start first, so that none is left to run alone. */
    public List<FinishedStep> runAll(List<Step> steps) {
        progress.planned(steps.size());
        long[] sizes = steps.stream().mapToLong(step -> step.source().size()).toArray();
        List<Integer> order = IntStream.range(0, sizes.length)
                .boxed()
                .sorted(Comparator.comparingLong(i -> -sizes[i]))
                .toList();
        FinishedStep[] done = new FinishedStep[sizes.length];
        workers.map(sizes.length, turn -> done[order.get(turn)] = run(steps.get(order.get(turn))), watchdog::tick);
        return Arrays.asList(done);
    }

    /** Caches the results of the groups that have run. They are large and come last, so a pack need not wait for this. */
    public void keepGroups() {
        for (Runnable keep; (keep = unkept.poll()) != null; ) {
            keep.run();
        }
    }

    /** Whether a finished step read any of {@code files}. */
    public boolean hasRead(FinishedStep done, Set<Path> files) {
        for (Step.Single input : done.step().inputs()) {
            if (files.contains(input.source().path())) {
                return true;
            }
        }
        List<Query> queries = done.result().queries();
        return !queries.isEmpty() && new Lookups(sources, done.step().folders()).findsAny(queries, files);
    }

    private FinishedStep run(Step step) {
        Lookups lookups = new Lookups(sources, step.folders());
        StepContext recorder = new StepContext(step, lookups, spool, workers, recipes, caching != null);
        try {
            return caching == null
                    ? new FinishedStep(step, call(step, recorder), false)
                    : throughCache(caching, step, lookups, recorder);
        } catch (BakeException unreadable) {
            report(unreadable, step, recorder);
            return new FinishedStep(step, recorder.result(), false);
        } finally {
            progress.finished(step.name());
        }
    }

    private FinishedStep throughCache(Caching caching, Step step, Lookups lookups, StepContext recorder) {
        Hash.Builder key =
                Hash.builder().add(caching.code()).add(step.baker().getClass().getName());
        step.describe(key);
        StepCache.Slot slot = new StepCache.Slot(key.build(), step.source().path(), lookups::hash);
        Optional<StepResult> cached = caching.cache().find(slot);
        if (cached.isPresent()) {
            return new FinishedStep(step, cached.get(), true);
        }
        StepResult result = call(step, recorder);
        // A file saved between its hashing and its reading would put new results under the old key.
        step.inputs().forEach(input -> checkUnchanged(input.source()));
        recorder.found().forEach(StepRunner::checkUnchanged);
        if (!result.failed() && step instanceof Step.Group) {
            unkept.add(() -> caching.cache().keep(slot, result));
        } else if (!result.failed()) {
            caching.cache().keep(slot, result);
        }
        return new FinishedStep(step, result, false);
    }

    private StepResult call(Step step, StepContext recorder) {
        progress.started(step.name());
        Natives.prepare();
        try (Watchdog.Timer timer = watchdog.start(step)) {
            recorder.onProgress(timer::reset);
            step.run(recorder);
        } catch (StaleInputException | WriteException endsTheBake) {
            throw endsTheBake;
        } catch (BakeException e) {
            report(e, step, recorder);
        } catch (OutOfMemoryError e) {
            recorder.error(
                    step.source().whole(),
                    "there is not enough memory to bake '" + step.name() + "'",
                    "give the JVM more with -Xmx, or bake with fewer jobs");
        } catch (RuntimeException | LinkageError | StackOverflowError | AssertionError e) {
            StackTraceElement[] trace = e.getStackTrace();
            recorder.error(
                    step.source().whole(),
                    "the " + step.baker().kind() + " baker broke down: " + e
                            + (trace.length > 0 ? " in " + origin(trace) : ""),
                    "please report this to the baker's authors with the file; kind = \"raw\" packs it as it is");
        }
        return recorder.result();
    }

    private static StackTraceElement origin(StackTraceElement[] trace) {
        return Arrays.stream(trace)
                .filter(frame -> frame.getModuleName() == null)
                .findFirst()
                .orElse(trace[0]);
    }

    private static void report(BakeException fault, Step step, StepContext recorder) {
        recorder.error(fault.location().orElse(step.source().whole()), fault.problem(), fault.remedy());
    }

    private static void checkUnchanged(Source source) {
        if (!source.isUnchanged()) {
            throw new StaleInputException(source.path());
        }
    }
}
