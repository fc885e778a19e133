package dev.kiln.net.internal.rollback;

import dev.kiln.net.internal.wire.GameId;
import dev.kiln.net.internal.wire.InputLog;
import dev.kiln.net.internal.wire.MatchFormat;
import dev.kiln.net.internal.wire.Protocol;
import dev.kiln.world.Snapshot;
import dev.kiln.world.World;
import java.util.Arrays;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * A simulation and its recent past, on a server and on a client alike. Step n leads from the state after n steps to that
 * after n + 1. The steps before {@link #confirmed} are final, and the rest, up to {@link #steps}, can be undone.
 *
 * <p>Each final state goes into a running hash, so two peers that agree on one hash agree on every state before it.
 */
public final class MatchTimeline {
    public final MatchFormat format;
    public final World world;
    public final GameId id;
    public final CueQueue cues;
    /** What each step was run with. The owner fills in the next before {@link #advance}. */
    public final InputLog inputs;
    /** The running hash after each confirmed step, in a ring like that of the inputs. */
    public final int[] hashes = new int[InputLog.CAPACITY];

    private final IntConsumer runStep;
    private final Snapshot[] snapshots;
    private int oldest;
    private int steps;
    private int confirmed;
    private @Nullable ReplayWriter recorder;

    /**
     * @param runStep runs the step of a number in the world, reading the inputs and adding to the cues
     * @param depth how many steps back it keeps the state
     */
    public MatchTimeline(
            MatchFormat format,
            GameId id,
            World world,
            InputLog inputs,
            CueQueue cues,
            IntConsumer runStep,
            int depth) {
        this.format = format;
        this.id = id;
        this.world = world;
        this.inputs = inputs;
        this.cues = cues;
        this.runStep = runStep;
        snapshots = new Snapshot[depth + 1];
        Arrays.setAll(snapshots, i -> new Snapshot());
        world.snapshot(snapshots[0]);
    }

    /** Seeds the world, before the first step. */
    public void seed(long seed) {
        world.reseed(seed);
        world.snapshot(snapshots[0]);
    }

    /** Leaves the past behind. */
    public void jumpTo(Checkpoint checkpoint) {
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

    public void advance() {
        runStep.accept(steps);
        world.snapshot(after(++steps));
        oldest = Math.max(oldest, steps - snapshots.length + 1);
    }

    /** Goes back to the state after this many steps. */
    public void rewind(int to) {
        world.restore(after(to));
        cues.undoFrom(to);
        steps = to;
    }

    /** Makes the oldest open step final, and gives the running hash after it. */
    public int confirm() {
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

    public int steps() {
        return steps;
    }

    public int confirmed() {
        return confirmed;
    }

    public int hash(int confirmedStep) {
        return hashes[InputLog.index(confirmedStep)];
    }

    /** Whether it still has the state after this many steps. */
    public boolean remembers(int count) {
        return count >= oldest && count <= steps;
    }

    /** The state after a number of steps that it remembers. The object is soon used again. */
    public Snapshot after(int count) {
        return snapshots[count % snapshots.length];
    }

    /** The same with all that goes with it, for confirmed steps. It must be used before the next step. */
    public Checkpoint checkpoint(int count) {
        return new Checkpoint(count, hash(count - 1), inputs, after(count));
    }

    /** Whether the state after so many steps is within the size that a checkpoint may have. */
    public boolean isSendable(int count) {
        return after(count).size() < Protocol.LARGEST_SNAPSHOT;
    }

    public void requireSendable() {
        if (!isSendable(confirmed)) {
            throw new IllegalStateException(
                    "the world has " + (after(confirmed).size() >> 10) + " KiB of state, and one that is sent or"
                            + " recorded can have 4096; destroy the entities that the game is done with");
        }
    }

    public void startRecording() {
        requireSendable();
        recorder = new ReplayWriter(format, id);
        recorder.start(checkpoint(confirmed));
    }

    public byte[] recording() {
        if (recorder == null) {
            throw new IllegalStateException("nothing has been recorded; call startRecording first");
        }
        return recorder.toBytes();
    }
}
