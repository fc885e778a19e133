package dev.kiln.pack;

import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/**
 * Ends a closed pack's mappings at once, for Windows neither deletes nor replaces a mapped file. Views outlive their
 * pack, and to read unmapped memory kills the JVM. Only the collector knows that none is left, so it is asked.
 */
final class Unmapper implements Runnable {
    private static final long PATIENCE_MILLIS = 5000;

    private final ReferenceQueue<Object> collected = new ReferenceQueue<>();
    private final List<Reference<Object>> watched = new ArrayList<>();

    void watch(ByteBuffer mapping) {
        watched.add(new WeakReference<>(mapping, collected));
    }

    @Override
    public synchronized void run() {
        // One thread unmaps and enqueues, a collection's worth at a time and in no order. So once something from a
        // second collection has arrived, all that the first one found has been unmapped.
        if (collect()) {
            watched.add(new WeakReference<>(new Object(), collected));
            collect();
        }
        watched.clear();
    }

    /** Returns whether all that is watched has been collected and has arrived. */
    private boolean collect() {
        if (watched.isEmpty()) {
            return false;
        }
        System.gc();
        try {
            for (Reference<Object> each : watched) {
                if (each.get() != null || collected.remove(PATIENCE_MILLIS) == null) {
                    return false;
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
        watched.clear();
        return true;
    }
}
