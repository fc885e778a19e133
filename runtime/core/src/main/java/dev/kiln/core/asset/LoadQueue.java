package dev.kiln.core.asset;

import dev.kiln.core.internal.packs.PackHost;
import dev.kiln.pack.Entry;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** Loads assets in the background. The host reads them on its own thread, and each frame uploads a few to the GPU. */
final class LoadQueue {
    private static final int PAGE_BYTES = 4096;

    private final PackHost host;
    private final Queue<Job<?>> jobs = new ArrayDeque<>();

    LoadQueue(PackHost host) {
        this.host = host;
    }

    <T> void add(Asset<T> asset) {
        if (asset.isWaiting()) {
            Job<T> job = new Job<>(asset);
            jobs.add(job);
            host.inBackground(job::read);
        }
    }

    /**
     * Prepares assets in order while they fit the budget. The first is prepared whatever its size, or a large one would
     * never load.
     */
    void advance(long budgetBytes) {
        long spent = 0;
        for (Job<?> job = jobs.peek(); job != null; job = jobs.peek()) {
            if (!job.asset.isWaiting()) {
                jobs.remove().cancelled = true;
                continue;
            }
            long cost = job.asset.uploadBytes();
            if (!job.done || spent > 0 && spent + cost > budgetBytes) {
                return;
            }
            spent += cost;
            jobs.remove().complete();
        }
    }

    /** The loading of one asset. The write to {@code done} publishes what was read to the game's thread. */
    private static final class Job<T> {
        final Asset<T> asset;
        volatile boolean cancelled;
        volatile boolean done;

        private final Entry entry;
        private @Nullable T view;
        private @Nullable RuntimeException failure;

        /** Keeps the reads of {@link #touch} from being optimised away. */
        private int touched;

        Job(Asset<T> asset) {
            this.asset = asset;
            this.entry = asset.entry();
        }

        void read() {
            try {
                if (!cancelled) {
                    touch();
                    view = asset.read(entry);
                }
            } catch (RuntimeException e) {
                failure = e;
            } catch (Error e) {
                failure = new IllegalStateException(asset + " cannot be read: " + e, e);
            }
            done = true;
        }

        /** Brings a mapped payload into memory. A deflated one gets there when its view inflates it. */
        private void touch() {
            if (entry.storedSize() == entry.size()) {
                ByteBuffer bytes = entry.bytes();
                for (int at = 0; at < bytes.limit(); at += PAGE_BYTES) {
                    touched += bytes.get(at);
                }
            }
        }

        void complete() {
            // If the entry was swapped while it was being read, both its view and its failure are out of date.
            boolean current = entry == asset.entry();
            if (current && failure != null) {
                asset.fail(failure);
                return;
            } else if (current && view != null) {
                asset.offer(view);
            }
            try {
                asset.prepare(true);
            } catch (RuntimeException e) {
                asset.fail(e);
            }
        }
    }
}
