package dev.kiln.net;

/**
 * Two runs of the same steps gave different worlds, which is a fault in the game's {@link Simulation}.
 *
 * @param player whose world differed from the server's, or {@link Session#SPECTATOR}
 * @param step the first whose result differed, as {@link Step#number()} gives it
 * @param detail the first entity and field that differed, with the client's value and then the server's
 */
public record Desync(int player, int step, String detail) {
    /** What happens until a game sets a handler, so that none goes unnoticed. */
    static void print(Desync desync) {
        System.err.println("kiln: " + desync);
    }

    @Override
    public String toString() {
        String who = player == Session.SPECTATOR ? "a spectator" : "player " + player;
        return "desync of " + who + " in step " + step + ": " + detail;
    }
}
