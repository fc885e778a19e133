package dev.kiln.core.input;

/**
 * The state of the player's devices. Positions are in the canvas's units from its top left, before any camera.
 *
 * <p>Changes ({@link #pressed}, {@link #released}, the wheel, motion, typing) count from the previous update while the
 * game updates, and from the previous frame while it draws. So each is seen exactly once in either place, however many
 * updates a frame has, and a tap shorter than a frame is not lost.
 *
 * <p>Only Kiln implements this interface, and later releases may add to it.
 */
public interface Input {
    /** How many gamepads can be connected at once. */
    int GAMEPADS = 8;

    /** Whether the button is held. A gamepad's button counts on any pad. */
    boolean down(Button button);

    /** Whether the button went down. A held key's repeats do not count. */
    boolean pressed(Button button);

    /** Whether the button came up. */
    boolean released(Button button);

    /** Whether the key went down, or repeated as the system repeats a held one. */
    boolean repeated(KeyCode key);

    /** Marks the button's press as handled, so that no later code sees it, in an update or in a frame. */
    void consume(Button button);

    /** What to call a button in front of the player, in English. A key has the letter of the player's own layout. */
    String nameOf(Button button);

    /** -1 while only the first is held, 1 while only the second is, and otherwise 0. */
    default float axis(Button negative, Button positive) {
        return (down(positive) ? 1 : 0) - (down(negative) ? 1 : 0);
    }

    /** The axis on whichever gamepad has it furthest from rest. */
    float axis(PadAxis axis);

    /** The gamepad of a player, from 0. A pad takes the first free place when it is plugged in. */
    Gamepad gamepad(int player);

    /** The pointer's distance from the left. */
    float mouseX();

    /** The pointer's distance from the top. */
    float mouseY();

    /** How far the mouse moved to the right, in the window's units. It goes on counting in relative mode. */
    float mouseDeltaX();

    /** How far the mouse moved down. */
    float mouseDeltaY();

    /** Notches that the wheel turned to the right. */
    float wheelX();

    /** Notches that the wheel turned away from the player. */
    float wheelY();

    /** The text typed while the window's text input is on. It changes under the caller, so copy it to keep it. */
    CharSequence typed();

    /** The text that an input method is composing, which should be shown at the caret. It is usually empty. */
    String composition();

    /** Where in the composition its own caret is, in chars. */
    int compositionCaret();

    /** How many keystrokes there were. A text field reads these, because they keep keys and text in their order. */
    int keystrokeCount();

    /** Returns a keystroke by its index. The oldest is 0. */
    Keystroke keystroke(int index);

    /** How many fingers are on the screen. They are numbered from 0, oldest first. */
    int touchCount();

    /** A number that stays with a finger until it is lifted. */
    long touchId(int touch);

    /** A finger's distance from the left. */
    float touchX(int touch);

    /** A finger's distance from the top. */
    float touchY(int touch);
}
