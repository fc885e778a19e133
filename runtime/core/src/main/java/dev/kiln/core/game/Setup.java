package dev.kiln.core.game;

/** Starts a game, once there is a window and a device. A scene's constructor that takes a {@link Game} is one. */
@FunctionalInterface
public interface Setup {
    /** Loads what the game needs, and gives its callbacks. */
    Scene start(Game game);
}
