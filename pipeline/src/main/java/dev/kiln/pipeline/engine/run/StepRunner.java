package dev.kiln.pipeline.engine.run;

import dev.kiln.lwjgl.Natives;
import dev.kiln.pipeline.baker.BakeException;
import dev.kiln.pipeline.engine.bytes.Hash;
import dev.kiln.pipeline.engine.cache.StepCache;
import dev.kiln.pipeline.engine.files.StaleInputException;
import dev.kiln.pipeline.engine.output.WriteException;
import dev.kiln.pipeline.engine.result.StepResult;
import dev.kiln.pipeline.engine.scan.ScannedFile;
import dev.kiln.pipeline.engine.scan.Sources;
import dev.kiln.pipeline.engine.step.BakeStep;
import dev.kiln.pipeline.engine.step.FinishedStep;
import dev.kiln.pipeline.engine.step.History;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Runs steps. A result comes from the last bake if it is still valid, or else from the cache, or else from the baker.
 */
public final class StepRunner {
    private final Sources sources;
    private final StepServices services;
    private final StepLog log;
    private final Watchdog watchdog = new Watchdog();

    public StepRunner(Sources sources, StepServices services, StepLog log) {
        this.sources = sources;
        this.services = services;
        this.log = log;
    }

    /**
     * Returns the results in the order of the steps. Large sources start first, so that none is left running alone at
     * the end.
     */
    public List<FinishedStep> run(List<BakeStep> steps, History history) {
        FinishedStep[] results = new FinishedStep[steps.size()];
        long[] due = new long[steps.size()];
        int count = 0;
        for (int i = 0; i < results.length; i++) {
            BakeStep step = steps.get(i);
            FinishedStep last = history.find(step);
            // The planner hands out the same step for as long as its file and the settings stay the same.
            if (last != null && last.step() == step && last.key() != null && last.answers() == null) {
                results[i] = last;
            } else {
                due[count++] = -Math.min(step.source().size(), Integer.MAX_VALUE) << Integer.SIZE | i;
            }
        }
        Arrays.sort(due, 0, count);
        services.progress().planned(count);
        services.workers()
                .map(
                        count,
                        turn -> results[(int) due[turn]] = run(steps.get((int) due[turn]), history),
                        watchdog::tick);
        return Arrays.asList(results);
    }

    private FinishedStep run(BakeStep step, History history) {
        Lookups lookups = new Lookups(sources, step.folders());
        try {
            Hash key = services.tracksInputs() ? step.key() : null;
            Optional<FinishedStep> known = key == null
                    ? Optional.empty()
                    : stillHolding(history.find(step), step, key, lookups).or(() -> cached(step, key, lookups));
            return known.orElseGet(() -> bake(step, key, lookups, history));
        } catch (BakeException unreadable) {
            StepContext context = new StepContext(step, lookups, services, () -> {});
            report(unreadable, step, context);
            FinishedStep failed = new FinishedStep(step, context.result(), null, null);
            log.ran(failed, history, List.of(), 0);
            log.unreadable();
            return failed;
        } finally {
            services.progress().finished(step.name());
        }
    }

    private static Optional<FinishedStep> stillHolding(
            @Nullable FinishedStep last, BakeStep step, Hash key, Lookups lookups) {
        return last != null
                        && Objects.equals(last.key(), key)
                        && last.step().source().equals(step.source())
                        && Objects.equals(last.answers(), answers(last.result(), lookups))
                ? Optional.of(new FinishedStep(step, last.result(), key, last.answers()))
                : Optional.empty();
    }

    private Optional<FinishedStep> cached(BakeStep step, Hash key, Lookups lookups) {
        StepCache cache = services.cache();
        Optional<StepResult> found = cache == null ? Optional.empty() : cache.find(slot(step, key), lookups::hash);
        found.ifPresent(result -> log.found());
        return found.map(result -> new FinishedStep(step, result, key, answers(result, lookups)));
    }

    private FinishedStep bake(BakeStep step, @Nullable Hash key, Lookups lookups, History history) {
        long start = System.nanoTime();
        StepContext context = call(step, lookups);
        StepResult result = context.result();
        FinishedStep finished = new FinishedStep(step, result, key, key == null ? null : answers(result, lookups));
        if (key != null) {
            // A file saved between its hashing and its reading would put new results under the old key.
            step.inputs().stream()
                    .map(BakeStep.Single::source)
                    .filter(source -> source.wasReadSince(start))
                    .forEach(StepRunner::checkUnchanged);
            context.found().forEach(StepRunner::checkUnchanged);
            StepCache cache = services.cache();
            if (cache != null && !result.failed()) {
                cache.keep(slot(step, key), result, finished.answers());
            }
        }
        log.ran(finished, history, context.found(), System.nanoTime() - start);
        return finished;
    }

    private StepContext call(BakeStep step, Lookups lookups) {
        services.progress().started(step.name());
        Natives.prepare();
        Watchdog.Timer timer = watchdog.start(step);
        StepContext context = new StepContext(step, lookups, services, timer::reset);
        try (timer) {
            step.run(context);
        } catch (StaleInputException | WriteException endsTheBake) {
            throw endsTheBake;
        } catch (BakeException e) {
            report(e, step, context);
        } catch (OutOfMemoryError e) {
            context.error(
                    step.source().whole(),
                    "there is not enough memory to bake '" + step.name() + "'",
                    "give the JVM more with -Xmx, or bake with fewer jobs");
        } catch (RuntimeException | LinkageError | StackOverflowError | AssertionError e) {
            StackTraceElement[] trace = e.getStackTrace();
            context.error(
                    step.source().whole(),
                    "the " + step.baker().kind() + " baker broke down: " + e
                            + (trace.length > 0 ? " in " + origin(trace) : ""),
                    "please report this to the baker's authors with the file; kind = \"raw\" packs it as it is");
        }
        return context;
    }

    private static @Nullable Hash answers(StepResult result, Lookups lookups) {
        return result.queries().isEmpty() ? null : lookups.hash(result.queries());
    }

    private static StepCache.Slot slot(BakeStep step, Hash key) {
        return new StepCache.Slot(key, step.name(), step.source().file());
    }

    private static StackTraceElement origin(StackTraceElement[] trace) {
        return Arrays.stream(trace)
                .filter(frame -> frame.getModuleName() == null)
                .findFirst()
                .orElse(trace[0]);
    }

    private static void report(BakeException fault, BakeStep step, StepContext context) {
        context.error(fault.location().orElse(step.source().whole()), fault.problem(), fault.remedy());
    }

    private static void checkUnchanged(ScannedFile source) {
        if (!source.file().isUnchanged()) {
            throw new StaleInputException(source.path());
        }
    }
}
