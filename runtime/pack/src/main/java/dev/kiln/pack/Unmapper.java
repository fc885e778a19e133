package dev.kiln.pack;

import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/**
 * Unmaps a closed pack promptly, because Windows neither deletes nor replaces a mapped file. Views may outlive their
 * pack, and reading unmapped memory kills the JVM. Only the garbage collector knows when no view is left, so this runs
 * it.
 */
final class Unmapper implements Runnable {
    private static final long TIMEOUT_MILLIS = 5000;

    private final ReferenceQueue<Object> collected = new ReferenceQueue<>();
    private final List<Reference<Object>> watched = new ArrayList<>();

    void watch(ByteBuffer mapping) {
        watched.add(new WeakReference<>(mapping, collected));
    }

    @Override
    public synchronized void run() {
        // One JVM thread unmaps buffers and enqueues references, one collection at a time but in no order within it. So
        // once a reference from a second collection has arrived, everything from the first has been unmapped.
        if (collect()) {
            watched.add(new WeakReference<>(new Object(), collected));
            collect();
        }
        watched.clear();
    }

    /** Runs the collector, and returns whether every watched reference has been enqueued. */
    private boolean collect() {
        if (watched.isEmpty()) {
            return false;
        }
        System.gc();
        try {
            for (Reference<Object> each : watched) {
                if (each.get() != null || collected.remove(TIMEOUT_MILLIS) == null) {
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
