package dev.kiln.core.game;

/** A game's callbacks. Only {@link #draw} is required, so a lambda will do. All are called on one thread. */
@FunctionalInterface
public interface Scene {
    /**
     * Advances the game by one fixed step. A frame has as many of these as the time since the last one calls for,
     * which may be none.
     *
     * @param seconds the step's length, which is the same every time
     */
    default void update(float seconds) {}

    /** Draws one frame. */
    void draw(Frame frame);

    /** The game is out of sight, and gets no updates or frames until {@link #resume}. A good time to save. */
    default void pause() {}

    /** The game is back in sight. The time away is not made up for. */
    default void resume() {}

    /**
     * The device was lost and has been rebuilt, as browsers and phones do routinely. Every handle still works, and the
     * assets are back. Buffers and images that the game made itself now hold zeros: fill them again here.
     */
    default void deviceRestored() {}

    /** The player has asked to close the window on the desktop. Return false to ask first, and call {@code quit} later. */
    default boolean mayClose() {
        return true;
    }

    /** The game is ending. The device and the assets still work; they are released afterwards. */
    default void close() {}
}
