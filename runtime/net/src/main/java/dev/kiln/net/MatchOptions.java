package dev.kiln.net;

import java.util.OptionalLong;

/** How a server runs a match. It is immutable; each call gives a new one. */
public final class MatchOptions {
    final OptionalLong seed;
    final int spectators;
    final boolean lobby;
    final int seatSeconds;
    final int history;

    private MatchOptions(OptionalLong seed, int spectators, boolean lobby, int seatSeconds, int history) {
        this.seed = seed;
        this.spectators = spectators;
        this.lobby = lobby;
        this.seatSeconds = seatSeconds;
        this.history = history;
    }

    /** A random seed, 8 spectators, no lobby, seats held for 60 seconds, and 64 steps of history. */
    public static MatchOptions defaults() {
        return new MatchOptions(OptionalLong.empty(), 8, false, 60, 64);
    }

    /** What the world's random numbers start from, at the first step. */
    public MatchOptions seed(long value) {
        return new MatchOptions(OptionalLong.of(value), spectators, lobby, seatSeconds, history);
    }

    /** How many may watch, up to 64. */
    public MatchOptions spectators(int most) {
        return new MatchOptions(
                seed, RangeCheck.check("the number of spectators", most, 0, 64), lobby, seatSeconds, history);
    }

    /** Whether players only exchange messages until {@link Match#start}. Otherwise play begins with the first. */
    public MatchOptions lobby(boolean waits) {
        return new MatchOptions(seed, spectators, waits, seatSeconds, history);
    }

    /** How long the seat of a player who has lost the connection is held, up to a day. */
    public MatchOptions holdSeats(int seconds) {
        RangeCheck.check("the seconds for which a seat is held", seconds, 0, 86_400);
        return new MatchOptions(seed, spectators, lobby, seconds, history);
    }

    /**
     * How many past states the server keeps, up to 512. Each is a snapshot. A desync's entity and field can be named only
     * if news of it comes within this many steps.
     */
    public MatchOptions history(int steps) {
        return new MatchOptions(seed, spectators, lobby, seatSeconds, RangeCheck.check("the history", steps, 0, 512));
    }
}
