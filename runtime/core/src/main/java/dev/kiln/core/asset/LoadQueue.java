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
    private static final long DEFAULT_BUDGET = 8 << 20;

    /** Inflating is faster than uploading, so with no limit all the textures of a compact pack would wait in memory. */
    private static final int FRAMES_AHEAD = 4;

    private final PackHost host;
    private final Queue<Job<?>> jobs = new ArrayDeque<>();

    /** The last of {@link #jobs}, which the host has not been given yet. */
    private final Queue<Job<?>> unread = new ArrayDeque<>();

    private long budget = DEFAULT_BUDGET;

    /** What the host's jobs hold, or will, in inflated texels. */
    private long bytesAhead;

    LoadQueue(PackHost host) {
        this.host = host;
    }

    void budget(long bytesPerFrame) {
        budget = bytesPerFrame;
    }

    <T> void add(Asset<T> asset) {
        if (asset.isWaiting()) {
            Job<T> job = new Job<>(asset);
            jobs.add(job);
            unread.add(job);
            readAhead();
        }
    }

    /**
     * Prepares assets in order while they fit the budget. The first is prepared whatever its size, or a large one would
     * never load.
     */
    void advance() {
        long spent = 0;
        for (Job<?> job = jobs.peek(); job != null; job = jobs.peek()) {
            if (!job.asset.isWaiting()) {
                removeFirst().cancelled = true;
                continue;
            }
            long cost = job.asset.uploadBytes();
            if (!job.done || spent > 0 && spent + cost > budget) {
                break;
            }
            spent += cost;
            removeFirst().complete();
        }
        readAhead();
    }

    private void readAhead() {
        while (!unread.isEmpty() && bytesAhead / FRAMES_AHEAD < budget) {
            Job<?> job = unread.remove();
            bytesAhead += job.inflatedBytes();
            host.inBackground(job::read);
        }
    }

    private Job<?> removeFirst() {
        Job<?> job = jobs.remove();
        if (job == unread.peek()) {
            unread.remove();
        } else {
            bytesAhead -= job.inflatedBytes();
        }
        return job;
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

        long inflatedBytes() {
            return ViewReader.isDeflatedTexture(entry) ? entry.size() : 0;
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
