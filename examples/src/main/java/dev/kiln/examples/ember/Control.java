package dev.kiln.examples.ember;

import dev.kiln.core.input.Button;
import dev.kiln.core.input.Input;
import dev.kiln.core.input.KeyCode;
import dev.kiln.core.input.MouseButton;
import dev.kiln.core.input.PadButton;

/** What the player can ask for, and the buttons that ask for it. */
enum Control {
    JUMP(KeyCode.SPACE, KeyCode.UP, KeyCode.W, MouseButton.LEFT, PadButton.SOUTH),
    DIVE(KeyCode.DOWN, KeyCode.S, MouseButton.RIGHT, PadButton.DOWN, PadButton.WEST),
    PAUSE(KeyCode.ESCAPE, KeyCode.P, MouseButton.MIDDLE, PadButton.START);

    private final Button[] buttons;

    Control(Button... buttons) {
        this.buttons = buttons;
    }

    boolean pressed(Input input) {
        for (Button button : buttons) {
            if (input.pressed(button)) {
                return true;
            }
        }
        return false;
    }

    boolean down(Input input) {
        for (Button button : buttons) {
            if (input.down(button)) {
                return true;
            }
        }
        return false;
    }
}
