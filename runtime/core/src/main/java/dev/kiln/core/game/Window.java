package dev.kiln.core.game;

/**
 * The game's window, or what stands in for it when the game runs headless.
 *
 * <p>Only Kiln implements this interface, and later releases may add to it.
 */
public interface Window {
    /** The width in the desktop's units, which on a dense display are larger than pixels. */
    int width();

    /** The height in the desktop's units. */
    int height();

    /** Pixels for each unit: 1 on an ordinary display, and 1.5 or 2 on a dense one. */
    float density();

    /** Whether the keyboard goes to this window. */
    boolean hasFocus();

    /** Whether the window covers its display. */
    boolean isFullScreen();

    /** Covers the display at the desktop's own resolution, or goes back to a window. */
    void fullScreen(boolean on);

    /** Whether frames wait for the display. */
    void vsync(boolean on);

    /** Changes the text in the title bar. */
    void title(String title);

    /** Shows or hides the pointer over the window. */
    void pointer(boolean visible);

    /**
     * Hides the pointer and holds it in the window, so that only {@code Input.mouseDeltaX} and {@code mouseDeltaY} change.
     * A browser grants that at the next click or key, and takes it back at Escape.
     */
    void relativeMouse(boolean on);

    /**
     * Sets the icon from the pixels of a square, as RGBA with straight alpha and the top row first. {@link Game#icon}
     * takes an asset instead.
     */
    void icon(int side, byte[] rgba);

    /** The edges that a notch or a bar of the system covers. */
    Insets safeArea();

    /** Turns typing on, with the system's input method or screen keyboard, while the game has a text field open. */
    void textInput(boolean on);

    /**
     * Tells the system where the caret is, in the window's units, so that an input method shows its candidates beside
     * it.
     */
    void textCaret(float x, float y, float height);

    /** The text on the clipboard, or an empty string. A browser gives only what was last pasted or copied in the game. */
    String clipboard();

    /** Puts text on the clipboard. */
    void clipboard(String text);
}
