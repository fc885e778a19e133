package dev.kiln.browser.probe;

import dev.kiln.core.input.Button;
import dev.kiln.core.input.Input;
import dev.kiln.core.input.KeyCode;
import dev.kiln.core.input.MouseButton;
import dev.kiln.core.input.PadAxis;
import dev.kiln.core.input.PadButton;
import java.util.List;

/** A game's input, in words. */
final class InputReport {
    private static final Button[][] BUTTONS = {KeyCode.values(), MouseButton.values(), PadButton.values()};
    private static final String[] PREFIXES = {"", "mouse.", "pad."};

    private InputReport() {}

    static void addNews(Input input, List<String> events) {
        for (int device = 0; device < BUTTONS.length; device++) {
            for (Button button : BUTTONS[device]) {
                if (input.pressed(button)) {
                    events.add("+" + PREFIXES[device] + button);
                }
                if (input.released(button)) {
                    events.add("-" + PREFIXES[device] + button);
                }
            }
        }
        if (input.typed().length() > 0) {
            events.add("'" + input.typed() + "'");
        }
        if (input.wheelX() != 0 || input.wheelY() != 0) {
            events.add("wheel " + input.wheelX() + " " + input.wheelY());
        }
    }

    static String state(Input input) {
        StringBuilder text = new StringBuilder("mouse " + input.mouseX() + " " + input.mouseY());
        for (int touch = 0; touch < input.touchCount(); touch++) {
            text.append(", finger " + input.touchX(touch) + " " + input.touchY(touch));
        }
        for (int player = 0; player < Input.GAMEPADS; player++) {
            if (input.gamepad(player).isConnected()) {
                text.append(", player " + player);
                for (PadAxis axis : PadAxis.values()) {
                    float position = input.gamepad(player).axis(axis);
                    text.append(position == 0 ? "" : " " + axis + " " + position);
                }
            }
        }
        return text.toString();
    }
}
