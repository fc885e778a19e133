package dev.kiln.net;

import dev.kiln.world.World;

/**
 * A game's world and its ordinary update. The server and each client make their own, and all run the same steps.
 *
 * <p>All that changes must lie in the world, entity ids too, because a step may be undone and run again, and a player
 * who joins late is given nothing else. {@link Session#syncTest} finds what does not.
 */
public interface Simulation {
    /** Always the same world. */
    World world();

    /** Reads the players' inputs from the {@link Step} that this was made with, and steps the world. */
    void update(float seconds);
}
