package dev.kiln.net;

import dev.kiln.net.internal.wire.InputLog;
import org.jspecify.annotations.Nullable;

/** A player's place in a match, which outlasts a connection. */
final class Seat {
    final int player;
    final InputBuffer inputs;

    /** What opens this seat alone; null while it is free. */
    @Nullable
    Code code;

    @Nullable
    Peer peer;

    /** Whether its code was handed out beforehand, so that it is never given to another. */
    boolean reserved;
    /** Whether the simulation has been told of its player, which happens with the first input. */
    boolean present;

    double heldUntil;

    Seat(int player, Rules rules) {
        this.player = player;
        inputs = new InputBuffer(rules);
    }

    /** Puts its part into a step that has been cleared. */
    void fill(InputLog log, int step) {
        log.input(step, player, inputs.take(step));
        present |= inputs.isFed();
        int bits = (present ? InputLog.presentBit(player) : 0) | (inputs.isFed() ? InputLog.connectedBit(player) : 0);
        log.roster(step, log.roster(step) | bits);
    }
}
