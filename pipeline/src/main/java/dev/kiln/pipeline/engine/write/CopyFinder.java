package dev.kiln.pipeline.engine.write;

import static dev.kiln.pack.internal.layout.StripLayout.*;

import java.util.Arrays;

/** Finds LZ77 matches for the texels of a strip. It tries the texels to the left and above, and then a hash chain. */
final class CopyFinder {
    private static final int HASH_BITS = 16;
    private static final int HASHED_TEXELS = 4;
    private static final int CHAIN_DEPTH = 16;

    /** The cost of storing a distance, as the number of texels by which such a match must be longer. */
    private static final int DISTANCE_COST = 6;

    /** Past this length, a longer copy is not worth the search. */
    private static final int LONG_ENOUGH = 64;

    private final int[] texels;
    private final int rowLength;

    // The hash chains: the latest position for each hash, and the previous one for each position. Both count from 1,
    // and 0 is none.
    private final int[] latest = new int[1 << HASH_BITS];
    private final int[] earlier;

    private int count;
    private int latestDistance;

    // The copy that was found.
    int source;
    int distance;
    int length;

    CopyFinder(int[] texels, int rowLength) {
        this.texels = texels;
        this.rowLength = rowLength;
        this.earlier = new int[texels.length];
    }

    /** Starts on a strip of this many texels. */
    void reset(int texelCount) {
        count = texelCount;
        latestDistance = 1;
        Arrays.fill(latest, 0);
    }

    /**
     * Looks for a match of at least this length. The caller must use a match that is found, since later ones reuse its
     * distance.
     */
    boolean find(int at, int shortest) {
        length = shortest - 1;
        consider(at, FROM_LEFT, 1, 0);
        consider(at, FROM_ABOVE, rowLength, 0);
        consider(at, FROM_SAME_DISTANCE, latestDistance, 0);
        if (at + HASHED_TEXELS <= count) {
            int nearby = length;
            int place = remember(at);
            for (int tries = 0; place > 0 && tries < CHAIN_DEPTH && length < LONG_ENOUGH; tries++) {
                consider(at, FROM_DISTANCE, at - (place - 1), nearby + DISTANCE_COST);
                place = earlier[place - 1];
            }
        }
        if (length < shortest) {
            return false;
        }
        latestDistance = source == FROM_DISTANCE ? distance : latestDistance;
        rememberEdges(at + 1, Math.min(at + Math.min(length, LONG_ENOUGH), count - HASHED_TEXELS));
        return true;
    }

    /**
     * Adds the positions inside a match where the colour changes to the hash chains. The others would all hash alike.
     */
    private void rememberEdges(int from, int to) {
        for (int at = from; at < to; at++) {
            if (texels[at] != texels[at - 1]) {
                remember(at);
            }
        }
    }

    private void consider(int at, int candidate, int back, int toBeat) {
        int needed = Math.max(length, toBeat);
        if (back > at || at + needed >= count || texels[at + needed] != texels[at + needed - back]) {
            return;
        }
        int differs = Arrays.mismatch(texels, at, count, texels, at - back, count - back);
        int same = differs < 0 ? count - at : differs;
        if (same > needed) {
            source = candidate;
            distance = back;
            length = same;
        }
    }

    /** Adds a position to its hash chain, and returns the previous position in that chain. */
    private int remember(int at) {
        int hash = 0;
        for (int i = 0; i < HASHED_TEXELS; i++) {
            hash = Integer.rotateLeft(hash, 13) + texels[at + i];
            hash *= 0x9E3779B1;
        }
        hash >>>= Integer.SIZE - HASH_BITS;
        earlier[at] = latest[hash];
        latest[hash] = at + 1;
        return earlier[at];
    }
}
