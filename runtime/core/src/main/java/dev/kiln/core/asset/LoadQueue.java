package dev.kiln.core.asset;

import dev.kiln.pack.Entry;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Loading in the background: the disk is waited for on another thread, and the GPU is fed a little each frame. */
final class LoadQueue implements AutoCloseable {
    private static final int PAGE_BYTES = 4096;

    private final Queue<Job<?>> jobs = new ArrayDeque<>();
    private final ExecutorService reader = Executors.newSingleThreadExecutor(task -> {
        Thread thread = new Thread(task, "kiln-assets");
        thread.setDaemon(true);
        return thread;
    });

    /** Keeps the reads of {@link #touch} from being optimised away. */
    private volatile int touched;

    private record Job<T>(Asset<T> asset, Entry entry, CompletableFuture<T> view) {
        void complete() {
            try {
                // Neither the view nor the damage of an entry that was swapped out meanwhile counts.
                if (entry == asset.entry()) {
                    asset.offer(view.join());
                }
                asset.prepare(true);
            } catch (CompletionException e) {
                asset.fail(e.getCause() instanceof RuntimeException cause ? cause : e);
            } catch (RuntimeException e) {
                asset.fail(e);
            }
        }
    }

    <T> void add(Asset<T> asset) {
        if (!asset.isWaiting()) {
            return;
        }
        Entry entry = asset.entry();
        CompletableFuture<T> view = CompletableFuture.supplyAsync(
                () -> {
                    touch(entry);
                    return entry.as(asset.key().kind());
                },
                reader);
        jobs.add(new Job<>(asset, entry, view));
    }

    /** Prepares assets in order while they fit the budget. The first always does, or a large one would never load. */
    void advance(long budgetBytes) {
        long spent = 0;
        for (Job<?> job = jobs.peek(); job != null; job = jobs.peek()) {
            if (!job.asset().isWaiting()) {
                jobs.remove().view().cancel(false);
                continue;
            }
            long cost = job.asset().uploadBytes();
            if (!job.view().isDone() || spent > 0 && spent + cost > budgetBytes) {
                return;
            }
            spent += cost;
            jobs.remove().complete();
        }
    }

    /** Brings a mapped payload into memory. A deflated one gets there when its view inflates it. */
    private void touch(Entry entry) {
        if (entry.storedSize() == entry.size()) {
            ByteBuffer bytes = entry.bytes();
            int sum = 0;
            for (int at = 0; at < bytes.limit(); at += PAGE_BYTES) {
                sum += bytes.get(at);
            }
            touched = sum;
        }
    }

    @Override
    public void close() {
        reader.shutdownNow();
        jobs.clear();
    }
}
