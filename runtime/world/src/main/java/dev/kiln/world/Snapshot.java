package dev.kiln.world;

import java.util.List;

/**
 * A copy of a world's whole state, for this run of the game; a save outlasts it. Taking another into the same object
 * allocates nothing unless the world has grown.
 */
public final class Snapshot {
    int[] words = {};
    int used;
    List<EntityKind> kinds = List.of();

    /** An empty one, for {@link World#snapshot(Snapshot)} to fill. */
    public Snapshot() {}

    /** How many bytes were copied. */
    public int size() {
        return used * Integer.BYTES;
    }
}
