package dev.kiln.pipeline;

import dev.kiln.pipeline.diagnostic.Diagnostic;
import dev.kiln.pipeline.diagnostic.Progress;
import dev.kiln.pipeline.engine.cache.CodeIdentity;
import dev.kiln.pipeline.engine.files.FileFacts;
import dev.kiln.pipeline.engine.files.Hash;
import dev.kiln.pipeline.engine.files.StaleInputException;
import dev.kiln.pipeline.engine.files.WriteException;
import dev.kiln.pipeline.engine.result.Spool;
import dev.kiln.pipeline.engine.step.StepTimeoutException;
import dev.kiln.pipeline.engine.watch.Changes;
import dev.kiln.pipeline.engine.watch.FileWatcher;
import dev.kiln.pipeline.engine.watch.LastGood;
import dev.kiln.pipeline.engine.watch.LivePacks;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.ObjLongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Bakes whatever is saved, until it is stopped. A pack that exists is never replaced: all that differs from it goes
 * into a side pack, named like it plus {@code .live}, which a game in development mode reads.
 */
public final class Watch {
    /** Results pile up in the spool. Past this much more than a whole bake's, it is started afresh. */
    private static final long SPOOL_SLACK = 1L << 30;

    private final BakeRequest request;
    private final Progress progress;
    private final LivePacks packs = new LivePacks();
    private final LastGood lastGood = new LastGood();
    private final Hash code = CodeIdentity.of(Pipeline.loader(), new FileFacts());
    private FileFacts facts = new FileFacts();
    private @Nullable Workshop shop;
    private @Nullable LiveBake bake;
    private @Nullable Spool spool;
    private long spoolLimit;
    private volatile boolean stopped;

    /** A watch over what {@code request} bakes, which tells {@code progress} of each step. */
    public Watch(BakeRequest request, Progress progress) {
        this.request = request;
        this.progress = progress;
    }

    /**
     * Watches on this thread until {@link #stop}.
     *
     * @param listener gets the result of the first bake and of each change, with the milliseconds that it took
     */
    public void run(ObjLongConsumer<BakeResult> listener) throws IOException, InterruptedException {
        try (FileWatcher lookout = new FileWatcher()) {
            for (Changes changes = Changes.EVERYTHING; !stopped; changes = lookout.await(facts)) {
                if (!changes.isEmpty() || packs.lostABase()) {
                    long start = System.nanoTime();
                    BakeResult result = respond(changes);
                    listener.accept(result, (System.nanoTime() - start) / 1_000_000);
                }
            }
        } finally {
            closeShop();
            closeSpool();
        }
    }

    /** Makes {@link #run} return once the bake in hand is over. Any thread may call. */
    public void stop() {
        stopped = true;
    }

    private BakeResult respond(Changes changes) {
        Path stale = request.folder;
        for (Workshop.Trust trust : Workshop.Trust.values()) {
            try {
                BakeResult result = bake != null && canFollow(changes) && bake.follow(changes.edited())
                        ? bake.publish(packs, lastGood)
                        : startOver(trust);
                if (shop != null) {
                    shop.tidyCache();
                }
                return result;
            } catch (StaleInputException e) {
                stale = e.file();
                bake = null;
                if (trust != Workshop.Trust.FULL) {
                    lastGood.forget();
                }
            } catch (StepTimeoutException e) {
                stop();
                return failure(List.of(e.diagnostic()));
            } catch (WriteException e) {
                bake = null;
                return failure(List.of(e.diagnostic()));
            }
        }
        return Pipeline.restless(stale);
    }

    private boolean canFollow(Changes changes) {
        return !changes.reshaped()
                && !changes.edited().contains(request.settingsFile())
                && spool != null
                && spool.size() <= spoolLimit;
    }

    private BakeResult startOver(Workshop.Trust trust) {
        boolean first = shop == null;
        closeShop();
        facts = first ? Pipeline.stampOf(request).nextFacts() : facts.next();
        Workshop opened = new Workshop(request, facts, trust);
        shop = opened;
        if (opened.diagnostics.hasErrors()) {
            return failure(opened.diagnostics.list());
        }
        if (spool != null && spool.size() > spoolLimit) {
            closeSpool();
        }
        boolean fresh = spool == null;
        Spool current = spool != null ? spool : new Spool(opened.project.packFile(""));
        spool = current;
        LiveBake started = new LiveBake(opened, current, () -> code, progress);
        BakeResult result = started.publish(packs, lastGood);
        if (fresh) {
            started.warmUp(progress);
            spoolLimit = current.size() + SPOOL_SLACK;
        }
        bake = started;
        return result;
    }

    private static BakeResult failure(List<Diagnostic> diagnostics) {
        return new BakeResult(false, diagnostics, 0, 0, BakeResult.Outputs.NONE);
    }

    private void closeShop() {
        bake = null;
        if (shop != null) {
            shop.close();
        }
    }

    private void closeSpool() {
        lastGood.forget();
        if (spool != null) {
            spool.close();
            spool = null;
        }
    }
}
