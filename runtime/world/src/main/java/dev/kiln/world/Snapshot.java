package dev.kiln.world;

import dev.kiln.world.internal.block.BlockHash;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A copy of a world's whole state, for this version of the game; a save outlasts it. Taking another into the same object
 * allocates nothing unless the world has grown.
 */
public final class Snapshot {
    int[] words = {};
    int used;

    @Nullable
    Schema schema;

    @Nullable
    BlockHash hash;

    /** An empty one, for {@link World#snapshot(Snapshot)} to fill. */
    public Snapshot() {}

    /** How many bytes were copied. */
    public int size() {
        return used * Integer.BYTES;
    }

    /** What {@link World#hash} gave when this was taken. */
    public long hash() {
        requireSchema();
        return Objects.requireNonNull(hash).of(words);
    }

    /** The state with a checksum and the world's fingerprint, for {@link World#readSnapshot}. */
    public byte[] toBytes() {
        return SnapshotBytes.write(toState());
    }

    /** The first thing that differs in a snapshot of a world with the same kinds: the oldest entity's first field. */
    public Optional<Difference> difference(Snapshot other) {
        if (!requireSchema().hasKinds(other.requireSchema().kinds)) {
            throw new IllegalArgumentException("the snapshots are of worlds with other kinds; make both from one list");
        }
        return hash() == other.hash() ? Optional.empty() : Optional.of(Difference.between(toState(), other.toState()));
    }

    private WorldState toState() {
        var state = new WorldState(requireSchema());
        state.copyFrom(words);
        return state;
    }

    private Schema requireSchema() {
        if (schema == null) {
            throw new IllegalStateException("the snapshot is empty; fill it with world.snapshot(into) first");
        }
        return schema;
    }
}
