package dev.kiln.net.internal.wire;

import java.util.Arrays;

/**
 * All that went into each of the latest steps: a roster and every player's input. It is a ring, whose user knows which
 * steps are in it. A roster has a bit for each player who has a seat and, 8 places higher, for each who is connected.
 */
public final class InputLog {
    public static final int CAPACITY = 1024;

    private final int players;
    private final int[] rosters = new int[CAPACITY];
    private final long[] inputs;

    public InputLog(int players) {
        this.players = players;
        inputs = new long[CAPACITY * players];
    }

    /** A step's place in any ring of {@link #CAPACITY}. */
    public static int index(int step) {
        return step & CAPACITY - 1;
    }

    public static int presentBit(int player) {
        return 1 << player;
    }

    public static int connectedBit(int player) {
        return 1 << player + Protocol.MOST_PLAYERS;
    }

    public int players() {
        return players;
    }

    public int roster(int step) {
        return rosters[index(step)];
    }

    public void roster(int step, int roster) {
        rosters[index(step)] = roster;
    }

    public long input(int step, int player) {
        return inputs[index(step) * players + player];
    }

    public void input(int step, int player, long input) {
        inputs[index(step) * players + player] = input;
    }

    public void clear(int step) {
        roster(step, 0);
        Arrays.fill(inputs, index(step) * players, (index(step) + 1) * players, 0);
    }

    public void copy(int step, InputLog source, int sourceStep) {
        roster(step, source.roster(sourceStep));
        System.arraycopy(source.inputs, index(sourceStep) * players, inputs, index(step) * players, players);
    }

    public boolean matches(int step, InputLog other, int otherStep) {
        boolean same = roster(step) == other.roster(otherStep);
        for (int player = 0; same && player < players; player++) {
            same = input(step, player) == other.input(otherStep, player);
        }
        return same;
    }
}
