package dev.kiln.core.widget;

import dev.kiln.core.input.Button;
import dev.kiln.core.input.Input;
import dev.kiln.core.input.KeyCode;
import dev.kiln.core.input.MouseButton;
import dev.kiln.core.input.PadButton;
import org.jspecify.annotations.Nullable;

/** Waits for the button that a player wants for an action. It gives up at Escape, at a touch, or after five seconds. */
final class Rebinding {
    private static final Button[][] DEVICES = {KeyCode.values(), MouseButton.values(), PadButton.values()};
    private static final float LONGEST_WAIT_SECONDS = 5;

    private @Nullable Node listener;
    private @Nullable Node answered;
    private @Nullable Button answer;
    private float waited;

    void start(Node node) {
        listener = node;
        waited = 0;
    }

    void stop() {
        listener = null;
        answered = null;
    }

    /** The widget that is waiting. */
    @Nullable
    Node listener() {
        return listener;
    }

    /** Looks for a pressed button, and returns whether it has taken this frame's input. */
    boolean read(Input input, float seconds) {
        answered = null;
        if (listener == null) {
            return false;
        }
        answer = firstPressed(input);
        waited += seconds;
        if (answer != null) {
            input.consume(answer);
            answered = answer == KeyCode.ESCAPE || input.touchCount() > 0 ? null : listener;
        }
        listener = answer == null && waited < LONGEST_WAIT_SECONDS ? listener : null;
        return true;
    }

    private static @Nullable Button firstPressed(Input input) {
        for (Button[] device : DEVICES) {
            for (Button button : device) {
                if (input.pressed(button)) {
                    return button;
                }
            }
        }
        return null;
    }

    /** The button that was chosen for a widget in this frame. */
    @Nullable
    Button answer(Node node) {
        return node == answered ? answer : null;
    }
}
