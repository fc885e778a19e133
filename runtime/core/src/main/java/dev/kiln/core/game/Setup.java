package dev.kiln.core.game;

/**
 * Starts a game, once there is a window and a device. A game that ships is a public class that implements this and has a
 * constructor with no arguments; each platform makes one. A scene's constructor that takes a {@link Game} is a setup too.
 */
@FunctionalInterface
public interface Setup {
    /** Says how the game is run: its title, size, update rate and the like. This comes before anything is opened. */
    default GameOptions configure(GameOptions options) {
        return options;
    }

    /** Loads what the game needs, and gives its callbacks. */
    Scene start(Game game);
}
