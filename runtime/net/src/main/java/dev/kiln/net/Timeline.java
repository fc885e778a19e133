package dev.kiln.net;

import dev.kiln.net.internal.wire.GameId;
import dev.kiln.net.internal.wire.InputLog;
import dev.kiln.net.internal.wire.Protocol;
import dev.kiln.world.Snapshot;
import dev.kiln.world.World;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A simulation and its recent past, on a server and on a client alike. Step n leads from the state after n steps to that
 * after n + 1. The steps before {@link #confirmed} are final, and the rest, up to {@link #steps}, can be undone.
 *
 * <p>Each final state goes into a running hash, so two peers that agree on one hash agree on every state before it.
 */
final class Timeline {
    final Rules rules;
    final World world;
    final GameId id;
    final Cues cues = new Cues();
    /** What each step was run with. The owner fills in the next before {@link #advance}. */
    final InputLog inputs;
    /** The running hash after each confirmed step, in a ring like that of the inputs. */
    final int[] hashes = new int[InputLog.CAPACITY];

    private final Simulation simulation;
    private final Step step;
    private final Snapshot[] snapshots;
    private int oldest;
    private int steps;
    private int confirmed;
    private @Nullable Recorder recorder;

    /** @param depth how many steps back it keeps the state */
    Timeline(Rules rules, int depth) {
        this.rules = rules;
        inputs = new InputLog(rules.players);
        step = new Step(rules.controls, inputs, cues);
        simulation = rules.simulations.apply(step);
        world = simulation.world();
        id = rules.id(world);
        snapshots = new Snapshot[depth + 1];
        Arrays.setAll(snapshots, i -> new Snapshot());
        world.snapshot(snapshots[0]);
    }

    /** Seeds the world, before the first step. */
    void seed(long seed) {
        world.reseed(seed);
        world.snapshot(snapshots[0]);
    }

    /** Leaves the past behind. */
    void jumpTo(Checkpoint checkpoint) {
        cues.undoFrom(checkpoint.steps());
        steps = checkpoint.steps();
        confirmed = steps;
        oldest = steps;
        inputs.copy(steps - 1, checkpoint.inputs(), steps - 1);
        hashes[InputLog.index(steps - 1)] = checkpoint.hash();
        world.restore(checkpoint.snapshot());
        world.snapshot(after(steps));
        if (recorder != null) {
            recorder.start(checkpoint);
        }
    }

    void advance() {
        step.number = steps;
        simulation.update(1f / rules.stepRate);
        world.snapshot(after(++steps));
        oldest = Math.max(oldest, steps - snapshots.length + 1);
    }

    /** Goes back to the state after this many steps. */
    void rewind(int to) {
        world.restore(after(to));
        cues.undoFrom(to);
        steps = to;
    }

    /** Makes the oldest open step final, and gives the running hash after it. */
    int confirm() {
        long state = after(confirmed + 1).hash();
        // The factor is odd, so a difference never cancels out of itself.
        int hash = hash(confirmed - 1) * 0x9E3779B1 + (int) (state ^ state >>> 32);
        hashes[InputLog.index(confirmed)] = hash;
        if (recorder != null) {
            recorder.add(inputs, confirmed, hash);
        }
        confirmed++;
        return hash;
    }

    int steps() {
        return steps;
    }

    int confirmed() {
        return confirmed;
    }

    int hash(int confirmedStep) {
        return hashes[InputLog.index(confirmedStep)];
    }

    /** Whether it still has the state after this many steps. */
    boolean remembers(int count) {
        return count >= oldest && count <= steps;
    }

    /** The state after a number of steps that it remembers. The object is soon used again. */
    Snapshot after(int count) {
        return snapshots[count % snapshots.length];
    }

    /** The same with all that goes with it, for confirmed steps. It must be used before the next step. */
    Checkpoint checkpoint(int count) {
        return new Checkpoint(count, hash(count - 1), inputs, after(count));
    }

    /** Whether the state after so many steps is within the size that a checkpoint may have. */
    boolean isSendable(int count) {
        return after(count).size() < Protocol.LARGEST_SNAPSHOT;
    }

    void requireSendable() {
        if (!isSendable(confirmed)) {
            throw new IllegalStateException(
                    "the world has " + (after(confirmed).size() >> 10) + " KiB of state, and one that is sent or"
                            + " recorded can have 4096; destroy the entities that the game is done with");
        }
    }

    void startRecording() {
        requireSendable();
        recorder = new Recorder(rules, id);
        recorder.start(checkpoint(confirmed));
    }

    byte[] recording() {
        if (recorder == null) {
            throw new IllegalStateException("nothing has been recorded; call startRecording first");
        }
        return recorder.toBytes();
    }
}
