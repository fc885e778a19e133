package dev.kiln.pipeline;

import dev.kiln.pipeline.diagnostic.Diagnostic;
import dev.kiln.pipeline.diagnostic.Progress;
import dev.kiln.pipeline.engine.Bake;
import dev.kiln.pipeline.engine.BakeParameters;
import dev.kiln.pipeline.engine.BakeParameters.Mode;
import dev.kiln.pipeline.engine.Outcome;
import dev.kiln.pipeline.engine.Outcome.Failure;
import dev.kiln.pipeline.engine.watch.FileWatcher;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.ObjLongConsumer;

/**
 * Bakes whatever is saved, until it is stopped. A pack that exists is never replaced: all that differs from it goes
 * into a side pack, named like it plus {@code .live}, which a game in development mode reads.
 */
public final class Watch {
    /** An update that could not read or write a file is retried after a pause, which doubles between these limits. */
    private static final long FIRST_PAUSE_MILLIS = 200;

    private static final long LONGEST_PAUSE_MILLIS = 5000;

    private final BakeParameters options;
    private final Progress progress;
    private volatile boolean stopped;

    /** Makes a watch over what {@code request} bakes. It reports each step to {@code progress}. */
    public Watch(BakeRequest request, Progress progress) {
        this.options = request.options(Mode.WATCH);
        this.progress = progress;
    }

    /**
     * Watches on this thread until {@link #stop} is called, a step times out, or the memory runs out.
     *
     * @param listener gets the result of the first bake and of each change, with the milliseconds that it took. A
     *     warning is not repeated until its file changes
     */
    public void run(ObjLongConsumer<BakeResult> listener) throws IOException, InterruptedException {
        long start = System.nanoTime();
        try (Bake bake = new Bake(options, progress);
                FileWatcher watcher = new FileWatcher(bake.inputs())) {
            Outcome last = bake.update();
            listener.accept(new BakeResult(last), millisSince(start));
            watcher.watchKnownFolders();
            long pause = FIRST_PAUSE_MILLIS;
            for (long ended = System.nanoTime(); !stopped && last.failure() != Failure.FATAL; ) {
                Set<Path> changed = watcher.await();
                boolean again = last.failure() == Failure.TRANSIENT && millisSince(ended) >= pause;
                if (bake.isBaseReplaced() || again || !changed.isEmpty()) {
                    start = System.nanoTime();
                    Outcome outcome = bake.update();
                    if (isWorthReporting(outcome, last, changed)) {
                        listener.accept(new BakeResult(withoutRepeats(outcome, last, changed)), millisSince(start));
                    }
                    watcher.watchKnownFolders();
                    last = outcome;
                    pause = changed.isEmpty() ? Math.min(2 * pause, LONGEST_PAUSE_MILLIS) : FIRST_PAUSE_MILLIS;
                    ended = System.nanoTime();
                }
            }
        }
    }

    /** Makes {@link #run} return once the current bake is over. Any thread may call this. */
    public void stop() {
        stopped = true;
    }

    /**
     * Whether to report an update. One that only saw an editor's temporary files is not reported, nor is a retry that
     * fails as before.
     */
    private static boolean isWorthReporting(Outcome outcome, Outcome last, Set<Path> changed) {
        return !changed.isEmpty() && outcome.work().baked() + outcome.work().fetched() > 0
                || !outcome.diagnostics().equals(last.diagnostics())
                || !outcome.outputs().equals(last.outputs());
    }

    /**
     * Drops warnings that were already reported. A strict watch keeps them, since there they block edits as errors do.
     */
    private Outcome withoutRepeats(Outcome outcome, Outcome last, Set<Path> changed) {
        Set<Diagnostic> reported = new HashSet<>(options.strict() ? List.of() : last.diagnostics());
        return outcome.with(outcome.diagnostics().stream()
                .filter(each -> each.isError() || !reported.contains(each) || changed.contains(each.file()))
                .toList());
    }

    private static long millisSince(long nanoTime) {
        return TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - nanoTime);
    }
}
