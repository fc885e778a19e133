package dev.kiln.net;

import dev.kiln.net.internal.rollback.Checkpoint;
import dev.kiln.net.internal.rollback.MatchTimeline;
import dev.kiln.world.Snapshot;
import java.util.Arrays;

/**
 * Finds state that a simulation keeps outside its world. After each step it undoes the latest ones and runs them again,
 * which shows a counter or a clock. Now and then it runs them in a new simulation too, as a late joiner would, which
 * shows what was remembered once, such as an entity's id.
 */
final class SyncTest {
    static final int DEPTH = 8;

    private static final int STEPS_BETWEEN_JOINS = 30;

    private final Rules rules;
    private final SessionDriver driver;
    private final MatchTimeline timeline;
    private final Snapshot[] firstRun = new Snapshot[DEPTH];

    SyncTest(Rules rules, SessionDriver driver) {
        this.rules = rules;
        this.driver = driver;
        timeline = driver.timeline;
        Arrays.setAll(firstRun, i -> new Snapshot());
    }

    /** Call it after each new step, with at most {@link #DEPTH} that are not confirmed. */
    void check() {
        int from = timeline.confirmed();
        int to = timeline.steps();
        timeline.world.snapshot(firstRun[(to - 1) % DEPTH]);
        driver.rewind(from);
        replay(timeline, to, "when it was run again");

        if (to % STEPS_BETWEEN_JOINS == 0) {
            var joiner = rules.newTimeline(1);
            Checkpoint checkpoint = timeline.checkpoint(from);
            Snapshot sent = joiner.world.readSnapshot(checkpoint.snapshot().toBytes());
            joiner.jumpTo(new Checkpoint(from, checkpoint.hash(), timeline.inputs, sent));
            for (int step = from; step < to; step++) {
                joiner.inputs.copy(step, timeline.inputs, step);
            }
            replay(joiner, to, "in a new simulation, as a player who joins late has");
        }
    }

    private void replay(MatchTimeline tried, int to, String how) {
        for (int step = tried.steps(); step < to; step++) {
            tried.advance();
            Snapshot first = firstRun[step % DEPTH];
            if (first.hash() != tried.world.hash()) {
                Snapshot second =
                        timeline.world.readSnapshot(tried.world.snapshot().toBytes());
                throw new IllegalStateException("step " + step + " gave another result " + how + ": "
                        + first.difference(second).orElseThrow()
                        + "; keep all that changes in the world, and take random numbers from it");
            }
        }
    }
}
