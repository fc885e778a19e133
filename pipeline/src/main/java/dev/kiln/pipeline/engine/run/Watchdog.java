package dev.kiln.pipeline.engine.run;

import dev.kiln.pipeline.engine.settings.BakeKeys;
import dev.kiln.pipeline.engine.step.BakeStep;
import dev.kiln.pipeline.internal.diagnostic.Diagnostics;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Ends a bake in which a step times out. A step's timer restarts whenever one of its parallel tasks finishes, so a
 * large atlas may take as long as it needs. Time is counted in ticks, because a clock would run on while the machine
 * sleeps.
 */
final class Watchdog {
    private final Set<Timer> running = ConcurrentHashMap.newKeySet();

    /** The time of one step. */
    final class Timer implements AutoCloseable {
        private final BakeStep step;
        private volatile int seconds;

        private Timer(BakeStep step) {
            this.step = step;
        }

        void reset() {
            seconds = 0;
        }

        @Override
        public void close() {
            running.remove(this);
        }
    }

    Timer start(BakeStep step) {
        Timer timer = new Timer(step);
        running.add(timer);
        return timer;
    }

    /** Counts one second, and throws {@link StepTimeoutException} if a step has run out of time. */
    void tick() {
        for (Timer timer : running) {
            BakeStep step = timer.step;
            int limit = step.first().settings().all().get(BakeKeys.TIMEOUT);
            if (timer.seconds++ >= limit) {
                throw new StepTimeoutException(Diagnostics.error(
                        step.source().path(),
                        "the " + step.baker().kind() + " baker was stopped after " + limit + " s on '" + step.name()
                                + "' with no progress",
                        "simplify or exclude the file, or raise bake.timeout if it only needs longer"));
            }
        }
    }
}
