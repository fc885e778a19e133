package dev.kiln.net.event;

import dev.kiln.net.internal.wire.Protocol;

/**
 * Two runs of the same steps gave different worlds, which is a fault in the game's {@link dev.kiln.net.Simulation}.
 *
 * @param player whose world differed from the server's, or {@link dev.kiln.net.Session#SPECTATOR}
 * @param step the first whose result differed, as {@link dev.kiln.net.Step#number()} gives it
 * @param detail the first entity and field that differed, with the client's value and then the server's
 */
public record Desync(int player, int step, String detail) {
    @Override
    public String toString() {
        String who = player == Protocol.SPECTATOR ? "a spectator" : "player " + player;
        return "desync of " + who + " in step " + step + ": " + detail;
    }
}
