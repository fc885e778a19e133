package dev.kiln.pipeline.engine.run;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The bake's thread pool. A task may start a nested parallel loop: its own thread works through that loop, and others
 * help only when they are idle. So there are never more assets in memory than there are threads.
 */
public final class Workers implements AutoCloseable {
    /** The shader compilers recurse in native code, where an overflow would kill the JVM. */
    private static final long STACK_BYTES = 64 << 20;

    private final int count;
    private final ExecutorService threads;

    public Workers(int count) {
        this.count = count;
        this.threads = Executors.newFixedThreadPool(count, Worker::new);
    }

    /** Runs the tasks and returns their results in order. Of those that fail, the first one's exception is thrown. */
    public <T> List<T> map(int tasks, IntFunction<T> task) {
        return map(tasks, task, () -> {});
    }

    /**
     * As {@link #map(int, IntFunction)}, and runs {@code everySecond} while it waits. If that throws, the threads are
     * interrupted and abandoned, and the pool takes no more tasks.
     */
    <T> List<T> map(int tasks, IntFunction<T> task, Runnable everySecond) {
        Loop<T> loop = new Loop<>(tasks, task);
        boolean nested = Thread.currentThread() instanceof Worker;
        for (int i = nested ? 1 : 0; i < Math.min(count, tasks); i++) {
            threads.execute(loop);
        }
        if (nested) {
            loop.run();
        }
        try {
            loop.awaitAll(everySecond);
        } catch (RuntimeException givenUp) {
            loop.fail(new Failure(-1, givenUp));
            threads.shutdownNow();
            throw givenUp;
        }
        return loop.results();
    }

    /** Runs both tasks, at the same time if there is a second thread, and returns the result of {@code task}. */
    public <T> T beside(Runnable sideTask, Supplier<T> task) {
        List<Optional<T>> results = map(2, turn -> {
            if (turn == 0) {
                sideTask.run();
                return Optional.empty();
            }
            return Optional.of(task.get());
        });
        return results.get(1).orElseThrow();
    }

    @Override
    public void close() {
        threads.shutdown();
    }

    private static final class Worker extends Thread {
        Worker(Runnable work) {
            super(null, work, "kiln-bake", STACK_BYTES);
            setDaemon(true);
        }
    }

    private record Failure(int task, Throwable cause) {}

    private static final class Loop<T> implements Runnable {
        private final AtomicReferenceArray<T> results;
        private final AtomicInteger next = new AtomicInteger();
        private final AtomicReference<@Nullable Failure> failure = new AtomicReference<>();
        private final CountDownLatch unfinished;

        /**
         * Cleared when the loop ends, since a finished loop can stay in the queue for long and its task holds an asset.
         */
        private volatile @Nullable IntFunction<T> task;

        Loop(int count, IntFunction<T> task) {
            this.results = new AtomicReferenceArray<>(count);
            this.unfinished = new CountDownLatch(count);
            this.task = task;
        }

        @Override
        public void run() {
            IntFunction<T> work = task;
            for (int i; work != null && (i = next.getAndIncrement()) < results.length(); unfinished.countDown()) {
                Failure earlier = failure.get();
                try {
                    if (earlier == null || earlier.task() > i) {
                        results.set(i, work.apply(i));
                    }
                } catch (RuntimeException | Error e) {
                    fail(new Failure(i, e));
                }
            }
        }

        synchronized void fail(Failure latest) {
            Failure earlier = failure.get();
            if (earlier == null || latest.task() < earlier.task()) {
                failure.set(latest);
            }
        }

        List<T> results() {
            task = null;
            List<T> list = new ArrayList<>(results.length());
            for (int i = 0; i < results.length(); i++) {
                list.add(results.getAndSet(i, null));
            }
            Failure first = failure.get();
            if (first == null) {
                return list;
            } else if (first.cause() instanceof Error error) {
                throw error;
            }
            throw (RuntimeException) first.cause();
        }

        /** Tasks may be using native memory that the caller frees next, so not even an interrupt ends the wait. */
        void awaitAll(Runnable everySecond) {
            boolean interrupted = false;
            while (unfinished.getCount() > 0) {
                try {
                    if (!unfinished.await(1, TimeUnit.SECONDS)) {
                        everySecond.run();
                    }
                } catch (InterruptedException e) {
                    interrupted = true;
                }
            }
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }
}
