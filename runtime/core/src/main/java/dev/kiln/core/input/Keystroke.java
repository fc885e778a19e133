package dev.kiln.core.input;

import org.jspecify.annotations.Nullable;

/**
 * One step of editing text: a key that went down or repeated, or text that was typed. It is used again, so its values
 * hold only during the update or the frame.
 *
 * <p>Only Kiln implements this interface, and later releases may add to it.
 */
public interface Keystroke {
    /** The key, or null if this is text. */
    @Nullable
    KeyCode key();

    /** The text, which is empty if this is a key. */
    String text();

    /** Whether Shift was held. */
    boolean shift();

    /** Whether Control was held. */
    boolean control();

    /** Whether Alt, which macOS calls Option, was held. */
    boolean alt();

    /** Whether the system's key, which macOS calls Command, was held. */
    boolean system();

    /**
     * Whether this is Control or Command with the key that the player's layout has a letter on, wherever that lies.
     *
     * @param letter from {@code 'A'} to {@code 'Z'}
     */
    boolean isShortcut(char letter);
}
