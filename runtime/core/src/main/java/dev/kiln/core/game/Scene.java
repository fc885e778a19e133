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

    /**
     * Called when the game goes out of sight. It gets no updates or frames until {@link #resume}. This is a good time
     * to save.
     */
    default void pause() {}

    /** Called when the game is back in sight. No updates are run for the time that it was away. */
    default void resume() {}

    /**
     * The device was lost and has been rebuilt, as browsers and phones do routinely. Every handle still works, and the
     * assets are back. Buffers and images that the game made itself now hold zeros: fill them again here.
     */
    default void deviceRestored() {}

    /**
     * Called when the player asks to close the window on the desktop. To ask the player first, return false, and call
     * {@link Game#quit} later.
     */
    default boolean mayClose() {
        return true;
    }

    /** Called when the game is ending. The device and the assets still work, and are released afterwards. */
    default void close() {}
}
