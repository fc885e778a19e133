package dev.kiln.net.internal.server;

import dev.kiln.net.internal.wire.AccessCode;
import dev.kiln.net.internal.wire.InputLog;
import dev.kiln.net.internal.wire.MatchFormat;
import org.jspecify.annotations.Nullable;

/** A player's place in a match, which outlasts a connection. */
public final class Seat {
    final int player;
    final InputBuffer inputs;

    /** What opens this seat alone; null while it is free. */
    @Nullable
    AccessCode code;

    @Nullable
    Peer peer;

    /** Whether its code was handed out beforehand, so that it is never given to another. */
    public boolean reserved;
    /** Whether the simulation has been told of its player, which happens with the first input. */
    boolean present;

    double heldUntil;

    Seat(int player, MatchFormat format) {
        this.player = player;
        inputs = new InputBuffer(format);
    }

    public boolean isConnected() {
        return peer != null;
    }

    /** Puts its part into a step that has been cleared. */
    void fill(InputLog log, int step) {
        log.input(step, player, inputs.take(step));
        present |= inputs.isReceiving();
        int bits = (present ? InputLog.presentBit(player) : 0)
                | (inputs.isReceiving() ? InputLog.connectedBit(player) : 0);
        log.roster(step, log.roster(step) | bits);
    }
}
